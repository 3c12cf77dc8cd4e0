#pragma once

#include "engine/physics/obstacles/solids.h"

namespace atomarium {

/// Finds the pieces of obstacles near an atom. It only saves time: it may name too many, and some
/// twice.
class PieceGrid {
public:
    struct Entry {
        uint32_t solid;
        uint32_t piece;
    };

    /// One direction of it. A place beyond its ends belongs to the cell at that end.
    struct Axis {
        double low = 0;
        double cellsPerLength = 0;
        int cells = 1;
        bool wraps = false;

        [[nodiscard]] int cellOf(double place) const {
            return static_cast<int>(
                std::min(cells - 1.0, std::max(0.0, (place - low) * cellsPerLength)));
        }
        /// The first and the last cell of a stretch, which are not yet wrapped.
        [[nodiscard]] std::pair<int, int> cellsOf(double from, double to) const;
        [[nodiscard]] int wrapped(int cell) const { return (cell % cells + cells) % cells; }
    };

    /// Files each solid that it `takes`, wherever its leash lets it go, in about so many cells.
    void build(const Box& box, std::span<const Solid> solids, size_t cells,
               FunctionRef<bool(const Solid&)> takes);

    /// An atom that moves no further than this along either axis meets only what its cell has.
    [[nodiscard]] double slack() const { return slack_; }
    [[nodiscard]] size_t cellAt(Vec2 point) const {
        return static_cast<size_t>(y_.cellOf(point.y)) * static_cast<size_t>(x_.cells) +
               static_cast<size_t>(x_.cellOf(point.x));
    }
    [[nodiscard]] size_t size() const { return newest_.size(); }
    /// The cell after the last counts as taken.
    [[nodiscard]] bool isEmpty(size_t cell) const { return taken_[cell] == 0; }

    template <class Visit>
    void forEachIn(size_t cell, const Visit& visit) const {
        for (uint32_t node = isEmpty(cell) ? noNode : newest_[cell]; node != noNode;
             node = nodes_[node].older) {
            visit(nodes_[node].entry);
        }
    }
    /// For a way of any length.
    void forEachAlong(Vec2 from, Vec2 way, FunctionRef<void(Entry)> visit) const;

    [[nodiscard]] const Axis& x() const { return x_; }
    [[nodiscard]] const Axis& y() const { return y_; }

private:
    static constexpr uint32_t noNode = UINT32_MAX;

    struct Node {
        Entry entry;
        /// The next one in its cell.
        uint32_t older;
    };

    void file(const Box& box, const Solid& solid, Entry entry);

    Axis x_;
    Axis y_;
    double slack_ = 0;
    std::vector<Entry> entries_;
    /// Both by cell. The flags are apart, so that they stay in the cache.
    std::vector<uint8_t> taken_;
    std::vector<uint32_t> newest_;
    std::vector<Node> nodes_;
};

} // namespace atomarium
