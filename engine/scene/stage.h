#pragma once

#include "engine/scene/settings.h"

#include <map>
#include <string>

namespace atomarium {

const ParameterTable& stageParameters();

/// One stretch of a protocol. Parameters are named by their paths.
struct Stage {
    Settings plan{stageParameters()};
    /// Take these values as the stage begins.
    std::map<std::string, Value> set;
    /// Go from the value that they have then to these.
    std::map<std::string, double> ramp;

    friend bool operator==(const Stage&, const Stage&) = default;
};

} // namespace atomarium
