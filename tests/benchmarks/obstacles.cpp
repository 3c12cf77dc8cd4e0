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

double processorSecondsPerAtomStep(const Scene& scene) {
    constexpr int steps = 60;
    Simulation simulation(scene.setup, scene.state, 1);
    simulation.advance(40);
    return medianOf(5, [&] { return processorSecondsFor([&] { simulation.advance(steps); }); }) /
           (steps * static_cast<double>(scene.state.size()));
}

} // namespace

void benchmarkObstacles() {
    const Scene plain = moltenLiquid(316);
    const double baseline = processorSecondsPerAtomStep(plain);
    fmt::print(
        "\nAn atom's step among a hundred obstacles, where one of the plain liquid ({:.1f} ns) "
        "costs 1\n",
        1e9 * baseline);
    const Scene fixed = withAHundredObstacles(plain);
    for (const auto& [name, key, value] :
         {std::tuple{"fixed", "vx", 0.0}, {"driven", "vx", 0.2}, {"with a mass", "mass", 50.0}}) {
        Scene scene = fixed;
        for (Settings& obstacle : scene.setup.obstacles) {
            obstacle.set(key, value);
        }
        fmt::print("{:<24}{:.2f}\n", name, processorSecondsPerAtomStep(scene) / baseline);
    }
}

} // namespace atomarium
