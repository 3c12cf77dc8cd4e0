#include "engine/editing/chart_edits.h"

#include "engine/scene/chart_plan.h"
#include "engine/scene/genes.h"

namespace atomarium {

Settings courseChart(const std::vector<std::string>& measurements) {
    std::vector<Settings> curves(measurements.size(), Settings(chartParameters()));
    for (size_t i = 0; i < curves.size(); ++i) {
        curves[i].set("y", measurements[i]);
    }
    return chartOfCurves(curves);
}

bool showsStandardCharts(const Setup& setup) {
    return setup.general.flag("standard_charts") || setup.charts.empty();
}

std::array<Settings, 2> standardCharts(const Sample& now) {
    std::vector<std::string> energies{"kinetic"};
    std::vector<std::string> temperatures{"temperature"};
    if (isDefined(now.potential)) {
        energies.insert(energies.end(), {"potential", "total"});
    }
    if (isDefined(now.springs)) {
        energies.emplace_back("spring_energy");
    }
    if (isDefined(now.target)) {
        temperatures.emplace_back("target_temperature");
    }
    return {courseChart(energies), courseChart(temperatures)};
}

void replaceChart(Setup& setup, size_t place, const std::optional<Settings>& chart,
                  const Sample& now) {
    const std::array<Settings, 2> standard = standardCharts(now);
    if (showsStandardCharts(setup) && place < standard.size()) {
        setup.charts.insert(setup.charts.begin(), standard.begin(), standard.end());
        setup.general.set("standard_charts", false);
    } else if (showsStandardCharts(setup)) {
        place -= standard.size();
    }
    if (place >= setup.charts.size()) {
        return;
    }
    if (chart) {
        setup.charts[place] = *chart;
    } else {
        setup.charts.erase(setup.charts.begin() + static_cast<ptrdiff_t>(place));
    }
}

void addLivingCharts(Scene& scene) {
    // Finding the clusters of more atoms than this would hold up the run.
    constexpr size_t mostAtoms = 10'000;
    Setup& setup = scene.setup;
    const Law& law = *setup.law;
    if ((hasGenes(law) || law.steering) && !law.molecular && setup.charts.empty() &&
        scene.state.size() <= mostAtoms) {
        // Atoms that only steer all have one speed.
        setup.charts = law.steering
                           ? std::vector{courseChart({"crowding"}), courseChart({"alignment"})}
                           : std::vector{courseChart({"molecules"}), courseChart({"speed"})};
        setup.general.set("standard_charts", false);
    }
}

} // namespace atomarium
