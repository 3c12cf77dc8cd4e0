#include "engine/simulation/simulation.h"
#include "tests/benchmarks/benchmarks.h"

#include <QProcess>
#include <QRegularExpression>

#include <fmt/core.h>

namespace atomarium {
namespace {

constexpr int warmUpSteps = 500;

/// In million atom-steps a second.
std::optional<double> lammpsRate(int side, int steps) {
    QProcess lammps;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("OMPI_ALLOW_RUN_AS_ROOT", "1");
    environment.insert("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1");
    lammps.setProcessEnvironment(environment);
    lammps.start("mpirun", {"-np", "2", "lmp", "-sf", "opt", "-log", "none", "-in", LAMMPS_INPUT,
                            "-var", "n", QString::number(side), "-var", "steps",
                            QString::number(steps), "-var", "warm", QString::number(warmUpSteps)});
    lammps.waitForFinished(-1);
    QRegularExpressionMatch last;
    if (QString(lammps.readAllStandardOutput())
                .lastIndexOf(QRegularExpression("Loop time of (\\S+)"), &last) < 0 ||
        lammps.exitCode() != 0) {
        return std::nullopt;
    }
    return 1e-6 * side * side * steps / last.captured(1).toDouble();
}

double ownRate(const Scene& scene, int threads, int warmUp, int steps) {
    Simulation simulation(scene.setup, scene.state, threads);
    simulation.advance(warmUp);
    return 1e-6 * static_cast<double>(scene.state.size()) * steps /
           secondsFor([&] { simulation.advance(steps); });
}

void printRow(std::string_view workload, double rate, double baseline) {
    fmt::print("{:<52} {:>9.1f} {:>7.1f} {:>6.2f}\n", workload, rate, baseline, rate / baseline);
    std::fflush(stdout);
}

} // namespace

Scene liquid(int side) {
    const double spacing = 1 / std::sqrt(0.7);
    return openScene(fmt::format(R"({{"law": {{"name": "lennard-jones"}},
        "box": {{"boundary": "periodic", "width": {0}, "height": {0}}},
        "fill": [{{"x": {1}, "y": {1}, "width": {0}, "height": {0}, "arrangement": "square",
                  "spacing": {2}, "temperature": 1}}]}})",
                                 side * spacing, side * spacing / 2, spacing))
        .scene;
}

bool benchmarkSpeed() {
    fmt::print("{:<52} {:>9} {:>7} {:>6}\n", "Million atom-steps a second, on two cores",
               "Atomarium", "LAMMPS", "Ratio");
    double baseline = 0;
    for (const int side : {100, 316}) {
        const int steps = side == 100 ? 10000 : 2000;
        const auto lammps = lammpsRate(side, steps);
        if (!lammps) {
            std::fputs("The baseline needs mpirun and lmp: apt-get install lammps openmpi-bin\n",
                       stderr);
            return false;
        }
        baseline = *lammps;
        printRow(fmt::format("Lennard-Jones, {} atoms", side * side),
                 ownRate(liquid(side), 2, warmUpSteps, steps), baseline);
    }
    printRow("The same on one thread", ownRate(liquid(316), 1, warmUpSteps, 1000), baseline);

    const Scene clusters = openScene(R"({"fill": [{"width": 13500, "height": 13500,
        "arrangement": "random", "count": 100000}]})")
                               .scene;
    printRow("Atomic Clusters, 100000 atoms, beside that baseline", ownRate(clusters, 2, 200, 200),
             baseline);
    return true;
}

} // namespace atomarium
