#include "engine/physics/neighbours/neighbour_list.h"

#include "engine/physics/neighbours/partner_search.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <atomic>

namespace atomarium {
namespace {

constexpr double skinPerReach = 0.22;
constexpr Range skinsPerReach{0.02, 0.3};
constexpr int longestPlannedLife = 32;
/// Covers the rounding of the kernels' single-precision distances.
constexpr double roundingMargin = 1.0001;

/// The skin that makes a move cheapest, as a share of the reach. The fastest atom goes so far in a
/// move. A thick skin lets strangers into the list, and a thin one needs many builds.
double bestSkin(double stride, double entriesPerAtom) {
    const double stepsPerBuild = 0.45 + 22 / std::max(1.0, entriesPerAtom);
    double best = skinsPerReach.low;
    double lowestCost = infinity;
    for (int life = 1; life <= longestPlannedLife; ++life) {
        // The fastest atom of the next list may be faster still.
        const double skin = std::max(skinsPerReach.low, 2.2 * stride * (life - 1));
        const double cost = (1 + skin) * (1 + 0.6 * skin) + stepsPerBuild / life;
        if (skin <= skinsPerReach.high && cost < lowestCost) {
            lowestCost = cost;
            best = skin;
        }
    }
    return best;
}

/// A group meets fewest strangers when it is about as high as it is wide.
size_t bestRowsPerRadius(double entriesPerAtom) {
    return static_cast<size_t>(
        std::clamp<double>(std::round(std::sqrt(entriesPerAtom) / 2), 1, Grid::mostRowsPerRadius));
}

size_t mostEntries(const Atoms& atoms) {
    return std::max(limits::partners, 64 * atoms.count);
}

[[noreturn]] void rejectPartners(size_t partners, double reach, const Atoms& atoms) {
    throw InputError(Text::tr("Each atom has about {0} others within the reach of {1:.6g}, which "
                              "is too many for {2} atoms. Shorten the reach, or spread the atoms "
                              "out."),
                     partners, reach, atoms.count);
}

} // namespace

NeighbourList::NeighbourList(const Box& box, double reach, int threads, bool vast)
    : box_(box), fullReach_(reach), vast_(vast), reach_(reach), skin_(skinPerReach * reach),
      threads_(threads), x_(reach, box.x().period()), y_(reach, box.y().period()) {}

double NeighbourList::reachFor(const Atoms& atoms) const {
    if (!vast_) {
        return fullReach_;
    }
    Bounds cloud;
    for (size_t i = 0; i < atoms.count; ++i) {
        cloud.include(atoms.position(i));
    }
    // A power of two changes seldom, and depends on nothing but the present positions.
    const double across = std::max(1e-6, length(cloud.size()));
    return std::min(fullReach_, maths::exp2(std::ceil(maths::log2(across))));
}

void NeighbourList::setReach(double reach) {
    reach_ = reach;
    skin_ = skinPerReach * reach;
    x_ = {reach, box_.x().period()};
    y_ = {reach, box_.y().period()};
}

double NeighbourList::searchRadius() const {
    return (reach_ + skin_) * roundingMargin;
}

void NeighbourList::sieve(const LinkTable& links, size_t depth) {
    links_ = &links;
    exclusionDepth_ = depth;
}

// Counts the partners of a sample of the atoms, before any memory is taken for them. A group lists
// at least the partners of any one of its atoms, so the list would be longer still.
void NeighbourList::rejectCrowding(const Atoms& atoms) const {
    constexpr size_t stride = 4096;
    const double radius = searchRadius();
    size_t entries = 0;
    for (size_t slot = stride - 1; slot < atoms.count; slot += stride) {
        const Vec2 place = atoms.position(slot);
        size_t near = 0;
        grid_.forEachStretchNear(place, radius, [&](uint32_t begin, uint32_t end) {
            for (uint32_t other = begin; other < end; ++other) {
                const Vec2 way = box_.separation(place, atoms.position(other));
                near += dot(way, way) < radius * radius ? 1 : 0;
            }
        });
        entries += near * stride / maxLanes;
        if (entries > mostEntries(atoms)) {
            rejectPartners(near, fullReach_, atoms);
        }
    }
}

void NeighbourList::markExcluded(const Atoms& atoms, BlockList& list,
                                 const LaneGroup& group) const {
    if (exclusionDepth_ == 0) {
        return;
    }
    thread_local LinkWalk walk;
    for (uint32_t lane = 0; lane < group.count; ++lane) {
        walk.mark(*links_, atoms.rowOf[group.first + lane], exclusionDepth_,
                  static_cast<uint8_t>(1U << lane));
    }
    for (size_t i = group.partnersBegin; i < group.partnersEnd; ++i) {
        list.excludedLanes[i] = walk.bitsOf(atoms.rowOf[list.partners[i]]);
    }
    walk.clear();
}

void NeighbourList::rebuild(Atoms& atoms) {
    if (const double reach = reachFor(atoms); reach != reach_) {
        setReach(reach);
    }
    movesSinceBuild_ = 0;
    touched_.clear();
    patches_ = 0;
    fresh_ = true;
    blocks_.resize(blockCount(atoms.count));
    if (reach_ == 0) {
        return;
    }
    const double radius = searchRadius();
    grid_.sort(atoms, box_, radius, bestRowsPerRadius(entriesPerAtom_), threads_);
    rejectCrowding(atoms);
    x_.resize(atoms.count);
    y_.resize(atoms.count);
    forEachBlock(threads_, atoms.count, [&](Block block) {
        x_.anchor(atoms.x, block);
        y_.anchor(atoms.y, block);
    });

    groupOf_.resize(atoms.count);
    const PartnerSearch search{atoms, box_, grid_, x_, y_, radius};
    std::atomic<size_t> entries = 0;
    std::vector<uint32_t> widest(blocks_.size() + 1);
    forEachBlock(threads_, atoms.count, [&](Block block) {
        BlockList& list = blocks_[block.index];
        findPartners(search, block, list);
        entries += list.partners.size();
        if (entries > mostEntries(atoms)) {
            rejectPartners(list.partners.size() / list.groups.size(), fullReach_, atoms);
        }
        list.excludedLanes.assign(isSieved() ? list.partners.size() : 0, 0);
        uint32_t width = 0;
        for (size_t i = 0; i < list.groups.size(); ++i) {
            const auto columns =
                grid_.columns().subspan(list.groups[i].first, list.groups[i].count);
            width = std::max(width, columns.back() - columns.front());
            std::fill_n(&groupOf_[list.groups[i].first], list.groups[i].count,
                        static_cast<uint16_t>(i));
            markExcluded(atoms, list, list.groups[i]);
        }
        widest[block.index] = width;
    });
    widestGroup_ = std::ranges::max(widest);
    entriesPerAtom_ =
        static_cast<double>(entries) / std::max(1.0, static_cast<double>(atoms.count));
}

double NeighbourList::longestMove(const Atoms& atoms) const {
    std::vector<double> longest(blocks_.size() + 1);
    forEachBlock(threads_, atoms.count, [&](Block block) {
        longest[block.index] = longestWayFromAnchors(x_, y_, atoms, block);
    });
    return std::ranges::max(longest);
}

void NeighbourList::renew(Atoms& atoms, bool stale) {
    const auto lifetime = static_cast<double>(++movesSinceBuild_);
    const bool wasteful =
        (lifetime > 1.5 * longestPlannedLife && skin_ > 2 * skinsPerReach.low * reach_) ||
        bestRowsPerRadius(entriesPerAtom_) > grid_.rowsPerRadius() + 1;
    if (stale || wasteful || reachFor(atoms) != reach_) {
        if (reach_ > 0) {
            skin_ = reach_ * bestSkin(longestMove(atoms) / lifetime / reach_, entriesPerAtom_);
        }
        rebuild(atoms);
    }
    touched_.clear();
    fresh_ = false;
}

bool NeighbourList::follow(const Atoms& atoms, Block block) {
    return reach_ == 0 || followPositions(x_, y_, atoms, block, skin_ / 2);
}

} // namespace atomarium
