#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// Scatters particles where new rules would else have nothing to show on: in an empty scene, and
/// where a swarm may have flown apart.
void prepareForNewRules(Scene& scene, uint32_t seed);

/// A scene to try rules on. A large one is cut down to about `mostAtoms`, at the same density.
Scene trialScene(const Scene& scene, size_t mostAtoms);

/// The same, but first the atoms are scattered if the law can bear it.
Scene scatteredTrialScene(Scene scene, size_t mostAtoms);

/// Whether its atoms may be thrown on top of each other, and have no links that would be stretched.
bool canBeScattered(const Scene& scene);

/// Throws an InputError if the law has no rules to vary, or the scene no atoms.
void checkRulesCanBeTried(const Scene& scene);

/// Number 0 is the scene itself. The others have the seeds that follow its own, and their atoms are
/// stirred on the spot, so that a disc or stripes keep their shape.
Scene anotherStart(const Scene& scene, uint32_t number);

} // namespace atomarium
