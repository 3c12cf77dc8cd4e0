#pragma once

#include "engine/scene/experiment.h"
#include "engine/simulation/simulation.h"

namespace atomarium {

/// Makes the steps of an experiment again, with its edits. Beyond its end, or without an
/// experiment, it is a plain run.
class Replay {
public:
    struct Options {
        Hardware hardware;
        /// Whether each stretch goes to the device that first made it, where there is that device.
        bool onRecordedDevices = false;
        /// Whether displacements go on counting across edits.
        bool keepsTravel = false;
    };

    /// A plain run from `scene`.
    Replay(const Scene& scene, Hardware hardware);
    /// Starts at the last whole state up to `step`, so it may take `advance` to get there. All
    /// moments get the look, the notes and the colours of `looks`.
    Replay(Experiment experiment, int64_t step, Setup looks, Options options);

    /// Throws what a Simulation throws, or an InputError for an edit that does not fit its scene.
    void advance(int64_t steps);
    [[nodiscard]] int64_t step() const { return simulation_->step(); }
    /// With the edits of the present step made. The next `advance` may replace it.
    [[nodiscard]] Simulation& simulation() const { return *simulation_; }
    /// Says so if the steps have not come out as they were recorded.
    [[nodiscard]] std::vector<std::string> remarks() const;

private:
    void arrive(const Experiment& experiment);
    void goOnFrom(const Intervention& last, const State& state);

    std::optional<Experiment> experiment_;
    Setup looks_;
    Options options_;
    std::unique_ptr<Simulation> simulation_;
    std::optional<int64_t> strayedBy_;
};

/// The rules of an earlier moment, with the looks of `present`.
Setup setupOfMoment(const Intervention& last, const State& state, const Setup& present);

} // namespace atomarium
