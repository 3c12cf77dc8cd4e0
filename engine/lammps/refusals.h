#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// Throws an InputError that names all that LAMMPS cannot express. `now` is the set-up in some
/// step of a run from `start`.
void checkForLammps(const Scene& start, const Setup& now);

} // namespace atomarium
