#pragma once

#include "engine/measure/voronoi.h"
#include "engine/scene/setup.h"

namespace atomarium {

Voronoi voronoiOf(const Setup& setup, const State& state);

/// How many Voronoi neighbours each atom has. It is undefined at a surface.
std::vector<float> neighbourCounts(const Voronoi& cells);

/// Pairs of rows: an atom with five neighbours, and one of those that has seven. No atom is in two.
std::vector<std::array<uint32_t, 2>> dislocationsOf(const Voronoi& cells);

/// For each atom the number of its grain, from 1, or 0 if it lies in none. A grain is a connected
/// piece of hexagonal crystal of 20 atoms or more, whose rows run one way to within 5°.
std::vector<uint32_t> grainsOf(const Voronoi& cells);

} // namespace atomarium
