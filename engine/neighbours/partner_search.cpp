#include "engine/neighbours/partner_search.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/neighbours/partner_search.cpp"
#include <hwy/foreach_target.h>

#include "engine/neighbours/pack-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {
namespace {

/// A group spans at most this many search radii. That keeps all its partners well within half a
/// fixed-point wrap of all its atoms.
constexpr double widestGroup = 16;
/// Up to here, counting each partner's place beats sorting.
constexpr size_t longestCountedList = 256;

/// A stretch of one row that slides along as the groups do.
struct Window {
    uint32_t rowBegin = 0;
    uint32_t rowEnd = 0;
    uint32_t begin = 0;
    uint32_t end = 0;
};

class Searcher {
public:
    Searcher(const PartnerSearch& search, BlockList& list, std::vector<uint32_t>& found)
        : search_(search), columns_(search.grid.columns().data()), list_(list), found_(found) {}

    /// The slots must lie in one row.
    void searchRow(size_t row, uint32_t begin, uint32_t end) {
        openWindows(row, columns_[begin]);
        while (begin < end) {
            Group group{begin, groupLength(begin, end)};
            collect(group);
            if (search_.grid.folded()) {
                dropDistant(group);
            }
            group.partnersBegin = static_cast<uint32_t>(list_.partners.size());
            appendInIdOrder();
            group.partnersEnd = static_cast<uint32_t>(list_.partners.size());
            list_.groups.push_back(group);
            begin += group.count;
        }
    }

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
        size_t first = row > 0 ? row - 1 : 0;
        windowCount_ = std::min(rows, row + 2) - first;
        if (grid.rowsWrap()) {
            first = row + rows - 1;
            windowCount_ = std::min<size_t>(rows, 3);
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
        uint32_t next = slot;
        while (next < rowEnd && columns_[next] < column) {
            ++next;
        }
        slot = next;
    }

    void collect(const Group& group) {
        const int64_t low = columns_[group.first] - margin;
        const int64_t high = columns_[group.first + group.count - 1] + margin + 1;
        const int64_t period = search_.grid.columnPeriod();
        foundCount_ = 0;
        for (Window& window : std::span(windows_).first(windowCount_)) {
            if (period > 0 && high - low >= period) {
                keepNear(group, window.rowBegin, window.rowEnd);
                continue;
            }
            slide(window.begin, window.rowEnd, low);
            slide(window.end, window.rowEnd, high);
            keepNear(group, window.begin, window.end);
            if (period > 0 && low < 0) {
                keepNear(group, firstFrom(window, low + period), window.rowEnd);
            } else if (period > 0 && high > period) {
                keepNear(group, window.rowBegin, firstFrom(window, high - period));
            }
        }
    }

    /// Adds those of the slots `begin`…`end` that are within the radius of one of the group.
    void keepNear(const Group& group, uint32_t begin, uint32_t end) {
        if (const size_t room = foundCount_ + (end - begin) + lanes; found_.size() < room) {
            found_.resize(2 * room);
        }
        const int32_t* const xs = search_.x.data();
        const int32_t* const ys = search_.y.data();
        const Pack unitX = search_.x.unit();
        const Pack unitY = search_.y.unit();
        const auto radiusSquared = static_cast<float>(search_.radius * search_.radius);
        for (uint32_t slot = begin; slot < end; slot += lanes) {
            const Ints x = LoadU(intTag, xs + slot);
            const Ints y = LoadU(intTag, ys + slot);
            Pack nearest = radiusSquared;
            for (uint32_t own = group.first; own < group.first + group.count; ++own) {
                const Pack dx = difference(x, Set(intTag, xs[own])) * unitX;
                const Pack dy = difference(y, Set(intTag, ys[own])) * unitY;
                nearest = min(nearest, mulAdd(dx, dx, dy * dy));
            }
            const Mask near = And(nearest < radiusSquared, FirstN(floatTag, end - slot));
            foundCount_ += CompressStore(Iota(slotTag, slot), RebindMask(slotTag, near), slotTag,
                                         &found_[foundCount_]);
        }
    }

    /// In a folded grid, atoms a whole number of wraps away look near.
    void dropDistant(const Group& group) {
        const Atoms& atoms = search_.atoms;
        const double furthest = (widestGroup + 2) * search_.radius;
        const auto isDistant = [&](uint32_t slot) {
            const Vec2 way =
                search_.box.separation(atoms.position(group.first), atoms.position(slot));
            return std::max(std::abs(way.x), std::abs(way.y)) > furthest;
        };
        uint32_t* const begin = found_.data();
        foundCount_ =
            static_cast<size_t>(std::remove_if(begin, begin + foundCount_, isDistant) - begin);
    }

    void appendInIdOrder() {
        const size_t count = foundCount_;
        const uint32_t* const rank = search_.atoms.rank.data();
        const uint32_t* const found = found_.data();
        list_.partners.resize(list_.partners.size() + count);
        uint32_t* const sorted = list_.partners.data() + list_.partners.size() - count;
        if (count > longestCountedList) {
            std::copy_n(found, count, sorted);
            std::sort(sorted, sorted + count,
                      [&](uint32_t a, uint32_t b) { return rank[a] < rank[b]; });
            return;
        }

        // A partner's place is the number of partners with a lower rank.
        std::array<int32_t, longestCountedList + 2 * lanes> ranks;
        std::array<int32_t, longestCountedList + 2 * lanes> places;
        for (size_t i = 0; i < count; ++i) {
            ranks[i] = static_cast<int32_t>(rank[found[i]]);
        }
        std::fill_n(&ranks[count], 2 * lanes, 0);
        for (size_t i = 0; i < count; i += 2 * lanes) {
            const Ints first = LoadU(intTag, &ranks[i]);
            const Ints second = LoadU(intTag, &ranks[i + lanes]);
            Ints firstPlace = Zero(intTag);
            Ints secondPlace = Zero(intTag);
            for (size_t j = 0; j < count; ++j) {
                const Ints other = Set(intTag, ranks[j]);
                firstPlace -= hn::ShiftRight<31>(other - first);
                secondPlace -= hn::ShiftRight<31>(other - second);
            }
            StoreU(firstPlace, intTag, &places[i]);
            StoreU(secondPlace, intTag, &places[i + lanes]);
        }
        for (size_t i = 0; i < count; ++i) {
            sorted[places[i]] = found[i];
        }
    }

    const PartnerSearch& search_;
    const uint32_t* columns_;
    BlockList& list_;
    std::vector<uint32_t>& found_;
    size_t foundCount_ = 0;
    std::array<Window, 3> windows_;
    size_t windowCount_ = 0;
};

} // namespace

void searchBlock(const PartnerSearch& search, Block block, BlockList& list) {
    thread_local std::vector<uint32_t> found;
    list.groups.clear();
    list.partners.clear();
    Searcher searcher(search, list, found);
    for (auto slot = static_cast<uint32_t>(block.begin); slot < block.end;) {
        const size_t row = search.grid.rowOf(slot);
        const uint32_t end =
            std::min(search.grid.rowStart(row + 1), static_cast<uint32_t>(block.end));
        searcher.searchRow(row, slot, end);
        slot = end;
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
