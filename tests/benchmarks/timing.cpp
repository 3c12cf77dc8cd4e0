#include "engine/simulation/simulation.h"
#include "tests/benchmarks/benchmarks.h"

#include <fmt/core.h>

#include <algorithm>

namespace atomarium {

double medianOf(int tries, const std::function<double()>& measure) {
    std::vector<double> values(static_cast<size_t>(tries));
    std::ranges::generate(values, measure);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

std::vector<double> bestRates(const std::vector<std::function<double()>>& measures) {
    std::vector<double> best(measures.size());
    for (size_t turn = 0; turn < 3 * measures.size(); ++turn) {
        const size_t i = turn % measures.size();
        best[i] = std::max(best[i], measures[i]());
    }
    return best;
}

double rateOf(const Scene& scene, int threads, double secondsPerStretch) {
    // Enough that each stretch holds several builds of the neighbour list.
    constexpr double leastSteps = 30;
    Simulation simulation(scene.setup, scene.state, threads);
    const double perStep = secondsFor([&] { simulation.advance(leastSteps); }) / leastSteps;
    const double steps = std::round(std::max(leastSteps, secondsPerStretch / perStep));
    return medianOf(5, [&] {
        return 1e-6 * static_cast<double>(scene.state.size()) * steps /
               secondsFor([&] { simulation.advance(static_cast<int64_t>(steps)); });
    });
}

void printHeading(std::string_view measure, std::string_view baseline) {
    fmt::print("\n{:<52} {:>10} {:>11} {:>7}\n", measure, "Atomarium", baseline, "Ratio");
}

void printRow(std::string_view workload, double value, double baseline) {
    fmt::print("{:<52} {:>10.4g} {:>11.4g} {:>7.3g}\n", workload, value, baseline,
               value / baseline);
    std::fflush(stdout);
}

} // namespace atomarium
