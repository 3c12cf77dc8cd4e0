#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

enum class UsualStage : uint8_t { Hold, Heat, Quench, Anneal, Staircase, Compress };

/// Appends a stage whose values suit the scene as the protocol so far leaves it. One that needs a
/// temperature switches a Langevin thermostat on. Throws an InputError if there is no box to
/// compress.
void appendStage(Scene& scene, UsualStage kind, const std::string& name);

} // namespace atomarium
