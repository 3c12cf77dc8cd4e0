#include "engine/scene/obstacles.h"
#include "engine/editing/atom_edits.h"
#include "engine/editing/selections.h"
#include "engine/scene/items.h"
#include "engine/simulation/simulation.h"
#include "tests/benchmarks/benchmarks.h"

#include <fmt/core.h>

namespace atomarium {
namespace {

/// Discs, turned rectangles and rings in turn, about ten atoms across. They cover a twentieth of
/// the box.
Scene withAHundredObstacles(Scene scene) {
    const double apart = Box(scene.setup.box).width / 10;
    for (size_t i = 0; i < 100; ++i) {
        Settings& obstacle = scene.setup.obstacles.emplace_back(obstacleParameters());
        obstacle.set("shape", std::array{"disc", "rectangle", "ring"}[i % 3]);
        const auto number = static_cast<double>(i);
        for (const auto& [key, value] : {std::pair{"x", apart * std::fmod(number, 10)},
                                         {"y", apart * std::floor(number / 10)},
                                         {"radius", 5.0},
                                         {"inner_radius", 4.0},
                                         {"width", 14.0},
                                         {"height", 5.0},
                                         {"angle", number}}) {
            obstacle.set(key, value);
        }
    }
    const Obstructions solids(scene.setup, scene.state);
    deleteAtoms(scene, atomsWhere(scene.state, [&](size_t row) {
                    return solids.block(scene.state.position(row), 0);
                }));
    return scene;
}

/// The two take turns, so that other work on the machine slows both alike.
double costOfAnAtomStep(const Scene& scene, const Scene& baseline) {
    Simulation measured(scene.setup, scene.state, 1);
    Simulation plain(baseline.setup, baseline.state, 1);
    measured.advance(200);
    plain.advance(200);
    return medianOf(9,
                    [&] {
                        return processorSecondsFor([&] { measured.advance(100); }) /
                               processorSecondsFor([&] { plain.advance(100); });
                    }) *
           static_cast<double>(baseline.state.size()) / static_cast<double>(scene.state.size());
}

} // namespace

void benchmarkObstacles() {
    const Scene plain = moltenLiquid(316);
    fmt::print(
        "\nAn atom's step among a hundred obstacles, where one of the plain liquid costs 1\n");
    const Scene fixed = withAHundredObstacles(plain);
    for (const auto& [name, key, value] :
         {std::tuple{"fixed", "vx", 0.0}, {"driven", "vx", 0.2}, {"with a mass", "mass", 50.0}}) {
        Scene scene = fixed;
        for (Settings& obstacle : scene.setup.obstacles) {
            obstacle.set(key, value);
        }
        fmt::print("{:<24}{:.2f}\n", name, costOfAnAtomStep(scene, plain));
    }
}

} // namespace atomarium
