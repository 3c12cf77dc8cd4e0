#pragma once

#include "app/commands.h"
#include "engine/formats/plumbing/files.h"
#include "engine/measure/profile.h"
#include "engine/scene/units.h"

namespace atomarium {

/// The table of `run --profile`: means over the logged steps of the run's second half.
class RunProfile {
public:
    RunProfile(const RunOptions& options, const Scene& start, int64_t steps);

    [[nodiscard]] bool wants(int64_t step) const {
        return 2 * (step - firstStep_) > steps_ || steps_ == 0;
    }
    void add(const Setup& setup, const State& state);

    /// The sums so far travel in the charts of a checkpoint's scene.
    void keepIn(ChartHistory& chart) const;
    void resumeFrom(const ChartHistory& chart);

    /// Leaves any older file alone if the run has not reached its second half.
    void finish();

private:
    OutputFile file_;
    Units units_;
    bool alongY_;
    size_t bins_;
    int64_t firstStep_;
    int64_t steps_;
    /// The strips of each species.
    std::vector<std::vector<CellSums>> sums_;
};

} // namespace atomarium
