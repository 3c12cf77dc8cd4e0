#include "tests/benchmarks/benchmarks.h"
#include "ui/document/scene_source.h"
#include "ui/render/compose/composer.h"
#include "ui/render/cpu/cpu_painter.h"
#include "ui/render/gpu/gpu_painter.h"

#include <fmt/core.h>

namespace atomarium {
namespace {

/// `card` is null unless there is a real one. A software driver's time would say nothing.
void printFrameCost(std::string_view name, Scene scene, double zoom, GpuPainter* card) {
    constexpr QSize size(1600, 1000);
    Viewport viewport{cameraFitting(scene, size), size};
    viewport.camera.span /= zoom;
    Simulation simulation(scene.setup, scene.state);
    const PictureData pictureData = pictureDataOf(simulation);
    const Inks inks(scene.setup, true);
    Composer composer;
    const auto millisecondsFor = [&](const std::function<void(const Drawing&)>& use) {
        return 1e3 * medianOf(9, [&] {
                   ++scene.state.step; // So that trails grow.
                   return secondsFor(
                       [&] { use(composer.compose(scene, pictureData, viewport, inks)); });
               });
    };

    FramePlanner planner;
    FramePlan plan;
    std::vector<std::byte> room;
    const double preparing = millisecondsFor([&](const Drawing& drawing) {
        room.resize(FramePlanner::mostInstanceBytes(drawing));
        plan = planner.plan(drawing, room.data());
    });
    QImage image(size, QImage::Format_RGB32);
    CpuPainter cpu;
    const double onCpu =
        millisecondsFor([&](const Drawing& drawing) { cpu.paint(drawing, image); });
    const auto paintOnCard = [&](const Drawing& drawing) {
        if (!card->paint(drawing, image)) {
            throw std::runtime_error("The picture is beyond the device's limits.");
        }
    };
    fmt::print("{:<36} {:>9} {:>10} {:>6} {:>7} {:>10.3g} {:>8.3g} {:>8}\n", name,
               scene.state.size(), plan.bytesToUpload(), plan.drawCount(), plan.passes.size(),
               preparing, onCpu, card ? fmt::format("{:.3g}", millisecondsFor(paintOnCard)) : "-");
    std::fflush(stdout);
}

} // namespace

void benchmarkPicture() {
    std::optional<GpuPainter> card;
    if (!gpus().empty() && !gpus().front().software) {
        card.emplace(0);
    }
    GpuPainter* const painter = card ? &*card : nullptr;
    fmt::print("\n{:<36} {:>9} {:>10} {:>6} {:>7} {:>10} {:>8} {:>8}\n",
               "A frame of 1600 x 1000 pixels", "Atoms", "Bytes up", "Draws", "Passes",
               "Prepare ms", "CPU ms", "GPU ms");
    const auto example = [](const std::string& name, int steps) {
        Scene scene = loadScene("example:" + name).scene;
        Simulation simulation(scene.setup, scene.state);
        simulation.advance(steps);
        simulation.copyInto(scene);
        return scene;
    };
    printFrameCost("Charges and bonds, zoomed in", example("network", 200), 4, painter);
    printFrameCost("Links", example("cloth", 200), 1, painter);
    printFrameCost("Blobs", example("blobs", 200), 1, painter);
    printFrameCost("Trails and glow", example("fountain", 300), 1, painter);
    printFrameCost("Melted bodies and glow", example("living-jelly", 300), 1, painter);
    printFrameCost("A liquid as dots", liquid(316), 1, painter);
    printFrameCost("A liquid, shaded by density", liquid(1000), 1, painter);
    fmt::print("Each frame reads 6400000 bytes back. {}\n",
               card ? "The GPU is " + gpus().front().name + '.' : "There is no real GPU to time.");
}

} // namespace atomarium
