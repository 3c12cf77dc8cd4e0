#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// Shifts each free atom at random by up to a hundredth of its rest distance along each axis. The
/// scene's seed then gives another run even where nothing else is random.
void jitterAtoms(Scene& scene);

} // namespace atomarium
