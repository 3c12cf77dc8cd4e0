#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// The part of `way` that a hand can push an obstacle. One that seals a cylinder stops where the
/// molecules in it are as dense as a liquid, because crushing them would blow up the run.
Vec2 wayThatSparesAtoms(const Scene& scene, size_t obstacle, Vec2 way);

} // namespace atomarium
