#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

enum class StartingArrangement : uint8_t { Uniform, Disc, Ring, Stripes, Blobs, Edges };

/// Scatters the free atoms afresh, at rest, over the box or a square about the origin. A scene with
/// no atoms first gets the law's usual number, shared among its species.
void arrangeAtoms(Scene& scene, StartingArrangement arrangement, uint32_t seed);

} // namespace atomarium
