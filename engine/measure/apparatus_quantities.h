#pragma once

#include "engine/measure/quantities.h"

namespace atomarium {

/// That of the zone or else of the box. Undefined for a box that is open.
double areaOf(const Subject& subject);
/// In a zone it comes from the motion and the virial of the atoms that are in it now.
double pressureOf(const Subject& subject);

} // namespace atomarium
