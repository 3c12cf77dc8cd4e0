#pragma once

#include "engine/physics/atoms.h"
#include "engine/physics/neighbours/bucket_sort.h"
#include "engine/scene/box.h"

#include <set>

namespace atomarium {

/// Cuts one axis into cells.
struct Ruler {
    double origin = 0;
    double cellsPerLength = 0;
    double cells = 1;
    bool wraps = false;

    /// On an axis that wraps, they may go on past the last cell.
    struct Cells {
        int64_t first;
        int64_t count;
    };

    [[nodiscard]] int64_t cellOf(double coordinate) const {
        return static_cast<int64_t>(
            std::clamp((coordinate - origin) * cellsPerLength, 0.0, cells - 1));
    }
    [[nodiscard]] Cells cellsAround(double coordinate, double distance) const;
};

/// Sorts atoms into rows, and each row along x. Columns take no
/// memory, and a world too tall for its atoms is folded onto fewer rows, so far-flung atoms cost
/// nothing.
class Grid {
public:
    /// Columns are this much narrower than the search radius, at most.
    static constexpr int64_t columnsPerRadius = 32;

    static constexpr size_t mostRowsPerRadius = 8;

    /// Gives the atoms new slots. So many rows are together at least one search radius high.
    /// Throws BlowUp for a position that is out of bounds.
    void sort(Atoms& atoms, const Box& box, double radius, size_t rowsPerRadius, int threads);

    /// A stray is an atom that has taken its slot since the last sort.
    void addStray(Vec2 point, uint32_t slot);
    void removeStray(Vec2 point, uint32_t slot);

    using VisitStretch = FunctionRef<void(uint32_t begin, uint32_t end)>;
    /// Visits stretches of slots that hold every atom that was sorted in or added within `distance`
    /// of a point. Only a stray's slot may come twice.
    void forEachStretchNear(Vec2 point, double distance, VisitStretch visit) const;
    /// The same for the rows within a radius of the point's, up to so many columns from its own.
    void forEachStretchBeside(Vec2 point, int64_t columnsAside, VisitStretch visit) const;

    [[nodiscard]] size_t rowsPerRadius() const { return rowsPerRadius_; }
    [[nodiscard]] size_t rowCount() const { return sorter_.starts().size() - 1; }
    [[nodiscard]] uint32_t rowStart(size_t row) const { return sorter_.starts()[row]; }
    [[nodiscard]] size_t rowOf(size_t slot) const;
    /// The column of each slot.
    [[nodiscard]] std::span<const uint32_t> columns() const { return sorter_.keys(); }

    /// Whether the last row lies next to the first.
    [[nodiscard]] bool rowsWrap() const { return rowsWrap_; }
    /// After how many columns a row wraps; 0 if it does not.
    [[nodiscard]] int64_t columnPeriod() const { return columnPeriod_; }
    /// Whether atoms that lie far apart may share a row and a column.
    [[nodiscard]] bool folded() const { return folded_; }

private:
    /// Its row, column and slot.
    using Stray = std::tuple<int64_t, int64_t, uint32_t>;

    [[nodiscard]] Stray strayAt(Vec2 point, uint32_t slot) const;
    void forEachStretchIn(Ruler::Cells xs, Ruler::Cells ys, VisitStretch visit) const;

    BucketSort sorter_;
    Ruler across_;
    Ruler up_;
    std::set<Stray> strays_;
    size_t rowsPerRadius_ = 1;
    bool rowsWrap_ = false;
    int64_t columnPeriod_ = 0;
    bool folded_ = false;
};

} // namespace atomarium
