#pragma once

#include "engine/scene/chart_plan.h"
#include "engine/scene/scope.h"
#include "engine/scene/trace.h"

namespace atomarium {

/// Equal cells, numbered row after row from the lower left.
struct CellGrid {
    Bounds bounds;
    size_t columns = 1;
    size_t rows = 1;

    [[nodiscard]] Vec2 cellSize() const {
        return {bounds.size().x / static_cast<double>(columns),
                bounds.size().y / static_cast<double>(rows)};
    }
};

/// The present moment. An atom that has sunk into a soft wall counts in the cell at the edge.
std::vector<CellSums> sumOverCells(const Setup& setup, const State& state, const Scope& scope,
                                   const CellGrid& grid);

void addSums(CellSums& sums, const CellSums& more, double weight = 1);
/// Cell by cell. `sums` may be empty at first.
void addSums(std::vector<CellSums>& sums, std::span<const CellSums> more, double weight = 1);

/// The flow is the velocity of the centre of mass, and the temperature is that of the motion about
/// it. Undefined where too few atoms have been.
double meanOf(const CellSums& sums, Profiled quantity);

} // namespace atomarium
