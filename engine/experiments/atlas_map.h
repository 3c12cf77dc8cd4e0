#pragma once

#include "engine/scene/value.h"

namespace atomarium {

// Both take the distance between each two of some things, as the rows of a table.

/// The one that adds the least: of the closest two, that which is closer to a third.
size_t mostCrowdedOf(const std::vector<Numbers>& distances);

/// Which of them goes in each place of a grid, row by row, so that close ones are neighbours. It
/// starts from their present order, and so moves few when one has changed.
std::vector<size_t> orderInGrid(const std::vector<Numbers>& distances, size_t columns);

} // namespace atomarium
