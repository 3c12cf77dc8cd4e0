#include "tests/benchmarks/benchmarks.h"
#include "tests/support/scenes.h"
#include "ui/charts/plot_files.h"

#include <QProcess>
#include <QTemporaryDir>

#include <fmt/core.h>

#include <map>

namespace atomarium {
namespace {

/// Of the whole program, while it opens a scene, runs it with a log and saves it.
double peakBytes(const Scene& scene) {
    const QTemporaryDir folder;
    saveScene(scene, folder.filePath("in.atoms").toStdString(), atomsFormat());
    QProcess program;
    program.setWorkingDirectory(folder.path());
    program.start("/usr/bin/time", {"--format", "%M", PROGRAM, "run", "in.atoms", "--steps", "200",
                                    "--threads", "2", "--log", "log.csv", "--out", "out.atoms"});
    if (!program.waitForFinished(-1) || program.exitCode() != 0) {
        throw std::runtime_error("Measuring memory needs GNU time: apt-get install time");
    }
    return 1024 * program.readAllStandardError().trimmed().split('\n').last().toDouble();
}

} // namespace

void benchmarkSize() {
    Plot plot{.xLabel = "Atoms, as a power of ten", .yLabel = "Nanoseconds for an atom's step"};
    plot.series = {{"One thread", "#d9662e"}, {"Two threads", "#2a64c4"}};
    std::map<int, double> costs;
    double bytesPerAtom = 0;
    for (const int side : {10, 18, 32, 56, 100, 178, 316, 562, 1000, 3162}) {
        const Scene scene = moltenLiquid(side);
        const auto alone = [&] { return rateOf(scene, 1, 0.1); };
        const auto paired = [&] { return rateOf(scene, 2, 0.1); };
        // One round of the largest already takes a minute.
        const std::vector<double> rates =
            side > 1000 ? std::vector{alone(), paired()} : bestRates({alone, paired});
        for (size_t i = 0; i < rates.size(); ++i) {
            plot.series[i].points.push_back({2 * std::log10(side), 1e3 / rates[i]});
        }
        costs[side] = 1e3 / rates[1];
        bytesPerAtom = side == 1000 ? peakBytes(scene) / 1e6 : bytesPerAtom;
    }
    savePlots({plot}, "cost.svg");

    printHeading("Nanoseconds for an atom's step, on two threads", "A tenth");
    printRow("Lennard-Jones, a million atoms", costs[1000], costs[316]);
    printRow("Lennard-Jones, ten million atoms", costs[3162], costs[1000]);
    fmt::print("The program's peak memory at a million atoms: {:.0f} bytes an atom\n"
               "The plot is in cost.svg.\n",
               bytesPerAtom);
}

} // namespace atomarium
