#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// Atoms that lie close together, and all move alike.
struct Clump {
    Vec2 centre;
    size_t atoms = 16;
    Vec2 velocity;
};

/// Clumps that feel no force, in a periodic box of 1000 by 1000. Each is a block four atoms wide,
/// and two are one cluster while their centres lie less than about 30 apart.
Scene clumpScene(const std::vector<Clump>& clumps);

} // namespace atomarium
