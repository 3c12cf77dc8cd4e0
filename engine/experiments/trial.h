#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// Scatters particles where new rules would else have nothing to show on: in an empty scene, and
/// where a swarm may have flown apart.
void prepareForNewRules(Scene& scene, uint32_t seed);

/// A scene to try rules on. A large one is cut down to about `mostAtoms`, at the same density.
Scene trialScene(const Scene& scene, size_t mostAtoms);

} // namespace atomarium
