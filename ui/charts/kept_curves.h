#pragma once

#include "engine/scene/units.h"
#include "ui/charts/plot.h"

namespace atomarium {

/// The curves of a plot that is drawn in `units`, to be kept by this chart.
std::vector<KeptCurve> curvesToKeep(const Plot& plot, const std::string& chart, const Units& units);
/// Those of the kept curves that belong to this chart, faint and in `units`.
std::vector<Plot::Series> keptSeries(const std::vector<KeptCurve>& curves, const std::string& chart,
                                     const Units& units);

} // namespace atomarium
