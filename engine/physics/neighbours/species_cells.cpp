#include "engine/physics/neighbours/species_cells.h"

#include <algorithm>

namespace atomarium {
namespace {

/// Atoms further out share the last cell.
constexpr double furthestSpeciesCell = 0x1p29;

std::pair<int32_t, int32_t> cellOfEntry(const SpeciesCells::Entry& entry) {
    return {entry.row, entry.column};
}

} // namespace

SpeciesCells::Axis::Axis(BoxAxis axis, double distance)
    : period(axis.periodic()
                 ? static_cast<int32_t>(std::clamp(axis.size / distance, 1.0, furthestSpeciesCell))
                 : 0),
      cellsPerLength(axis.periodic() ? period / axis.size : 1 / distance) {}

int32_t SpeciesCells::Axis::cellOf(double coordinate) const {
    const double cell = std::floor(coordinate * cellsPerLength);
    // This order of the tests gives a cell to a coordinate that is not a number, too.
    const double least = period > 0 ? 0 : -furthestSpeciesCell;
    return static_cast<int32_t>(
        cell > least ? std::min(cell, period > 0 ? period - 1 : furthestSpeciesCell) : least);
}

std::pair<int32_t, int32_t> SpeciesCells::Axis::around(int32_t cell) const {
    return period == 1 || period == 2 ? std::pair(0, period) : std::pair(cell - 1, 3);
}

SpeciesCells::SpeciesCells(const Atoms& atoms, const Box& box, size_t species, double distance)
    : x_(box.x(), distance), y_(box.y(), distance) {
    for (uint32_t slot = 0; slot < atoms.count; ++slot) {
        if (atoms.species[slot] == species) {
            entries_.push_back(
                {y_.cellOf(atoms.y[slot]), x_.cellOf(atoms.x[slot]), atoms.id[slot], slot});
        }
    }
    std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
        return std::tie(a.row, a.column, a.id) < std::tie(b.row, b.column, b.id);
    });
}

void SpeciesCells::forEachCellAround(const Entry& middle,
                                     FunctionRef<void(std::span<const Entry>)> visit) const {
    const auto [firstRow, rows] = y_.around(middle.row);
    const auto [firstColumn, columns] = x_.around(middle.column);
    for (int32_t row = firstRow; row < firstRow + rows; ++row) {
        for (int32_t column = firstColumn; column < firstColumn + columns; ++column) {
            const auto cell = std::ranges::equal_range(
                entries_, std::pair(y_.wrapped(row), x_.wrapped(column)), {}, cellOfEntry);
            visit({cell.begin(), cell.end()});
        }
    }
}

} // namespace atomarium
