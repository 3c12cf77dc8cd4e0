#include "engine/experiments/replay.h"

#include "engine/editing/setup_edits.h"
#include "engine/editing/validation.h"

#include <algorithm>

namespace atomarium {

Replay::Replay(const Scene& scene, Hardware hardware)
    : looks_(scene.setup), options_{hardware},
      simulation_(std::make_unique<Simulation>(scene.setup, scene.state, hardware)) {}

Replay::Replay(Experiment experiment, int64_t step, Setup looks, Options options)
    : experiment_(std::move(experiment)), looks_(std::move(looks)), options_(options) {
    const State& start = experiment_->stateBefore(step);
    goOnFrom(experiment_->interventionAt(start.step), start);
}

void Replay::advance(int64_t steps) {
    if (!experiment_) {
        simulation_->advance(steps);
        return;
    }
    for (const int64_t target = step() + steps; step() < target;) {
        const int64_t stop = experiment_->nextStop(step());
        simulation_->advance(std::min(target, stop) - step());
        if (step() == stop) {
            arrive(*experiment_);
        }
    }
}

std::vector<std::string> Replay::remarks() const {
    if (!strayedBy_) {
        return {};
    }
    return {fillIn(Text::tr("By step {0}, the replay differs from the recorded run, as it does on "
                            "another kind of device or in another version. It jumps back on course "
                            "at each moment that the scene has kept."),
                   *strayedBy_)};
}

void Replay::arrive(const Experiment& experiment) {
    const Intervention& last = experiment.interventionAt(step());
    const bool edited = last.step == step();
    if (edited && last.state) {
        goOnFrom(last, *last.state);
        return;
    }
    State state = options_.keepsTravel ? simulation_->stateWithTravel() : simulation_->state();
    if (edited) {
        applyChanges(state, last.changes);
        state.pointer = last.pointer;
        state.grip = last.grip;
    }
    const State* const record = experiment.recordAt(step());
    if (record && (record->x != state.x || record->y != state.y)) {
        strayedBy_ = strayedBy_.value_or(step());
        goOnFrom(last, *record);
    } else if (edited) {
        goOnFrom(last, state);
    }
}

void Replay::goOnFrom(const Intervention& last, const State& state) {
    if (simulation_) {
        simulation_->keepStrainOriginIn(looks_);
    }
    const Scene scene{setupOfMoment(last, state, looks_), state};
    validate(scene); // A file may pair an edit with atoms that it does not fit.
    Hardware hardware = options_.hardware;
    if (options_.onRecordedDevices) {
        hardware.device = last.device && *last.device < gpus().size() ? last.device : Device();
    }
    simulation_.reset(); // A card may have no room for two.
    simulation_ =
        std::make_unique<Simulation>(scene.setup, scene.state, hardware, options_.keepsTravel);
}

Setup setupOfMoment(const Intervention& last, const State& state, const Setup& present) {
    Setup setup = withLooksOf(*last.setup, present);
    setup.charts = last.setup->charts; // The protocol of that time may name them.
    return setupAfter(setup, state);
}

} // namespace atomarium
