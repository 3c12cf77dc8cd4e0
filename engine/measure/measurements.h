#pragma once

#include "engine/simulation/simulation.h"

namespace atomarium {

/// A quantity that costs nothing until it is asked for by name.
struct Measurement {
    std::string_view key;
    double (*take)(Simulation&);
};

std::vector<std::string> measurementKeys();

/// Throws an InputError that lists the measurements if none has this key.
const Measurement& measurementNamed(std::string_view key);

} // namespace atomarium
