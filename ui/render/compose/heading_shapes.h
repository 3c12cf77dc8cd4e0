#pragma once

#include "engine/scene/setup.h"
#include "ui/render/drawing.h"

namespace atomarium {

/// Shows which way self-propelled atoms are heading: by a tail behind one that is a mere point, and
/// by an arrowhead on one that has a body.
Bands headingsOf(const AtomShapes& atoms, const Setup& setup);

} // namespace atomarium
