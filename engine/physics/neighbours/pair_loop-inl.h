// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_PAIR_LOOP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_PAIR_LOOP_INL_H
#undef ATOMARIUM_PAIR_LOOP_INL_H
#else
#define ATOMARIUM_PAIR_LOOP_INL_H
#endif

#include "engine/physics/neighbours/pack_functions-inl.h"
#include "engine/physics/neighbours/pair_table.h"
#include "engine/physics/world.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// How a pass reads a PairTable. The fewer the species, the cheaper.
enum class Lookup : uint8_t { OneSpecies, FourSpecies, Shuffle, Gather };
/// A single lane has nothing to shuffle, which spares compiling those loops.
inline constexpr Lookup shuffleLookup = lanes > 1 ? Lookup::Shuffle : Lookup::Gather;

/// Whether a pass leaves out single pairs: those that are a few links apart, and those beyond a
/// cutoff of their own. It does so by giving them the distance 0. Scenes with neither take a loop
/// that knows nothing of it.
enum class Sieve : bool { Off, On };

HWY_INLINE Ints speciesOf(const Atoms& atoms, const LaneGroup& group) {
    return PromoteTo(intTag, LoadU(hn::Rebind<uint8_t, FloatTag>(), &atoms.species[group.first]));
}

/// The atoms of a group, one to a lane, facing one partner.
template <Lookup Method>
struct Pairs {
    /// From each atom to the partner.
    Pack dx;
    Pack dy;
    Pack distanceSquared;
    uint32_t partner;
    const LaneGroup& group;
    Ints ownSpecies;
    const uint8_t* species;
    const PairVelocities* velocities;

    [[nodiscard]] HWY_INLINE Pack distance() const { return squareRoot(distanceSquared); }

    /// Leaves out pairs at distance 0, and so each atom's pair with itself.
    [[nodiscard]] HWY_INLINE Mask nearerThan(Pack limitSquared) const {
        return And(distanceSquared < limitSquared, distanceSquared > 0.0F);
    }

    /// Each atom's velocity, less the partner's.
    [[nodiscard]] HWY_INLINE Pack leadX() const {
        return load(velocities->x.data(), group) - velocities->x[partner];
    }
    [[nodiscard]] HWY_INLINE Pack leadY() const {
        return load(velocities->y.data(), group) - velocities->y[partner];
    }

    /// Each pair's entry of a table.
    HWY_INLINE Pack operator[](const PairTable& table) const {
        if constexpr (Method == Lookup::OneSpecies) {
            return *table.seeing(0);
#if HWY_TARGET == HWY_AVX2
        } else if constexpr (Method == Lookup::FourSpecies) {
            // A shuffle within each half of the vector costs a quarter of one across them.
            const Ints bytes = ownSpecies * Set(intTag, 0x04040404) + Set(intTag, 0x03020100);
            const auto entries = LoadDup128(floatTag, table.fewSeeing(species[partner]));
            return BitCast(floatTag, TableLookupBytes(BitCast(intTag, entries), bytes));
#endif
        } else if constexpr (Method == Lookup::Shuffle) {
            return TableLookupLanes(LoadU(floatTag, table.fewSeeing(species[partner])),
                                    IndicesFromVec(floatTag, ownSpecies));
        } else {
            return GatherIndex(floatTag, table.seeing(species[partner]), ownSpecies);
        }
    }
};

inline constexpr std::array<int32_t, maxLanes> laneBits{1, 2, 4, 8, 16, 32, 64, 128};

/// The one pair loop. Calls `visit(pairs)` for each partner of a group, in id order.
template <Lookup Method, Sieve Sieving = Sieve::Off, class Visit>
HWY_INLINE void forEachPartner(const World& world, const BlockList& list, const LaneGroup& group,
                               const Visit& visit, const PairVelocities* velocities = nullptr) {
    const int32_t* const xs = world.neighbours.x().data();
    const int32_t* const ys = world.neighbours.y().data();
    const Pack unitX = world.neighbours.x().unit();
    const Pack unitY = world.neighbours.y().unit();
    const Ints x = LoadU(intTag, xs + group.first);
    const Ints y = LoadU(intTag, ys + group.first);
    const Ints ownSpecies = speciesOf(world.atoms, group);
    const uint8_t* const species = world.atoms.species.data();
    const auto facing = [&](uint32_t partner) HWY_ATTR {
        const Pack dx = difference(Set(intTag, xs[partner]), x) * unitX;
        const Pack dy = difference(Set(intTag, ys[partner]), y) * unitY;
        return std::array{dx, dy, mulAdd(dx, dx, dy * dy)};
    };
    const auto visitAt = [&](const std::array<Pack, 3>& way, const uint32_t* partner) HWY_ATTR {
        Pairs<Method> pairs{way[0], way[1],     way[2],  *partner,
                            group,  ownSpecies, species, velocities};
        if constexpr (Sieving == Sieve::On) {
            const Ints excluded = Set(intTag, list.excludedLanes[partner - list.partners.data()]);
            const Mask felt = RebindMask(
                floatTag, Eq(And(excluded, LoadU(intTag, laneBits.data())), Zero(intTag)));
            pairs.distanceSquared =
                onlyWhere(And(felt, way[2] < pairs[*world.cutoffsSquared]), way[2]);
        }
        visit(pairs);
    };
    // Two at a time, with distances worked out a turn ahead: a lone term leaves the processor
    // waiting for its division.
    const uint32_t* partner = &list.partners[group.partnersBegin];
    const uint32_t* const end = &list.partners[group.partnersEnd];
    auto first = facing(partner[0]);
    auto second = facing(partner[1]);
    for (; partner + 1 < end; partner += 2) {
        visitAt(first, partner);
        visitAt(second, partner + 1);
        first = facing(partner[2]);
        second = facing(partner[3]);
    }
    if (partner != end) {
        visitAt(first, partner);
    }
}

/// Calls `pass.operator()<Method>()` with the cheapest look-up that serves the world's species.
template <class Pass>
HWY_INLINE void withLookup(const World& world, const Pass& pass) {
    const size_t species = world.atoms.speciesMass.size();
    if (species == 1) {
        pass.template operator()<Lookup::OneSpecies>();
#if HWY_TARGET == HWY_AVX2
    } else if (species <= 4) {
        pass.template operator()<Lookup::FourSpecies>();
#endif
    } else if (species <= lanes) {
        pass.template operator()<shuffleLookup>();
    } else {
        pass.template operator()<Lookup::Gather>();
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
