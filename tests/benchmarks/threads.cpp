#include "engine/editing/fill.h"
#include "engine/support/parallel.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/scenes.h"

#include <QProcess>

#include <fmt/core.h>

namespace atomarium {
namespace {

/// Three drops of 30,000 atoms low in the box, and a thin gas of 10,000 in the rest of it.
Scene threeDrops() {
    std::string fills;
    for (const int x : {150, 500, 850}) {
        fills += fmt::format("{{'shape': 'disc', 'x': {}, 'y': 150, 'radius': 105, 'count': 30000,"
                             "'temperature': 0.4}},",
                             x);
    }
    return afterSteps(
        sceneFrom("{'law': {'name': 'lennard-jones'},"
                  "'box': {'boundary': 'periodic', 'width': 1000, 'height': 1000}, 'fill': [" +
                  fills +
                  "{'x': 500, 'y': 640, 'width': 1000, 'height': 700, 'count': 10000,"
                  "'temperature': 0.4}]}"),
        500, 2);
}

void compareThreads(std::string_view workload, const Scene& scene, double secondsPerStretch) {
    const std::vector<double> rates =
        bestRates({[&] { return rateOf(scene, 2, secondsPerStretch); },
                   [&] { return rateOf(scene, 1, secondsPerStretch); }});
    printRow(workload, rates[0], rates[1]);
}

void printSerialShare(std::string_view workload, const Scene& scene) {
    Simulation simulation(scene.setup, scene.state, 2);
    simulation.advance(20);
    const double before = secondsInParallelPasses();
    const double seconds = secondsFor([&] { simulation.advance(200); });
    const double shared = secondsInParallelPasses() - before;
    // On one thread, the shared passes would take twice as long.
    fmt::print("{:<52} {:>9.2f}%\n", workload, 100 * (seconds - shared) / (seconds + shared));
}

} // namespace

void benchmarkThreads() {
    const Scene large = moltenLiquid(316);
    const Scene life = grownLife(1);
    printHeading("Million atom-steps a second, on two threads", "One thread");
    compareThreads("Lennard-Jones, 99856 atoms", large, 0.5);
    compareThreads("  100000, nine in ten of them in three drops", threeDrops(), 0.5);
    compareThreads("Particle Life, 100000 atoms in clumps", life, 0);
    compareThreads("Lennard-Jones, 196 atoms", moltenLiquid(14), 0.3);

    QProcess busy;
    busy.start("sha256sum", {"/dev/zero"});
    if (!busy.waitForStarted()) {
        throw std::runtime_error("sha256sum, which keeps a core busy, could not be started.");
    }
    compareThreads("  10000, beside a busy process", moltenLiquid(100), 1);
    compareThreads("  99856, beside a busy process", large, 1);
    busy.kill();
    busy.waitForFinished();

    fmt::print("\nThe serial share of a step, with sorting and list building\n");
    printSerialShare("Lennard-Jones, 99856 atoms", large);
    printSerialShare("Particle Life, 100000 atoms", life);
    printSerialShare("Atomic Clusters, 100000 atoms",
                     crowd(lawNamed("atomic-clusters"), 100'000, "periodic", 8));
}

} // namespace atomarium
