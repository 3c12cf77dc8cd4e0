#include "engine/editing/experiment_edits.h"

#include "engine/editing/setup_edits.h"
#include "engine/scene/protocol.h"

#include <algorithm>

namespace atomarium {
namespace {

/// An earlier moment is shown with the present notes, stamps, shots and shelf, which may be large.
std::shared_ptr<const Setup> setupToRemember(Setup setup) {
    setup.general.set("notes", "");
    setup.stamps.clear();
    setup.strainOrigin.reset();
    setup.shots.clear();
    setup.shelf.clear();
    return std::make_shared<const Setup>(std::move(setup));
}

bool changesNothing(const Intervention& made, const Intervention& previous) {
    return made.setup == previous.setup && !made.state && made.changes.empty() && !made.startsRun &&
           made.pointer == previous.pointer && made.grip == previous.grip &&
           made.device == previous.device;
}

} // namespace

void noteIntervention(Experiment& experiment, const Scene& scene, const State* known,
                      bool startsRun, std::optional<size_t> device) {
    const int64_t step = scene.state.step;
    auto& list = experiment.interventions;
    Intervention made{.step = step};
    if (!list.empty() && step >= experiment.firstStep() &&
        experiment.interventionAt(step).step == step) {
        made = experiment.interventionAt(step); // What is done at one step adds up.
    }
    forgetAfter(experiment, step - 1);

    const bool canCompare = !list.empty() && !made.state && known && known->step == step;
    if (const auto changes = canCompare ? changesBetween(*known, scene.state) : std::nullopt) {
        made.changes.insert(made.changes.end(), changes->begin(), changes->end());
    } else {
        made.changes.clear();
        made.state = scene.state;
    }
    const bool keepsRules =
        !list.empty() && haveSamePhysics(setupAfter(*list.back()->setup, scene.state), scene.setup);
    made.setup = keepsRules ? list.back()->setup : setupToRemember(scene.setup);
    made.pointer = scene.state.pointer;
    made.grip = scene.state.grip;
    made.startsRun = made.startsRun || startsRun;
    made.device = device;
    if (list.empty() || !changesNothing(made, *list.back())) {
        list.push_back(std::make_shared<const Intervention>(std::move(made)));
    }
    experiment.waypoints.push_back(std::make_shared<const State>(scene.state));
}

void forgetAfter(Experiment& experiment, int64_t step) {
    const auto liesAhead = [step](const auto& entry) { return entry->step > step; };
    std::erase_if(experiment.interventions, liesAhead);
    std::erase_if(experiment.waypoints, liesAhead);
    if (experiment.lostStart && liesAhead(experiment.lostStart)) {
        experiment.lostStart.reset();
    }
    experiment.end.reset();
}

bool forgetBefore(Experiment& experiment, int64_t step) {
    while (step != INT64_MAX && experiment.stateBefore(step).step != step) {
        step = experiment.nextStop(step);
    }
    if (step == INT64_MAX) {
        return false;
    }
    const Intervention& last = experiment.interventionAt(step);
    auto first = std::make_shared<const Intervention>(
        Intervention{.step = step,
                     .setup = last.setup,
                     .state = experiment.stateBefore(step),
                     .pointer = last.pointer,
                     .startsRun = last.startsRun && last.step == step,
                     .device = last.device,
                     .grip = last.grip});
    auto& list = experiment.interventions;
    if (!experiment.lostStart && step > experiment.firstStep()) {
        experiment.lostStart = list.front();
    }
    std::erase_if(list, [step](const auto& entry) { return entry->step <= step; });
    list.insert(list.begin(), std::move(first));
    std::erase_if(experiment.waypoints, [step](const auto& entry) { return entry->step < step; });
    return true;
}

std::shared_ptr<const Experiment> experimentAfterRun(const Scene& before, const Scene& after,
                                                     std::optional<size_t> device) {
    const Experiment* const kept = experimentOf(before);
    if (!kept) {
        return nullptr;
    }
    Experiment longer = *kept;
    noteIntervention(longer, before, nullptr, false, device);
    longer.end = std::make_shared<const Scene>(Scene{after.setup, after.state, after.chart});
    longer.shownStep = after.state.step;
    return std::make_shared<const Experiment>(std::move(longer));
}

bool haveSamePhysics(const Setup& a, const Setup& b) {
    // A chart may make a run keep more columns.
    return a.charts == b.charts && a.groups == b.groups && withLooksOf(a, b) == b;
}

} // namespace atomarium
