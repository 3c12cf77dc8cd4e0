#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// A frame of a trajectory as `model` would show it: with its look, shots, law and species, and
/// with its links if the frame has the same atoms. The box and the atoms stay the frame's.
Scene withLookOf(const Scene& frame, const Scene& model);

} // namespace atomarium
