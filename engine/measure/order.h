#pragma once

#include "engine/scene/setup.h"
#include "engine/scene/state.h"

#include <complex>
#include <vector>

namespace atomarium {

/// For each atom, the mean of e^(6iθ) over its six nearest neighbours. The magnitude is ψ6, and a
/// sixth of the argument is the crystal's orientation. Empty with fewer than seven atoms.
std::vector<std::complex<float>> sixfoldOrder(const Setup& setup, const State& state);

/// For each atom, how many others lie within 1.35 of its rest distance from them, which is between
/// the first and the second shell of a hexagonal crystal.
std::vector<uint32_t> coordinationOf(const Setup& setup, const State& state);

/// For each atom, how many others lie within the law's reach.
std::vector<float> crowdingOf(const Setup& setup, const State& state);

} // namespace atomarium
