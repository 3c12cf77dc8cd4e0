#pragma once

#include "engine/physics/exclusions.h"
#include "engine/physics/neighbours/fixed_point.h"
#include "engine/physics/neighbours/grid.h"

namespace atomarium {

/// Atoms in consecutive slots that share a vector, one to a lane.
struct LaneGroup {
    uint32_t first = 0;
    uint32_t count = 0;
    /// The group's stretch of BlockList::partners.
    uint32_t partnersBegin = 0;
    uint32_t partnersEnd = 0;
};

/// The groups of one block, and the slots of the atoms near each.
struct BlockList {
    std::vector<LaneGroup> groups;
    /// Ends with a vector's worth of valid slots, so that loops may read ahead.
    std::vector<uint32_t> partners;
    /// For each partner, a bit for each lane whose atom lies too few links from it to feel it.
    /// Empty unless the list is sieved.
    std::vector<uint8_t> excludedLanes;

    [[nodiscard]] std::span<const uint32_t> partnersOf(const LaneGroup& group) const {
        return {partners.data() + group.partnersBegin, partners.data() + group.partnersEnd};
    }
};

/// For each group of atoms, every atom within reach of one of them, the group's own included.
///
/// Partners stand in id order. A partner out of reach adds exactly 0 to a sum, so each atom's
/// force has the bits of a loop over all atoms in id order. It does not depend on the grid, on
/// the threads, or on when the list was built.
class NeighbourList {
public:
    /// With a reach of 0 it has no groups, and costs nothing. Coordinates are rounded to a share of
    /// the reach, so a `vast` one is cut to about the size of the cloud of atoms, which loses no
    /// pair.
    NeighbourList(const Box& box, double reach, int threads, bool vast = false);

    /// From the next build on, fills in `excludedLanes` for atoms up to `depth` links apart.
    /// `links` must outlive the list.
    void sieve(const LinkTable& links, size_t depth);
    [[nodiscard]] bool isSieved() const { return links_ != nullptr; }

    /// Gives the atoms new slots. Throws BlowUp for a position that is out of bounds.
    void rebuild(Atoms& atoms);
    /// Takes in a block's new positions. Returns false if the list must be rebuilt.
    bool follow(const Atoms& atoms, Block block);
    /// Ends a move. Rebuilds the list if it is `stale`, or if a new one would serve better.
    void renew(Atoms& atoms, bool stale);

    // Between two builds, single atoms can be patched in and out. `finishPatches` must follow.

    /// Whether patching is quicker than a new build.
    [[nodiscard]] bool isWorthPatching(const Atoms& atoms, size_t births, size_t deaths) const;
    /// Takes in the atom that has just been added.
    void addLast(const Atoms& atoms);
    /// Removes an atom from the list and from `atoms`.
    void remove(Atoms& atoms, uint32_t slot);
    /// Notes that the force on an atom, or on all near it, may have changed.
    void touch(uint32_t slot);
    void touchPartnersOf(uint32_t slot);
    /// Call for each atom of a link, after it is added or before it is removed.
    void touchLinkedTo(const Atoms& atoms, uint32_t row);
    void finishPatches(const Atoms& atoms);

    /// Whether the list has been built anew since the last move ended, so that no force is valid.
    [[nodiscard]] bool isFresh() const { return fresh_; }
    /// Otherwise, the first slots of the groups whose forces the patches since then have changed.
    [[nodiscard]] std::span<const uint32_t> touched() const { return touched_; }

    /// Visits every atom within any `distance` of a point, some that lie a little further, and
    /// some twice. The reach must not be 0.
    void forEachAtomAround(Vec2 point, double distance, FunctionRef<void(uint32_t)> visit) const;

    [[nodiscard]] const BlockList& listAt(size_t slot) const { return blocks_[slot / blockSize]; }
    [[nodiscard]] const LaneGroup& groupAt(size_t slot) const {
        return listAt(slot).groups[groupOf_[slot]];
    }
    [[nodiscard]] const BlockList& of(Block block) const { return blocks_[block.index]; }
    /// The partners of the group that holds `slot`.
    [[nodiscard]] std::span<const uint32_t> partnersOf(size_t slot) const {
        return listAt(slot).partnersOf(groupAt(slot));
    }
    [[nodiscard]] const FixedPointAxis& x() const { return x_; }
    [[nodiscard]] const FixedPointAxis& y() const { return y_; }

private:
    [[nodiscard]] double reachFor(const Atoms& atoms) const;
    void setReach(double reach);
    [[nodiscard]] double searchRadius() const;
    [[nodiscard]] double longestMove(const Atoms& atoms) const;
    void rejectCrowding(const Atoms& atoms) const;
    void markExcluded(const Atoms& atoms, BlockList& list, const LaneGroup& group) const;
    [[nodiscard]] Vec2 anchorOf(uint32_t slot) const {
        return {x_.anchorOf(slot), y_.anchorOf(slot)};
    }
    void forEachAnchorNear(Vec2 point, double distance, FunctionRef<void(uint32_t)> visit) const;
    void enlist(const Atoms& atoms, uint32_t slot);
    void unlist(uint32_t slot);
    void startGroupAt(uint32_t slot);

    Box box_;
    double fullReach_;
    bool vast_;
    double reach_;
    /// The list reaches this much further than needed, and lasts until an atom has moved half.
    double skin_;
    int64_t movesSinceBuild_ = 0;
    /// How long the last list was.
    double entriesPerAtom_ = 0;
    int threads_;
    const LinkTable* links_ = nullptr;
    size_t exclusionDepth_ = 0;
    FixedPointAxis x_;
    FixedPointAxis y_;
    Grid grid_;
    std::vector<BlockList> blocks_;
    std::vector<uint16_t> groupOf_;

    /// The most columns of the grid between the first and the last atom of a group, as it was
    /// built.
    int64_t widestGroup_ = 0;
    size_t patches_ = 0;
    std::vector<uint32_t> touched_;
    bool fresh_ = true;
};

} // namespace atomarium
