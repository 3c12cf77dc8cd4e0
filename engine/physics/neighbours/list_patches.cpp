// The part of NeighbourList that takes single atoms in and out between two builds. It keeps the
// list's one rule: two atoms whose anchors lie within the search radius are each other's partners.

#include "engine/physics/neighbours/neighbour_list.h"

#include <algorithm>

namespace atomarium {
namespace {

template <class T>
void replaceEntries(std::vector<T>& entries, size_t at, size_t dropped, std::span<const T> added) {
    const auto place = entries.begin() + static_cast<ptrdiff_t>(at);
    entries.insert(entries.erase(place, place + static_cast<ptrdiff_t>(dropped)), added.begin(),
                   added.end());
}

/// With no early exit, the compiler can use vectors. Most lists do not hold it.
bool holdsSlot(std::span<const uint32_t> partners, uint32_t slot) {
    uint32_t matches = 0;
    for (const uint32_t partner : partners) {
        matches += partner == slot ? 1 : 0;
    }
    return matches > 0;
}

/// Replaces some of one group's partners, which begin at the entry `at` of the whole block.
void replacePartners(BlockList& list, size_t group, size_t at, size_t dropped,
                     std::span<const uint32_t> added) {
    replaceEntries(list.partners, at, dropped, added);
    if (!list.excludedLanes.empty()) {
        replaceEntries<uint8_t>(list.excludedLanes, at, dropped,
                                std::vector<uint8_t>(added.size()));
    }
    const auto growth = static_cast<uint32_t>(added.size() - dropped);
    list.groups[group].partnersEnd += growth;
    for (LaneGroup& later : std::span(list.groups).subspan(group + 1)) {
        later.partnersBegin += growth;
        later.partnersEnd += growth;
    }
}

} // namespace

bool NeighbourList::isWorthPatching(const Atoms& atoms, size_t births, size_t deaths) const {
    // A birth costs as much as building the list for about 30 atoms, and a death several times
    // that. Each leaves vectors half empty until the next build.
    return reach_ == 0 || (!vast_ && births + 5 * deaths <= atoms.count / 32 &&
                           patches_ + births + deaths <= atoms.count / 8);
}

void NeighbourList::forEachAnchorNear(Vec2 point, double distance,
                                      FunctionRef<void(uint32_t)> visit) const {
    const auto visitIfNear = [&](uint32_t slot) {
        const Vec2 way = box_.separation(point, anchorOf(slot));
        if (dot(way, way) <= distance * distance) {
            visit(slot);
        }
    };
    const auto count = static_cast<uint32_t>(groupOf_.size());
    grid_.forEachStretchNear(point, distance, [&](uint32_t begin, uint32_t end) {
        for (uint32_t slot = begin; slot < std::min(end, count); ++slot) {
            visitIfNear(slot);
        }
    });
}

void NeighbourList::forEachAtomAround(Vec2 point, double distance,
                                      FunctionRef<void(uint32_t)> visit) const {
    forEachAnchorNear(point, 1.0001 * distance + skin_ / 2, visit);
}

void NeighbourList::addLast(const Atoms& atoms) {
    blocks_.resize(blockCount(atoms.count));
    if (reach_ == 0) {
        return;
    }
    const auto slot = static_cast<uint32_t>(atoms.count - 1);
    BlockList& list = blocks_.back();
    if (list.groups.empty()) {
        list.partners.assign(maxLanes, 0);
        list.excludedLanes.assign(isSieved() ? maxLanes : 0, 0);
    }
    const uint32_t end = list.groups.empty() ? 0 : list.groups.back().partnersEnd;
    groupOf_.push_back(static_cast<uint16_t>(list.groups.size()));
    list.groups.push_back({slot, 1, end, end});
    x_.resize(atoms.count);
    y_.resize(atoms.count);
    enlist(atoms, slot);
    ++patches_;
}

void NeighbourList::remove(Atoms& atoms, uint32_t slot) {
    const auto last = static_cast<uint32_t>(atoms.count - 1);
    if (reach_ > 0) {
        unlist(slot);
        if (slot != last) {
            unlist(last);
        }
        blocks_.back().groups.pop_back();
        groupOf_.pop_back();
    }
    atoms.remove(slot);
    blocks_.resize(blockCount(atoms.count));
    if (reach_ > 0 && slot != last) {
        enlist(atoms, slot);
    }
    ++patches_;
}

/// The atom must be alone in its group, and nobody's partner.
void NeighbourList::enlist(const Atoms& atoms, uint32_t slot) {
    x_.anchor(atoms.x, {.begin = slot, .end = slot + size_t{1}});
    y_.anchor(atoms.y, {.begin = slot, .end = slot + size_t{1}});
    grid_.addStray(anchorOf(slot), slot);
    const auto rowOf = [&](uint32_t one) { return atoms.rowOf[one]; };
    std::vector<uint32_t> near;
    forEachAnchorNear(atoms.position(slot), searchRadius(),
                      [&](uint32_t other) { near.push_back(other); });
    std::ranges::sort(near, {}, rowOf);
    near.erase(std::unique(near.begin(), near.end()), near.end());

    BlockList& own = blocks_[slot / blockSize];
    replacePartners(own, groupOf_[slot], own.groups[groupOf_[slot]].partnersBegin, 0, near);
    for (const uint32_t other : near) {
        const std::span<const uint32_t> partners = partnersOf(other);
        const auto place = std::ranges::lower_bound(partners, rowOf(slot), {}, rowOf);
        if (place == partners.end() || *place != slot) {
            BlockList& list = blocks_[other / blockSize];
            replacePartners(list, groupOf_[other],
                            static_cast<size_t>(std::to_address(place) - list.partners.data()), 0,
                            std::span(&slot, 1));
            touch(other);
        }
    }
    touch(slot);
}

/// Leaves the atom alone in a group without partners, and nobody's partner.
void NeighbourList::unlist(uint32_t slot) {
    startGroupAt(slot);
    startGroupAt(slot + 1);
    BlockList& own = blocks_[slot / blockSize];
    replacePartners(own, groupOf_[slot], own.groups[groupOf_[slot]].partnersBegin,
                    partnersOf(slot).size(), {});
    grid_.removeStray(anchorOf(slot), slot);

    // Returns the slot after the group.
    const auto dropFromGroupOf = [&](uint32_t other) {
        BlockList& list = blocks_[other / blockSize];
        const LaneGroup& group = list.groups[groupOf_[other]];
        const std::span<const uint32_t> partners = list.partnersOf(group);
        if (holdsSlot(partners, slot)) {
            const auto found = std::ranges::find(partners, slot);
            replacePartners(list, groupOf_[other],
                            static_cast<size_t>(std::to_address(found) - list.partners.data()), 1,
                            {});
            touch(other);
        }
        return group.first + group.count;
    };
    // A group may list an atom that is near none of its own, but only from the stretch of the
    // grid that its search went through.
    const auto count = static_cast<uint32_t>(groupOf_.size());
    const int64_t aside = widestGroup_ + Grid::columnsPerRadius + 2;
    grid_.forEachStretchBeside(anchorOf(slot), aside, [&](uint32_t begin, uint32_t end) {
        while (begin < std::min(end, count)) {
            begin = dropFromGroupOf(begin);
        }
    });
}

/// Splits the group that holds `slot`, unless it starts there. Both parts keep all its partners.
void NeighbourList::startGroupAt(uint32_t slot) {
    if (slot == groupOf_.size()) {
        return;
    }
    BlockList& list = blocks_[slot / blockSize];
    const size_t index = groupOf_[slot];
    const LaneGroup whole = list.groups[index];
    if (whole.first == slot) {
        return;
    }
    const std::span<const uint32_t> shared = list.partnersOf(whole);
    const std::vector<uint32_t> partners(shared.begin(), shared.end());
    list.groups[index].count = slot - whole.first;
    list.groups.insert(
        list.groups.begin() + static_cast<ptrdiff_t>(index + 1),
        {slot, whole.first + whole.count - slot, whole.partnersEnd, whole.partnersEnd});
    replacePartners(list, index + 1, whole.partnersEnd, 0, partners);
    const uint32_t end = list.groups.back().first + list.groups.back().count;
    for (uint32_t later = slot; later < end; ++later) {
        ++groupOf_[later];
    }
    touch(whole.first);
    touch(slot);
}

void NeighbourList::touch(uint32_t slot) {
    if (reach_ > 0) {
        touched_.push_back(slot);
    }
}

void NeighbourList::touchPartnersOf(uint32_t slot) {
    if (reach_ == 0) {
        return;
    }
    // Most of the group's partners lie beyond the reach of this one atom.
    const auto apart = [slot](const FixedPointAxis& axis, uint32_t other) {
        const auto steps = static_cast<int32_t>(static_cast<uint32_t>(axis.data()[other]) -
                                                static_cast<uint32_t>(axis.data()[slot]));
        return static_cast<double>(steps) * axis.unit();
    };
    const double limit = 1.001 * reach_;
    for (const uint32_t partner : partnersOf(slot)) {
        if (const Vec2 way{apart(x_, partner), apart(y_, partner)}; dot(way, way) < limit * limit) {
            touched_.push_back(partner);
        }
    }
}

void NeighbourList::touchLinkedTo(const Atoms& atoms, uint32_t row) {
    if (exclusionDepth_ == 0) {
        return;
    }
    thread_local LinkWalk walk;
    walk.mark(*links_, row, exclusionDepth_ - 1);
    for (const uint32_t linked : walk.marked()) {
        touch(atoms.slotOf[linked]);
    }
    walk.clear();
}

void NeighbourList::finishPatches(const Atoms& atoms) {
    std::erase_if(touched_, [&](uint32_t slot) { return slot >= atoms.count; });
    for (uint32_t& slot : touched_) {
        slot = groupAt(slot).first;
    }
    std::ranges::sort(touched_);
    touched_.erase(std::unique(touched_.begin(), touched_.end()), touched_.end());
    for (const uint32_t slot : touched_) {
        markExcluded(atoms, blocks_[slot / blockSize], groupAt(slot));
    }
}

} // namespace atomarium
