#include "app/commands.h"
#include "app/console.h"
#include "app/progress.h"
#include "engine/support/errors.h"
#include "ui/render/picture.h"
#include "ui/render/scene_renderer.h"

#include <QRegularExpression>

namespace atomarium {
namespace {

QSize parseSize(const std::string& text) {
    constexpr int longestSide = 16384;
    const auto match =
        QRegularExpression(R"(^(\d{1,9})[xX×](\d{1,9})$)").match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestSide) {
        throw InputError(
            Console::tr("--size is \"{0}\", but must be WIDTHxHEIGHT, each from 1 to {1}."),
            excerpt(text), longestSide);
    }
    return size;
}

} // namespace

void renderCommand(const RenderOptions& options) {
    const QSize size = parseSize(options.size);
    if (!QString::fromStdString(options.out).endsWith(".png", Qt::CaseInsensitive)) {
        throw InputError(Console::tr("Cannot render to {0}: the name must end in .png."),
                         options.out);
    }
    Scene scene = options.scene.load();
    OutputFile file(options.out);
    Simulation simulation(scene.setup, scene.state, options.scene.threadCount());
    Progress progress(simulation, options.steps);
    SceneRenderer renderer;
    std::optional<Camera> camera = scene.camera;
    const auto catchUp = [&] {
        scene.state = simulation.state();
        camera = camera.value_or(cameraFitting(scene, size));
        if (camera->follows) {
            camera->centre = bulkCentre(scene, scene.state.id, camera->centre);
        }
    };
    // Trails need the last stretch of the run in short legs.
    const auto trailSteps =
        std::min(options.steps, static_cast<int64_t>(scene.setup.look.count("trails")));
    progress.advance(options.steps - trailSteps);
    do {
        catchUp();
        if (trailSteps > 0) {
            renderer.trace(scene, sceneryOf(simulation), {*camera, size});
        }
    } while (progress.advance(1 + trailSteps / 200));
    progress.reportInterruption();

    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    renderer.render(image, scene, sceneryOf(simulation), *camera,
                    Inks(scene.setup, /*darkTheme=*/true));
    writePng(image, file);
}

} // namespace atomarium
