#include "engine/physics/neighbours/grid.h"

#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <algorithm>

namespace atomarium {
namespace {

constexpr double mostColumns = 0x1p32;

Ruler periodicRuler(double period, double cells) {
    return {0, cells / period, cells, true};
}

/// With too many cells, the ones kept lie around `middle`, and the outermost take the rest.
Ruler openRuler(double low, double high, double middle, double cell, double mostCells) {
    const double origin = std::max(low, middle - cell * mostCells / 2);
    return {origin, 1 / cell, std::min(mostCells, std::floor((high - origin) / cell) + 1)};
}

Bounds checkedBounds(const Atoms& atoms, int threads) {
    std::vector<Bounds> parts(blockCount(atoms.count));
    forEachBlock(threads, atoms.count, [&](Block block) {
        Bounds bounds;
        for (size_t i = block.begin; i < block.end; ++i) {
            if (!(std::abs(atoms.x[i]) <= limits::magnitude &&
                  std::abs(atoms.y[i]) <= limits::magnitude)) {
                throw BlowUp("");
            }
            bounds.include(atoms.position(i));
        }
        parts[block.index] = bounds;
    });
    Bounds all;
    all.include(atoms.position(0));
    for (const Bounds& part : parts) {
        all.include(part.low);
        all.include(part.high);
    }
    return all;
}

} // namespace

Ruler::Cells Ruler::cellsAround(double coordinate, double distance) const {
    if (!wraps) {
        const int64_t first = cellOf(coordinate - distance);
        return {first, cellOf(coordinate + distance) - first + 1};
    }
    const double first = std::floor((coordinate - distance) * cellsPerLength);
    const double last = std::floor((coordinate + distance) * cellsPerLength);
    const double rest = std::fmod(first, cells);
    return {static_cast<int64_t>(rest < 0 ? rest + cells : rest),
            static_cast<int64_t>(std::min(cells, last - first + 1))};
}

void Grid::sort(Atoms& atoms, const Box& box, double radius, size_t rowsPerRadius, int threads) {
    rowsPerRadius_ = rowsPerRadius;
    const double rowHeight = radius / static_cast<double>(rowsPerRadius);
    const Bounds bounds = checkedBounds(atoms, threads);
    const auto mostRows = static_cast<double>(std::max<size_t>(64, atoms.count / 8));
    const double columnWidth = radius / columnsPerRadius;
    const Vec2 middle = atoms.position(atoms.count / 2);
    Ruler across = openRuler(bounds.low.x, bounds.high.x, middle.x, columnWidth, mostColumns);
    Ruler up = openRuler(bounds.low.y, bounds.high.y, middle.y, rowHeight, mostColumns);
    if (box.x().periodic()) {
        across = periodicRuler(box.width,
                               std::clamp(std::floor(box.width / columnWidth), 1.0, mostColumns));
    }
    if (box.y().periodic()) {
        double rows = std::clamp(std::floor(box.height / rowHeight), 1.0, mostColumns);
        if (rows > mostRows) {
            rows -= std::fmod(rows, mostRows); // Keeps the top row next to the bottom one.
        }
        up = periodicRuler(box.height, rows);
    }
    const auto rows = static_cast<uint32_t>(std::min(up.cells, mostRows));
    const bool rowsFolded = up.cells > mostRows;
    rowsWrap_ = box.y().periodic() || rowsFolded;
    columnPeriod_ = box.x().periodic() ? static_cast<int64_t>(across.cells) : 0;
    folded_ = rowsFolded || bounds.size().y > rowHeight * mostColumns / 4 ||
              (box.x().periodic() ? box.width : bounds.size().x) > columnWidth * mostColumns / 4;

    sorter_.sort(threads, atoms.count, rows, [&](Block block, uint32_t* rowOf, uint32_t* columnOf) {
        for (size_t i = block.begin; i < block.end; ++i) {
            const auto row = static_cast<uint32_t>(up.cellOf(atoms.y[i]));
            rowOf[i] = row < rows ? row : row % rows;
            columnOf[i] = static_cast<uint32_t>(across.cellOf(atoms.x[i]));
        }
    });
    atoms.reorder(threads, sorter_.order());
    across_ = across;
    up_ = up;
    strays_.clear();
}

void Grid::addStray(Vec2 point, uint32_t slot) {
    strays_.insert(strayAt(point, slot));
}

void Grid::removeStray(Vec2 point, uint32_t slot) {
    strays_.erase(strayAt(point, slot));
}

Grid::Stray Grid::strayAt(Vec2 point, uint32_t slot) const {
    return {up_.cellOf(point.y) % static_cast<int64_t>(rowCount()), across_.cellOf(point.x), slot};
}

void Grid::forEachStretchNear(Vec2 point, double distance, VisitStretch visit) const {
    forEachStretchIn(across_.cellsAround(point.x, distance), up_.cellsAround(point.y, distance),
                     visit);
}

void Grid::forEachStretchBeside(Vec2 point, int64_t columnsAside, VisitStretch visit) const {
    const double aside = static_cast<double>(columnsAside + 1) / across_.cellsPerLength;
    const double middle = across_.origin + (static_cast<double>(across_.cellOf(point.x)) + 0.5) /
                                               across_.cellsPerLength;
    const auto rows = static_cast<int64_t>(rowsPerRadius_);
    forEachStretchIn(
        across_.cellsAround(middle, aside),
        {up_.cellOf(point.y) + rows * static_cast<int64_t>(rowCount()) - rows, 2 * rows + 1},
        visit);
}

void Grid::forEachStretchIn(Ruler::Cells xs, Ruler::Cells ys, VisitStretch visit) const {
    const auto rows = static_cast<int64_t>(rowCount());
    const auto columnCount = static_cast<int64_t>(across_.cells);
    const auto visitColumns = [&](int64_t row, int64_t begin, int64_t end) {
        const auto firstFrom =
            [&, starts = &sorter_.starts()[static_cast<size_t>(row)]](int64_t column) {
                const uint32_t* const keys = columns().data();
                return static_cast<uint32_t>(
                    std::lower_bound(keys + starts[0], keys + starts[1], column) - keys);
            };
        visit(firstFrom(begin), firstFrom(end));
        for (auto stray = strays_.lower_bound({row, begin, 0});
             stray != strays_.end() && *stray < Stray{row, end, 0}; ++stray) {
            visit(std::get<uint32_t>(*stray), std::get<uint32_t>(*stray) + 1);
        }
    };
    for (int64_t y = ys.first; y < ys.first + std::min(ys.count, rows); ++y) {
        visitColumns(y % rows, xs.first, xs.first + xs.count);
        if (xs.first + xs.count > columnCount) {
            visitColumns(y % rows, 0, xs.first + xs.count - columnCount);
        }
    }
}

size_t Grid::rowOf(size_t slot) const {
    const auto starts = sorter_.starts();
    return static_cast<size_t>(std::ranges::upper_bound(starts, slot) - starts.begin()) - 1;
}

} // namespace atomarium
