#pragma once

#include "engine/scene/box.h"
#include "engine/scene/state.h"

namespace atomarium {

/// The mean position of some rows, of which there must be one. A piece that the edge of a periodic
/// box has cut counts as whole.
Vec2 middleOfRows(const Box& box, const State& state, std::span<const size_t> rows);

} // namespace atomarium
