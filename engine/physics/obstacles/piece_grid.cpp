#include "engine/physics/obstacles/piece_grid.h"

namespace atomarium {
namespace {

constexpr double slackInCells = 0.2;
constexpr double mostCellsAlongAnAxis = 1024;

/// Where the atoms that can meet a piece are.
Range spanOfGrid(BoxAxis axis, double low, double high) {
    return axis.periodic() || axis.hasHardWalls() || !(low < high) ? Range{0, axis.size}
                                                                   : Range{low, high};
}

PieceGrid::Axis axisOfGrid(Range span, bool wraps, double cell) {
    const double size = span.high - span.low;
    const double cells = std::clamp(std::ceil(size / cell), 1.0, mostCellsAlongAnAxis);
    return {span.low, cells / size, static_cast<int>(cells), wraps};
}

} // namespace

std::pair<int, int> PieceGrid::Axis::cellsOf(double from, double to) const {
    if (!wraps) {
        return {cellOf(from), cellOf(to)};
    }
    const auto unwrapped = [&](double place) {
        return static_cast<int>(
            std::clamp(std::floor(place * cellsPerLength), -1.0 * cells, 2.0 * cells));
    };
    return {unwrapped(from), unwrapped(to)};
}

void PieceGrid::build(const Box& box, std::span<const Solid> solids, size_t cells,
                      FunctionRef<bool(const Solid&)> takes) {
    Bounds all;
    entries_.clear();
    for (uint32_t i = 0; i < solids.size(); ++i) {
        if (const Solid& solid = solids[i]; takes(solid)) {
            // Twice what is needed, so that the cells at the rim stay empty.
            const double room = 2 * (solid.widestMargin + solid.leash);
            all.include(solid.origin - solid.extent * 2, room);
            all.include(solid.origin + solid.extent * 2, room);
            for (uint32_t piece = 0; piece < solid.pieces.size(); ++piece) {
                entries_.push_back({i, piece});
            }
        }
    }
    const Range across = spanOfGrid(box.x(), all.low.x, all.high.x);
    const Range up = spanOfGrid(box.y(), all.low.y, all.high.y);
    const double cell = std::sqrt((across.high - across.low) * (up.high - up.low) /
                                  static_cast<double>(std::max<size_t>(cells, 1)));
    x_ = axisOfGrid(across, box.x().periodic(), cell);
    y_ = axisOfGrid(up, box.y().periodic(), cell);
    slack_ = slackInCells / std::max(x_.cellsPerLength, y_.cellsPerLength);
    taken_.assign(static_cast<size_t>(x_.cells) * static_cast<size_t>(y_.cells), 0);
    newest_.resize(taken_.size());
    taken_.push_back(1);
    nodes_.clear();
    for (const Entry entry : entries_) {
        file(box, solids[entry.solid], entry);
    }
}

void PieceGrid::file(const Box& box, const Solid& solid, Entry entry) {
    const Piece& piece = solid.pieces[entry.piece];
    const Vec2 middle = box.wrapped(solid.origin + piece.centre);
    const double near = solid.widestMargin + solid.leash + 1.5 * slack_;
    const Vec2 reach = piece.extent() + Vec2{near, near};
    const Vec2 cell{1 / x_.cellsPerLength, 1 / y_.cellsPerLength};
    const double within = near + length(cell) / 2;
    // A piece that wraps around more than once has images that these cells do not show.
    const bool vast = (x_.wraps && reach.x > box.width) || (y_.wraps && reach.y > box.height);
    const auto columns = x_.cellsOf(middle.x - reach.x, middle.x + reach.x);
    const auto rows = y_.cellsOf(middle.y - reach.y, middle.y + reach.y);
    for (int row = rows.first; row <= rows.second; ++row) {
        const size_t first = static_cast<size_t>(y_.wrapped(row)) * static_cast<size_t>(x_.cells);
        for (int column = columns.first; column <= columns.second; ++column) {
            const Vec2 centre{x_.low + (column + 0.5) * cell.x, y_.low + (row + 0.5) * cell.y};
            if (vast || piece.clearance(centre - middle + piece.centre).distance < within) {
                const size_t index = first + static_cast<size_t>(x_.wrapped(column));
                nodes_.push_back(
                    {entry, std::exchange(taken_[index], 1) != 0 ? newest_[index] : noNode});
                newest_[index] = static_cast<uint32_t>(nodes_.size() - 1);
            }
        }
    }
}

void PieceGrid::forEachAlong(Vec2 from, Vec2 way, FunctionRef<void(Entry)> visit) const {
    if (!std::isfinite(from.x + from.y + way.x + way.y)) {
        return;
    }
    const Vec2 to = from + way;
    const auto columns = x_.cellsOf(std::min(from.x, to.x), std::max(from.x, to.x));
    const auto rows = y_.cellsOf(std::min(from.y, to.y), std::max(from.y, to.y));
    const auto isFar = [](const Axis& axis, std::pair<int, int> cells) {
        return axis.wraps && (cells.first == -axis.cells || cells.second == 2 * axis.cells);
    };
    if (isFar(x_, columns) || isFar(y_, rows) ||
        (columns.second - columns.first) * (rows.second - rows.first) > 4 * std::ssize(entries_)) {
        std::ranges::for_each(entries_, visit);
        return;
    }
    for (int row = rows.first; row <= rows.second; ++row) {
        for (int column = columns.first; column <= columns.second; ++column) {
            forEachIn(static_cast<size_t>(y_.wrapped(row)) * static_cast<size_t>(x_.cells) +
                          static_cast<size_t>(x_.wrapped(column)),
                      visit);
        }
    }
}

} // namespace atomarium
