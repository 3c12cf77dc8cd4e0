#include "engine/scene/kept_curve.h"

#include "engine/scene/chart_plan.h"
#include "engine/scene/setup.h"

#include <algorithm>

namespace atomarium {

std::string chartIdentity(const Settings& chart) {
    return chart.text("kind") + ": " + traceName(chart) + " of " + chart.text("of");
}

std::vector<KeptCurve> curvesWithCharts(std::vector<KeptCurve> curves, const Setup& setup) {
    std::erase_if(curves, [&](const KeptCurve& curve) {
        return curve.chart != "energy" && curve.chart != "temperature" &&
               std::ranges::count(setup.charts, curve.chart, chartIdentity) == 0;
    });
    return curves;
}

} // namespace atomarium
