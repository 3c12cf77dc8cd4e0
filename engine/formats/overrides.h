#pragma once

#include "engine/formats/plumbing/format.h"
#include "engine/scene/units.h"

namespace atomarium {

/// Whether the path leads into a part of the scene file that a `Setup` does not hold: the camera,
/// the speed, a fill or a link. `recall`, which takes rules from the shelf, counts too.
bool liesOutsideSetup(std::string_view path);

/// The unit in which the scene shows the value at a path into its file.
Unit unitAtPath(const Setup& setup, std::string_view path);
/// KEY=VALUE, with each number that has a unit turned into reduced units.
std::string inReducedUnits(const Setup& setup, const std::string& assignment);

// An override is KEY=VALUE, with a path into the scene file. A bare number is in reduced units.
// Each throws an InputError that names the key at fault.

/// Applies all but the camera's, and validates the scene.
void applyOverrides(Draft& draft, std::span<const std::string> overrides);
/// For after the fills, since a scene without a camera starts from one that shows its atoms.
void applyCameraOverrides(Scene& scene, std::span<const std::string> overrides);

} // namespace atomarium
