#pragma once

#include "engine/experiments/sweep.h"
#include "engine/scene/units.h"
#include "ui/charts/plot.h"

namespace atomarium {

/// One column of a sweep against its first axis: a line of means with standard errors for each
/// value of the other axes, and a mark for each run.
struct SweepPlot {
    SweepPlot() = default;
    /// The points are in reduced units. `ofNames` is the unit of the values that name the lines.
    SweepPlot(const Sweep& sweep, const SweepResults& results, size_t column,
              const Unit& ofNames = {});

    Plot plot;
    /// The run that each point of each series stands for. A mean stands for its first.
    std::vector<std::vector<size_t>> runs;
};

} // namespace atomarium
