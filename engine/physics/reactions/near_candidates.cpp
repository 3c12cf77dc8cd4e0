#include "engine/physics/reactions/near_candidates.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/physics/reactions/near_candidates.cpp"
#include <hwy/foreach_target.h>

#include "engine/physics/neighbours/pack-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

// Plain loops, which the compiler vectorises once for each instruction set.
void drawForBlock(const Atoms& atoms, Block block, Luck luck,
                  const uint32_t* HWY_RESTRICT rolesByRow, uint32_t* HWY_RESTRICT drawn,
                  uint32_t* HWY_RESTRICT roles) {
    const AtomId* const ids = atoms.id.data();
    const uint32_t* const rows = atoms.rowOf.data();
    for (size_t slot = block.begin; slot < block.end; ++slot) {
        drawn[slot] = luck.of(ids[slot]);
    }
    for (size_t slot = block.begin; slot < block.end; ++slot) {
        roles[slot] = rolesByRow[rows[slot]];
    }
}

void findEnergiesOfBlock(const Atoms& atoms, Block block, float* HWY_RESTRICT energies) {
    const double* const vx = atoms.vx.data();
    const double* const vy = atoms.vy.data();
    const float* const mobility = atoms.mobility.data();
    for (size_t slot = block.begin; slot < block.end; ++slot) {
        energies[slot] = static_cast<float>(atoms.mass(slot));
    }
    for (size_t slot = block.begin; slot < block.end; ++slot) {
        const auto square = static_cast<float>(vx[slot] * vx[slot] + vy[slot] * vy[slot]);
        // A driven atom pushes as if its mass had no end.
        const float driven = square > 0 ? std::numeric_limits<float>::infinity() : 0;
        energies[slot] = mobility[slot] == 0 ? driven : energies[slot] * square / 2;
    }
}

/// Leaves in `kept` the partners that come after the group's first slot.
HWY_INLINE std::span<uint32_t> laterPartners(std::span<const uint32_t> partners,
                                             const LaneGroup& group, uint32_t* kept) {
    const Ints first = Set(intTag, static_cast<int32_t>(group.first));
    size_t count = 0;
    for (size_t i = 0; i < partners.size(); i += lanes) {
        const auto slots = LoadU(slotTag, &partners[i]);
        const Mask later = And(FirstN(floatTag, partners.size() - i),
                               RebindMask(floatTag, Gt(BitCast(intTag, slots), first)));
        count += storeChosen(slots, later, kept + count);
    }
    return {kept, count};
}

/// Without a branch, which would often be guessed wrong.
template <class Test>
HWY_INLINE std::span<uint32_t> partnersThatPass(std::span<uint32_t> partners, const Test& passes) {
    size_t count = 0;
    for (const uint32_t partner : partners) {
        partners[count] = partner;
        count += passes(partner) ? 1 : 0;
    }
    return partners.first(count);
}

/// Drops most of the partners that fail with every atom of the group, by the cheapest test that
/// suits the roles that it wants.
HWY_INLINE std::span<uint32_t> promisingPartners(std::span<uint32_t> partners,
                                                 const LaneGroup& group,
                                                 const CandidateSieve& sieve, uint32_t wanted) {
    if ((wanted & sieve.likelyRoles) == 0) {
        const uint32_t* const lucks = sieve.luck;
        const auto luck = LoadU(slotTag, lucks + group.first);
        const auto rareLimit = Set(slotTag, sieve.rareLimit);
        partners = partnersThatPass(partners, [&](uint32_t partner) HWY_ATTR {
            return !AllFalse(slotTag, Lt(Mul(luck, Set(slotTag, lucks[partner])), rareLimit));
        });
    } else if ((wanted & ~sieve.barredRoles) == 0) {
        // Two atoms cannot approach with more energy than they have.
        const float* const energies = sieve.kineticEnergies;
        float most = 0;
        for (uint32_t lane = 0; lane < group.count; ++lane) {
            most = std::max(most, energies[group.first + lane]);
        }
        const float needed = static_cast<float>(0.99 * sieve.barrier) - most;
        partners = partnersThatPass(partners,
                                    [&](uint32_t partner) { return energies[partner] >= needed; });
    }
    const uint32_t* const roles = sieve.roles;
    return partnersThatPass(partners,
                            [&](uint32_t partner) { return (roles[partner] & wanted) != 0; });
}

/// Tells which atoms of a group may approach a partner hard enough. It errs on the side of yes.
class ApproachTest {
public:
    ApproachTest(const Atoms& atoms, const LaneGroup& group, double barrier, float rounding)
        : atoms_(atoms), frame_(atoms.velocity(group.first)),
          twiceBarrier_(static_cast<float>(1.98 * barrier)), rounding_(rounding) {
        for (uint32_t lane = 0; lane < group.count; ++lane) {
            const Motion own = motionOf(group.first + lane);
            vx_[lane] = own.vx;
            vy_[lane] = own.vy;
            mobility_[lane] = own.mobility;
        }
    }

    /// `dx` and `dy` lead to the partner.
    [[nodiscard]] HWY_INLINE Mask fails(uint32_t partner, Pack dx, Pack dy) const {
        const Motion other = motionOf(partner);
        const Pack vx = Pack(LoadU(floatTag, vx_.data())) - other.vx;
        const Pack vy = Pack(LoadU(floatTag, vy_.data())) - other.vy;
        const Pack mobility = Pack(LoadU(floatTag, mobility_.data())) + other.mobility;
        // The closing speed times the distance.
        const Pack closing =
            mulAdd(magnitude(vx) + magnitude(vy), rounding_, mulAdd(vx, dx, vy * dy));
        return closing * magnitude(closing) < mobility * twiceBarrier_ * mulAdd(dx, dx, dy * dy);
    }

private:
    struct Motion {
        float vx;
        float vy;
        float mobility;
    };

    [[nodiscard]] HWY_INLINE Motion motionOf(uint32_t slot) const {
        const Vec2 velocity = atoms_.velocity(slot) - frame_;
        return {static_cast<float>(velocity.x), static_cast<float>(velocity.y),
                atoms_.isPinned(slot) ? 0 : 1 / static_cast<float>(atoms_.mass(slot))};
    }

    const Atoms& atoms_;
    /// Velocities count from this one, so that a fast drift costs no precision.
    Vec2 frame_;
    float twiceBarrier_;
    float rounding_;
    std::array<float, maxLanes> vx_{};
    std::array<float, maxLanes> vy_{};
    std::array<float, maxLanes> mobility_{};
};

template <bool withBarriers>
HWY_INLINE void findCandidatesOfGroup(const Atoms& atoms, const NeighbourList& neighbours,
                                      const LaneGroup& group, std::span<uint32_t> partners,
                                      const CandidateSieve& sieve, std::vector<SlotPair>& found) {
    const int32_t* const xs = neighbours.x().data();
    const int32_t* const ys = neighbours.y().data();
    const uint32_t* const roles = sieve.roles;
    const uint32_t* const lucks = sieve.luck;
    const Pack unitX = neighbours.x().unit();
    const Pack unitY = neighbours.y().unit();
    const float rounding = 4 * std::max(neighbours.x().unit(), neighbours.y().unit());
    const auto limit = static_cast<float>(1.001 * sieve.range + rounding);
    const Pack limitSquared = limit * limit;
    const auto none = Zero(slotTag);
    const auto likelyRoles = Set(slotTag, sieve.likelyRoles);
    const auto barredRoles = Set(slotTag, sieve.barredRoles);
    const auto rareLimit = Set(slotTag, sieve.rareLimit);

    // With the halves swapped, an atom's roles are those that it wants of a partner.
    const auto own =
        IfThenElseZero(FirstN(slotTag, group.count),
                       And(LoadU(slotTag, roles + group.first), Set(slotTag, sieve.nearRoles)));
    const auto wanted = Or(hn::ShiftLeft<16>(own), hn::ShiftRight<16>(own));
    const Ints x = LoadU(intTag, xs + group.first);
    const Ints y = LoadU(intTag, ys + group.first);
    const auto luck = LoadU(slotTag, lucks + group.first);
    std::optional<ApproachTest> approach;
    if constexpr (withBarriers) {
        // The test of approach is dear, and few pairs are near enough with energy enough.
        const Pack needed = static_cast<float>(0.99 * sieve.barrier) -
                            Pack(LoadU(floatTag, sieve.kineticEnergies + group.first));
        partners = partnersThatPass(partners, [&](uint32_t partner) HWY_ATTR {
            const auto shared = And(wanted, Set(slotTag, roles[partner]));
            const auto open =
                IfThenElse(RebindMask(slotTag, Pack(sieve.kineticEnergies[partner]) < needed),
                           AndNot(barredRoles, shared), shared);
            const Pack dx = difference(Set(intTag, xs[partner]), x) * unitX;
            const Pack dy = difference(Set(intTag, ys[partner]), y) * unitY;
            return !AllFalse(floatTag, AndNot(RebindMask(floatTag, Eq(open, none)),
                                              mulAdd(dx, dx, dy * dy) < limitSquared));
        });
        if (partners.empty()) {
            return;
        }
        approach.emplace(atoms, group, sieve.barrier, rounding);
    }
    for (const uint32_t partner : partners) {
        const auto shared = And(wanted, Set(slotTag, roles[partner]));
        const auto lucky = Lt(Mul(luck, Set(slotTag, lucks[partner])), rareLimit);
        auto open = IfThenElse(lucky, shared, And(shared, likelyRoles));
        // Under rare rules, this ends it for nearly all partners.
        if (!withBarriers && AllTrue(slotTag, Eq(open, none))) {
            continue;
        }
        const Pack dx = difference(Set(intTag, xs[partner]), x) * unitX;
        const Pack dy = difference(Set(intTag, ys[partner]), y) * unitY;
        if constexpr (withBarriers) {
            open = IfThenElse(RebindMask(slotTag, approach.value().fails(partner, dx, dy)),
                              AndNot(barredRoles, open), open);
        }
        const Mask passes =
            AndNot(RebindMask(floatTag, Eq(open, none)), mulAdd(dx, dx, dy * dy) < limitSquared);
        std::array<uint8_t, 8> bits;
        StoreMaskBits(floatTag, passes, bits.data());
        const uint32_t earlierLanes = (1U << std::min(partner - group.first, group.count)) - 1;
        for (uint32_t left = bits[0] & earlierLanes; left != 0; left &= left - 1) {
            found.push_back({group.first + std::countr_zero(left), partner});
        }
    }
}

void findCandidatesInBlock(const Atoms& atoms, const NeighbourList& neighbours, Block block,
                           const CandidateSieve& sieve, std::vector<SlotPair>& found) {
    thread_local std::vector<uint32_t> room;
    std::vector<uint32_t>& scratch = room;
    const BlockList& list = neighbours.of(block);
    for (const LaneGroup& group : list.groups) {
        uint32_t wanted = 0;
        for (uint32_t lane = 0; lane < group.count; ++lane) {
            wanted |= sieve.roles[group.first + lane];
        }
        wanted = std::rotl(wanted & sieve.nearRoles, 16);
        if (wanted == 0) {
            continue;
        }
        const std::span<const uint32_t> partners = list.partnersOf(group);
        scratch.resize(std::max(scratch.size(), partners.size() + lanes));
        const std::span<uint32_t> kept =
            promisingPartners(laterPartners(partners, group, scratch.data()), group, sieve, wanted);
        if (kept.empty()) {
            continue;
        }
        if ((wanted & sieve.barredRoles) != 0) {
            findCandidatesOfGroup<true>(atoms, neighbours, group, kept, sieve, found);
        } else {
            findCandidatesOfGroup<false>(atoms, neighbours, group, kept, sieve, found);
        }
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(drawForBlock);
HWY_EXPORT(findEnergiesOfBlock);
HWY_EXPORT(findCandidatesInBlock);

void drawLuckAndRoles(const Atoms& atoms, Block block, Luck luck, const uint32_t* rolesByRow,
                      uint32_t* drawn, uint32_t* roles) {
    HWY_DYNAMIC_DISPATCH(drawForBlock)(atoms, block, luck, rolesByRow, drawn, roles);
}

void findKineticEnergies(const Atoms& atoms, Block block, float* energies) {
    HWY_DYNAMIC_DISPATCH(findEnergiesOfBlock)(atoms, block, energies);
}

void findNearCandidates(const Atoms& atoms, const NeighbourList& neighbours, Block block,
                        const CandidateSieve& sieve, std::vector<SlotPair>& found) {
    HWY_DYNAMIC_DISPATCH(findCandidatesInBlock)(atoms, neighbours, block, sieve, found);
}

} // namespace atomarium
#endif
