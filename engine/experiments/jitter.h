#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

inline constexpr double usualJitter = 0.01;

/// Shifts each free atom at random by up to so many of its rest distances along each axis. The
/// scene's seed then gives another run even where nothing else is random.
void jitterAtoms(Scene& scene, double restDistances = usualJitter);

} // namespace atomarium
