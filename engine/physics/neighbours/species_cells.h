#pragma once

#include "engine/physics/atoms.h"
#include "engine/scene/box.h"

namespace atomarium {

/// The atoms of one species, sorted into cells at least as wide as some distance. It serves a law
/// that looks at one pair of species at a time, and so far that a list of pairs would not pay.
/// Their order depends on positions and ids alone.
class SpeciesCells {
public:
    struct Entry {
        int32_t row;
        int32_t column;
        AtomId id;
        uint32_t slot;

        [[nodiscard]] bool sharesCellWith(const Entry& other) const {
            return row == other.row && column == other.column;
        }
    };

    SpeciesCells(const Atoms& atoms, const Box& box, size_t species, double distance);

    /// By cell, and within each by id.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

    /// Visits each of the nine cells around an entry once. That entry may be of another species,
    /// whose cells have the same distance.
    void forEachCellAround(const Entry& middle,
                           FunctionRef<void(std::span<const Entry>)> visit) const;

private:
    struct Axis {
        Axis(BoxAxis axis, double distance);

        [[nodiscard]] int32_t cellOf(double coordinate) const;
        /// The first of the cells around one, and how many there are.
        [[nodiscard]] std::pair<int32_t, int32_t> around(int32_t cell) const;
        [[nodiscard]] int32_t wrapped(int32_t cell) const {
            return period > 0 ? (cell + period) % period : cell;
        }

        /// In cells. It is 0 unless the axis is periodic.
        int32_t period;
        double cellsPerLength;
    };

    Axis x_;
    Axis y_;
    std::vector<Entry> entries_;
};

} // namespace atomarium
