#pragma once

#include "engine/scene/chart_history.h"
#include "engine/simulation/simulation.h"

namespace atomarium {

/// The user's charts take a reading whenever the step is a multiple of this.
int64_t stepsPerReading(const Setup& setup);

/// Adds the present step to the trace of each of the scene's charts, and drops the traces that no
/// chart needs any more.
void recordTraces(Simulation& simulation, ChartHistory& history);

} // namespace atomarium
