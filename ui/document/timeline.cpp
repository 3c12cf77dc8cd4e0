#include "ui/document/timeline.h"

#include "engine/editing/experiment_edits.h"
#include "engine/editing/validation.h"
#include "engine/experiments/replay.h"

#include <algorithm>
#include <utility>

namespace atomarium {
namespace {

constexpr size_t mostWaypoints = 256;
/// The Hand makes fifty a second.
constexpr size_t mostInterventions = 20'000;
/// About what a set-up takes.
constexpr size_t bytesOfRules = 4096;

size_t bytesOfInterventions(const Experiment& experiment) {
    size_t bytes = 0;
    const Setup* rules = nullptr;
    for (const auto& one : experiment.interventions) {
        bytes += sizeof(Intervention) +
                 (one->state ? bytesOf(*one->state) : bytesOf(one->changes)) +
                 (std::exchange(rules, one->setup.get()) == one->setup.get() ? 0 : bytesOfRules);
    }
    return bytes;
}

} // namespace

Timeline::Timeline(const Scene& opened) {
    const Experiment* const experiment = experimentOf(opened);
    if (!experiment) {
        return;
    }
    past_ = *experiment;
    if (experiment->lastStep() == opened.state.step) {
        // A script may have changed the atoms since, so they do not count as unedited.
        past_.end.reset();
    }
}

void Timeline::beginStretch(const Scene& scene, Device device, size_t budget) {
    notePresent(scene, device);
    while (
        past_.firstStep() < scene.state.step &&
        (past_.interventions.size() > mostInterventions || bytesOfInterventions(past_) > budget)) {
        forgetBefore(past_, past_.firstStep() + 1);
    }
    thinWaypoints(budget);
}

void Timeline::record(const State& state, size_t budget) {
    past_.waypoints.push_back(std::make_shared<const State>(state));
    thinWaypoints(budget);
}

void Timeline::noteAtomsEdited(int64_t step, bool startsRun) {
    forgetAfter(past_, step);
    atomsPlaced_ = atomsPlaced_ || startsRun;
}

Scene Timeline::travel(const Scene& present, int64_t step, int threads, size_t budget) {
    if (past_.interventions.empty()) {
        return present;
    }
    close(present);
    step = std::max(step, past_.firstStep());
    if (step >= past_.lastStep()) {
        unedited_ = past_.end->state;
        return *std::exchange(past_.end, nullptr);
    }
    const State state = replayTo(step, present.setup, threads);
    thinWaypoints(budget);
    const Scene then{setupOfMoment(past_.interventionAt(state.step), state, present.setup), state,
                     past_.end->chart.before(static_cast<double>(state.step))};
    validate(then);
    unedited_ = state;
    return then;
}

Scene Timeline::travelToStart(const Scene& present, int64_t step, int threads, size_t budget) {
    if (step >= firstStep(present.state.step)) {
        return travel(present, step, threads, budget);
    }
    const std::shared_ptr<const Intervention> start = past_.lostStart;
    *this = {}; // Nothing leads from there to the steps that it had.
    return {setupOfMoment(*start, start->state.value(), present.setup), start->state.value(),
            present.chart.before(static_cast<double>(start->step))};
}

std::optional<int64_t> Timeline::runStart(int64_t step) const {
    int64_t start = startStep(step);
    for (const auto& one : past_.interventions) {
        if (one->startsRun && one->step < step) {
            start = one->step;
        }
    }
    return start < step ? std::optional(start) : std::nullopt;
}

int64_t Timeline::startStep(int64_t present) const {
    return past_.lostStart ? past_.lostStart->step : firstStep(present);
}

int64_t Timeline::firstStep(int64_t present) const {
    return past_.interventions.empty() ? present : past_.firstStep();
}

int64_t Timeline::lastStep(int64_t present) const {
    return past_.end ? past_.lastStep() : present;
}

std::shared_ptr<const Experiment> Timeline::experiment(const Scene& present) const {
    const int64_t step = present.state.step;
    if (past_.interventions.empty() || startStep(step) == lastStep(step)) {
        return nullptr;
    }
    Timeline closed = *this;
    closed.close(present);
    closed.past_.shownStep = step;
    return std::make_shared<const Experiment>(std::move(closed.past_));
}

void Timeline::notePresent(const Scene& scene, Device device) {
    noteIntervention(past_, scene, unedited_ ? &*unedited_ : nullptr,
                     std::exchange(atomsPlaced_, false), device);
    unedited_ = scene.state;
}

void Timeline::close(const Scene& present) {
    if (!past_.end) {
        notePresent(present, past_.interventions.back()->device);
        past_.end = std::make_shared<const Scene>(present);
    }
}

State Timeline::replayTo(int64_t step, const Setup& looks, int threads) {
    State start = past_.stateBefore(step);
    if (start.step == step) {
        return start;
    }
    // A scene from a file has few waypoints, so a long way leaves some for the next time.
    const int64_t leg = std::max({int64_t{20}, (step - start.step) / 32,
                                  1'000'000 / (100 + static_cast<int64_t>(start.size()))});
    try {
        Replay replay(past_, step, looks, {.hardware = threads, .onRecordedDevices = true});
        while (step - replay.step() > leg) {
            replay.advance(leg);
            const auto later = std::ranges::upper_bound(past_.waypoints, replay.step(), {},
                                                        [](const auto& one) { return one->step; });
            past_.waypoints.insert(later,
                                   std::make_shared<const State>(replay.simulation().state()));
        }
        replay.advance(step - replay.step());
        return replay.simulation().state();
    } catch (const DeviceError&) {
        // The device that made the steps can no longer make them.
        return start;
    }
}

void Timeline::thinWaypoints(size_t budget) {
    auto& kept = past_.waypoints;
    if (kept.size() <= 2) {
        return;
    }
    const size_t left = budget - std::min(budget, bytesOfInterventions(past_));
    const size_t room =
        std::clamp<size_t>(left / (sizeof(State) + bytesOf(*kept.back())), 2, mostWaypoints);
    while (kept.size() > room) {
        // Drops the one that leaves the shortest gap.
        size_t dropped = 1;
        const auto gapWithout = [&](size_t i) { return kept[i + 1]->step - kept[i - 1]->step; };
        for (size_t i = 2; i + 1 < kept.size(); ++i) {
            dropped = gapWithout(i) < gapWithout(dropped) ? i : dropped;
        }
        kept.erase(kept.begin() + static_cast<ptrdiff_t>(dropped));
    }
}

} // namespace atomarium
