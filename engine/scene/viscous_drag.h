#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// The `viscous_drag` of a species under a molecular law.
Parameter viscousDragParameter();

/// That of each species. Empty if none has any.
std::vector<double> viscousDrags(const Setup& setup);

} // namespace atomarium
