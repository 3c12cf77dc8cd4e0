#pragma once

#include "engine/scene/elements.h"

namespace atomarium {

/// Adds a species with the element's size, depth and mass in the scene's units. A scene with
/// reduced units gets argon's. The law must take elements.
void appendElement(Setup& setup, const Element& element);

} // namespace atomarium
