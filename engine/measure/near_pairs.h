#pragma once

#include "engine/scene/setup.h"
#include "engine/support/function_ref.h"

namespace atomarium {

/// Calls `visit` once for each pair of rows nearer than `radius`, across periodic edges too, with
/// the lower row first.
void forEachNearPair(const Setup& setup, const State& state, double radius,
                     FunctionRef<void(uint32_t first, uint32_t second, double distance)> visit);

} // namespace atomarium
