#include "engine/physics/neighbours/partner_search.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/physics/neighbours/partner_search.cpp"
#include <hwy/foreach_target.h>

#include "engine/physics/neighbours/id_order-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {
namespace {

/// A group spans at most this many search radii. That keeps all its partners well within half a
/// fixed-point wrap of all its atoms.
constexpr double widestGroup = 16;
/// In a crowd, the groups of a tile share one list of candidates, which is sorted once for all of
/// them. A tile spans at most this many radii.
constexpr double widestTile = 4;

/// The atoms that may be near a tile.
struct Candidates {
    size_t count = 0;
    std::vector<uint32_t> slots;
    /// From the tile's first atom.
    std::vector<float> x;
    std::vector<float> y;
    IdOrder order;
};

/// A stretch of one row that slides along as the groups do.
struct Window {
    uint32_t rowBegin = 0;
    uint32_t rowEnd = 0;
    uint32_t begin = 0;
    uint32_t end = 0;
};

class Searcher {
public:
    Searcher(const PartnerSearch& search, BlockList& list, Candidates& candidates)
        : search_(search), columns_(search.grid.columns().data()), groups_(list.groups),
          candidates_(candidates), partners_(list.partners),
          // The 1.0005 leaves room for rounding.
          radius_(1.0005 * search.radius),
          room_(std::min(search.x.wrap(), search.y.wrap()) / 2 - radius_) {
        const double highestRow = 2.1 * radius_ / static_cast<double>(search.grid.rowsPerRadius());
        if (search.grid.rowsPerRadius() > 1 && !search.grid.folded() && room_ > highestRow) {
            tileWidth_ = std::min(widestTile * radius_, 0.7 * room_);
        }
    }

    /// The slots must lie in one row.
    void searchRow(size_t row, uint32_t begin, uint32_t end) {
        const std::vector<double>& x = search_.atoms.x;
        openWindows(row, columns_[begin]);
        while (begin < end) {
            const uint32_t first = begin;
            const size_t firstGroup = groups_.size();
            do {
                begin += groups_.emplace_back(LaneGroup{begin, groupLength(begin, end)}).count;
            } while (begin < end &&
                     std::abs(x[std::min(begin + lanes, end) - 1] - x[first]) < tileWidth_);
            collect(first, begin - 1);
            for (LaneGroup& group : std::span(groups_).subspan(firstGroup)) {
                keepNear(group);
                if (tileWidth_ == 0) {
                    candidates_.order.sort(search_.atoms, {&partners_[group.partnersBegin],
                                                           &partners_[group.partnersEnd]});
                }
            }
        }
    }

    [[nodiscard]] size_t found() const { return found_; }

private:
    static constexpr int64_t margin = Grid::columnsPerRadius + 1;

    [[nodiscard]] uint32_t firstFrom(const Window& window, int64_t column) const {
        return static_cast<uint32_t>(
            std::lower_bound(columns_ + window.rowBegin, columns_ + window.rowEnd, column) -
            columns_);
    }

    void openWindows(size_t row, int64_t column) {
        const Grid& grid = search_.grid;
        const size_t rows = grid.rowCount();
        const size_t aside = grid.rowsPerRadius();
        size_t first = row > aside ? row - aside : 0;
        windowCount_ = std::min(rows, row + aside + 1) - first;
        if (grid.rowsWrap()) {
            first = row + aside * rows - aside;
            windowCount_ = std::min(rows, 2 * aside + 1);
        }
        for (size_t i = 0; i < windowCount_; ++i) {
            const size_t other = (first + i) % rows;
            Window& window = windows_[i];
            window = {grid.rowStart(other), grid.rowStart(other + 1)};
            window.begin = window.end = firstFrom(window, column - margin);
        }
    }

    [[nodiscard]] uint32_t groupLength(uint32_t first, uint32_t end) const {
        const Atoms& atoms = search_.atoms;
        const double widest = widestGroup * search_.radius;
        if (end - first >= lanes && !search_.grid.folded() &&
            atoms.x[first + lanes - 1] - atoms.x[first] < widest - search_.radius) {
            return lanes;
        }
        uint32_t count = 1;
        while (count < lanes && first + count < end &&
               std::abs(atoms.x[first + count] - atoms.x[first]) < widest &&
               std::abs(atoms.y[first + count] - atoms.y[first]) < widest) {
            ++count;
        }
        return count;
    }

    /// Moves `slot` on to the first atom of the row whose column is at least `column`.
    void slide(uint32_t& slot, uint32_t rowEnd, int64_t column) const {
        if (column <= 0) {
            return;
        }
        // Unsigned numbers compare as signed ones once their top bits are flipped.
        const Ints top = Set(intTag, INT32_MIN);
        const auto last = static_cast<uint32_t>(std::min<int64_t>(column - 1, UINT32_MAX));
        const Ints limit = Xor(BitCast(intTag, Set(slotTag, last)), top);
        const auto passed = [&](uint32_t from) HWY_ATTR {
            const Ints columns = Xor(BitCast(intTag, LoadU(slotTag, columns_ + from)), top);
            return static_cast<uint32_t>(lanes - CountTrue(intTag, Gt(columns, limit)));
        };
        uint32_t next = slot;
        while (next + 2 * lanes <= rowEnd) {
            const uint32_t count = passed(next) + passed(next + lanes);
            next += count;
            if (count < 2 * lanes) {
                slot = next;
                return;
            }
        }
        while (next < rowEnd && columns_[next] < column) {
            ++next;
        }
        slot = next;
    }

    /// Finds the candidates for the tile between two slots.
    void collect(uint32_t first, uint32_t last) {
        const int64_t low = columns_[first] - margin;
        const int64_t high = columns_[last] + margin + 1;
        const int64_t period = search_.grid.columnPeriod();
        candidates_.count = 0;
        first_ = first;
        for (Window& window : std::span(windows_).first(windowCount_)) {
            if (period > 0 && high - low >= period) {
                addCandidates(window.rowBegin, window.rowEnd);
                continue;
            }
            slide(window.begin, window.rowEnd, low);
            slide(window.end, window.rowEnd, high);
            addCandidates(window.begin, window.end);
            if (period > 0 && low < 0) {
                addCandidates(firstFrom(window, low + period), window.rowEnd);
            } else if (period > 0 && high > period) {
                addCandidates(window.rowBegin, firstFrom(window, high - period));
            }
        }
        if (tileWidth_ > 0) {
            sortCandidates();
        }
    }

    HWY_INLINE Pack placesAlong(const FixedPointAxis& axis, Ints fixed) const {
        return difference(fixed, Set(intTag, axis.data()[first_])) * axis.unit();
    }

    void addCandidates(uint32_t begin, uint32_t end) {
        Candidates& all = candidates_;
        if (const size_t needed = all.count + (end - begin) + wideLanes;
            all.slots.size() < needed) {
            all.slots.resize(2 * needed);
            all.x.resize(2 * needed);
            all.y.resize(2 * needed);
        }
        uint32_t* const slots = &all.slots[all.count];
        float* const x = &all.x[all.count];
        float* const y = &all.y[all.count];
        const int32_t* const xs = search_.x.data() + begin;
        const int32_t* const ys = search_.y.data() + begin;
        for (uint32_t i = 0; i < end - begin; i += lanes) {
            StoreU(Iota(slotTag, begin + i), slotTag, slots + i);
            StoreU(placesAlong(search_.x, LoadU(intTag, xs + i)).raw, floatTag, x + i);
            StoreU(placesAlong(search_.y, LoadU(intTag, ys + i)).raw, floatTag, y + i);
        }
        // In a folded grid, atoms a whole number of wraps away look near.
        for (uint32_t i = 0; i < end - begin && search_.grid.folded(); ++i) {
            const Vec2 way = search_.box.separation(search_.atoms.position(first_),
                                                    search_.atoms.position(begin + i));
            if (std::max(std::abs(way.x), std::abs(way.y)) > (widestGroup + 2) * search_.radius) {
                x[i] = std::numeric_limits<float>::quiet_NaN();
            }
        }
        all.count += end - begin;
    }

    void sortCandidates() {
        Candidates& all = candidates_;
        const auto ranks = all.order.ranksOf(search_.atoms, std::span(all.slots).first(all.count));
        all.order.arrange(ranks, all.slots.data());
        all.order.arrange(ranks, all.x.data());
        all.order.arrange(ranks, all.y.data());
    }

    /// Lists the candidates within the radius of one of the group.
    void keepNear(LaneGroup& group) {
        const auto ownAlong = [&](const FixedPointAxis& axis) HWY_ATTR {
            const Ints own =
                IfThenElse(FirstN(intTag, group.count), LoadU(intTag, axis.data() + group.first),
                           Set(intTag, axis.data()[group.first]));
            return placesAlong(axis, own);
        };
        const Pack x = ownAlong(search_.x);
        const Pack y = ownAlong(search_.y);
        const auto most = [](Pack values)
                              HWY_ATTR { return GetLane(MaxOfLanes(floatTag, values.raw)); };
        // In a small periodic box, the way from the first atom to a partner may wrap where the way
        // from another does not, and then all are kept.
        const bool fits =
            AllTrue(floatTag, max(magnitude(x), magnitude(y)) < static_cast<float>(room_));
        const auto limit = static_cast<float>(fits ? radius_ * radius_ : infinity);
        if (search_.grid.rowsPerRadius() > 2) {
            // The group is so small beside the radius that its rectangle can stand for it.
            const std::array high{most(x), most(y)};
            const std::array low{-most(0.0F - x), -most(0.0F - y)};
            keepWithin(group, limit, [&](WidePack atX, WidePack atY) HWY_ATTR {
                const WidePack dx = atX - min(max(atX, low[0]), high[0]);
                const WidePack dy = atY - min(max(atY, low[1]), high[1]);
                return dx * dx + dy * dy;
            });
            return;
        }
        // |p − q|² is |p|² − 2p·q + |q|², which takes two operations for each atom q.
        std::array<std::array<float, lanes>, 3> own;
        StoreU((x * -2.0F).raw, floatTag, own[0].data());
        StoreU((y * -2.0F).raw, floatTag, own[1].data());
        StoreU((x * x + y * y).raw, floatTag, own[2].data());
        keepWithin(group, limit, [&](WidePack atX, WidePack atY) HWY_ATTR {
            WidePack nearest = static_cast<float>(infinity);
            for (size_t i = 0; i < lanes; ++i) {
                nearest = min(nearest,
                              roughMulAdd(atX, own[0][i], roughMulAdd(atY, own[1][i], own[2][i])));
            }
            return roughMulAdd(atX, atX, roughMulAdd(atY, atY, nearest));
        });
    }

    /// Which strangers a list holds changes no result, so this need not round alike everywhere.
    static HWY_INLINE WidePack roughMulAdd(WidePack a, WidePack b, WidePack c) {
        return MulAdd(a.raw, b.raw, c.raw);
    }

    template <class DistanceSquared>
    HWY_INLINE void keepWithin(LaneGroup& group, float limit, const DistanceSquared& squaredTo) {
        const size_t count = candidates_.count;
        if (const size_t needed = found_ + count + wideLanes; partners_.size() < needed) {
            partners_.resize(needed);
        }
        const float* const x = candidates_.x.data();
        const float* const y = candidates_.y.data();
        const uint32_t* const slots = candidates_.slots.data();
        uint32_t* next = &partners_[found_];
        const auto keep = [&](size_t i, WideMask listed) HWY_ATTR {
            const Chosen near(
                both(listed, squaredTo(LoadU(wideTag, x + i), LoadU(wideTag, y + i)) < limit));
            near.store(LoadU(wideSlotTag, slots + i), next);
            next += near.count();
        };
        size_t i = 0;
        for (; i + wideLanes <= count; i += wideLanes) {
            keep(i, FirstN(wideTag, wideLanes));
        }
        keep(i, FirstN(wideTag, count - i));
        group.partnersBegin = static_cast<uint32_t>(found_);
        found_ = static_cast<size_t>(next - partners_.data());
        group.partnersEnd = static_cast<uint32_t>(found_);
    }

    const PartnerSearch& search_;
    const uint32_t* columns_;
    std::vector<LaneGroup>& groups_;
    Candidates& candidates_;
    std::vector<uint32_t>& partners_;
    double radius_;
    /// How far a tile's atoms may lie from its first, before a way to a partner can wrap.
    double room_;
    /// 0 where each group is a tile, and sorts only the candidates that it keeps.
    double tileWidth_ = 0;
    /// The first slot of the present tile.
    uint32_t first_ = 0;
    size_t found_ = 0;
    std::array<Window, 2 * Grid::mostRowsPerRadius + 1> windows_;
    size_t windowCount_ = 0;
};

} // namespace

void searchBlock(const PartnerSearch& search, Block block, BlockList& list) {
    thread_local Candidates candidates;
    list.groups.clear();
    Searcher searcher(search, list, candidates);
    for (auto slot = static_cast<uint32_t>(block.begin); slot < block.end;) {
        const size_t row = search.grid.rowOf(slot);
        const uint32_t end =
            std::min(search.grid.rowStart(row + 1), static_cast<uint32_t>(block.end));
        searcher.searchRow(row, slot, end);
        slot = end;
    }
    const size_t found = searcher.found();
    list.partners.resize(found);
    list.partners.resize(found + maxLanes);
    // The lists are much of a large scene's memory.
    if (list.partners.capacity() > found + found / 3 + 2 * candidates.slots.size()) {
        std::vector<uint32_t> snug;
        snug.reserve(found + found / 8 + candidates.slots.size());
        snug = list.partners;
        list.partners.swap(snug);
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(searchBlock);

void findPartners(const PartnerSearch& search, Block block, BlockList& list) {
    HWY_DYNAMIC_DISPATCH(searchBlock)(search, block, list);
}

} // namespace atomarium
#endif
