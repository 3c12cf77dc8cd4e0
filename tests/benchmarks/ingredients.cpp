#include "engine/editing/bodies.h"
#include "engine/editing/item_edits.h"
#include "engine/simulation/simulation.h"
#include "tests/benchmarks/benchmarks.h"

#include <fmt/core.h>

namespace atomarium {

namespace {

/// The best of five tries, for a hanging cloth of about so many rods.
double secondsPerClothStep(int rods) {
    constexpr int steps = 100;
    Scene scene{Setup(lawNamed("free"))};
    scene.setup.addSpecies();
    scene.setup.general.set("gravity", Numbers{0.001, -0.002});
    const double side = std::round(std::sqrt(rods / 2.0));
    addBody(scene, {Body::Cloth, {}, {side, side}});
    Simulation simulation(scene.setup, scene.state, 2);
    double best = infinity;
    for (int attempt = 0; attempt < 5; ++attempt) {
        best = std::min(best, secondsFor([&] { simulation.advance(steps); }) / steps);
    }
    return best;
}

void benchmarkFountain() {
    Scene scene{startingSetup(lawNamed("free"))};
    scene.setup.general.set("gravity", Numbers{0, -0.1});
    Settings& emitter = addItem(scene.setup, ItemRef::Emitters,
                                usualItem(scene.setup, ItemRef::Emitters, {500, 0}, {}, 0))
                            .in(scene.setup);
    emitter.set("rate", 100.0);
    emitter.set("lifetime", 100.0);
    emitter.set("max_count", 0.0);
    const double empty = heapInUse();
    Simulation simulation(scene.setup, scene.state, 2);
    simulation.advance(1000);
    const double early = heapInUse() - empty;
    simulation.advance(9000);
    const double late = heapInUse() - empty;
    fmt::print(
        "A fountain's heap after 100000 births {:.2f} MiB, after {} births {:.2f} MiB ({:.2f})\n",
        early, simulation.state().nextId, late, late / early);
}

} // namespace

void benchmarkIngredients() {
    const double small = secondsPerClothStep(10'000);
    const double large = secondsPerClothStep(100'000);
    fmt::print("\nA step of a cloth of 10000 rods {:.3f} ms, of 100000 rods {:.3f} ms ({:.1f})\n",
               1e3 * small, 1e3 * large, large / small);
    benchmarkFountain();
}

} // namespace atomarium
