#include "engine/measure/recorder.h"

#include "engine/measure/measurements.h"
#include "engine/measure/profile.h"
#include "engine/measure/statistics.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/protocol.h"

#include <algorithm>

namespace atomarium {

namespace {

void tallyUp(Trace& trace, const Reading& reading, const StageSpan& span) {
    constexpr size_t mostTallies = 5000;
    const auto into = static_cast<int64_t>(reading.step) - 1 - span.begin;
    const int64_t part = into * Tally::perSpan / (span.end - span.begin);
    const Tally wanted{static_cast<double>(span.begin), static_cast<double>(span.stage),
                       static_cast<double>(part), reading.step};
    std::vector<Tally> tallies = trace.tallies.toVector();
    if (tallies.empty() || tallies.back().spanBegin != wanted.spanBegin ||
        tallies.back().part != wanted.part) {
        tallies.push_back(wanted);
    }
    if (tallies.size() > mostTallies) {
        tallies.erase(tallies.begin(), tallies.begin() + Tally::perSpan);
    }
    addTo(tallies.back(), reading);
    trace.tallies = std::move(tallies);
}

} // namespace

int64_t stepsPerReading(const Setup& setup) {
    // Under a law of many short steps, readings close together would say the same.
    return setup.law->pace > 200 ? 50 : 10;
}

void recordTraces(Simulation& simulation, ChartHistory& history) {
    const Setup& setup = simulation.setup();
    const auto step = static_cast<double>(simulation.step());
    const std::vector<StageSpan> schedule =
        setup.charts.empty() ? std::vector<StageSpan>() : scheduleOf(setup);
    auto earlier = std::exchange(history.traces, {});
    for (const Settings& chart : allCurves(setup)) {
        if (!isRecorded(chart) && !isProfile(chart)) {
            continue;
        }
        Trace& trace =
            history.traces.try_emplace(traceName(chart), std::move(earlier[traceName(chart)]))
                .first->second;
        if (isProfile(chart)) {
            recordProfile(trace.blocks, setup, simulation.state(), chart);
            continue;
        }
        if (!trace.readings.empty() && trace.readings.last().step >= step) {
            continue;
        }
        const Reading reading{step, Gauge(abscissaOf(chart)).read(simulation),
                              Gauge(chart.text("y")).read(simulation)};
        trace.readings.append(reading);
        if (const StageSpan* span = spanAt(schedule, simulation.step() - 1)) {
            tallyUp(trace, reading, *span);
        }
    }
}

} // namespace atomarium
