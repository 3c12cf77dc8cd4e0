#pragma once

#include "engine/simulation/simulation.h"
#include <functional>

namespace atomarium {

/// A quantity that costs nothing until it is asked for by name.
using Measurement = std::function<double(Simulation&)>;

std::vector<std::string> measurementKeys();

/// Beside those keys there are `groups.N.force_x` and `groups.N.force_y`. Throws an InputError that
/// lists the measurements if none has this key.
Measurement measurementNamed(std::string_view key, const Setup& setup);

} // namespace atomarium
