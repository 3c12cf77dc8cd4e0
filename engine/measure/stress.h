#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// How hard each atom is squeezed, from its motion and its half of the virial of each of its pairs
/// and links. It is negative under tension, and its mean over a periodic box is the pressure. Empty
/// under a law that has no virial.
std::vector<float> stressesOf(const Setup& setup, const State& state);

} // namespace atomarium
