#pragma once

#include "engine/scene/sample.h"
#include "engine/scene/units.h"

namespace atomarium {

/// Notices when the total energy of a run that should keep it has drifted far.
class DriftWatch {
public:
    DriftWatch(const Setup& setup, const State& state, const Sample& start);

    /// A warning, the first time that the drift is large.
    std::optional<std::string> check(const Sample& sample);

private:
    bool watching_;
    bool hasRods_;
    std::string timeStep_;
    Unit energy_;
    Sample start_;
};

} // namespace atomarium
