#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// The most by which each atom's surroundings have been stretched or squeezed in any direction, as
/// a share of their length at the origin. Moving and turning them costs nothing. It comes from the
/// linear map that best takes the ways to its neighbours of then to the ways to them now, after
/// Falk and Langer. Undefined for an atom that is newer, or whose neighbours lay on one line.
std::vector<float> strainsOf(const Setup& setup, const State& state, const StrainOrigin& origin);

} // namespace atomarium
