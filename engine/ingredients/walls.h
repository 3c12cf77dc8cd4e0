#pragma once

#include "engine/ingredients/box.h"
#include "engine/simulation/atoms.h"
#include "engine/support/parallel.h"

namespace atomarium {

/// Brings back the atoms that have left the box. Returns the momentum that hard walls took.
double applyBoundary(const Box& box, Atoms& atoms, Block block);

/// Lets soft walls push for the time `dt`.
void applySoftWalls(const Box& box, Atoms& atoms, Block block, double dt);

} // namespace atomarium
