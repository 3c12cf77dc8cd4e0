// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_TWIN_LOOP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_TWIN_LOOP_INL_H
#undef ATOMARIUM_TWIN_LOOP_INL_H
#else
#define ATOMARIUM_TWIN_LOOP_INL_H
#endif

#include "engine/physics/neighbours/pair_loop-inl.h"
#include "engine/physics/neighbours/wide_pack-inl.h"

// The pair loop for vectors of sixteen lanes. A group of sixteen atoms would meet far more
// strangers, so two groups share the vector, and each goes through its own partners.
#if HWY_TARGET == HWY_AVX3
HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// The first takes the lower lanes, and must have at least as many partners as the second.
using Twins = std::array<const LaneGroup*, 2>;

/// Each half of the lanes gets the value at its own index.
template <class T>
HWY_INLINE auto spread(const T* values, uint32_t first, uint32_t second) {
    const hn::Rebind<T, WideTag> tag;
    return IfThenElse(FirstN(tag, lanes), Set(tag, values[first]), Set(tag, values[second]));
}

/// Each half of the lanes gets a Pack's worth of values.
template <class T>
HWY_INLINE auto sideBySide(const T* first, const T* second) {
    const hn::Rebind<T, FloatTag> half;
    return Combine(hn::Rebind<T, WideTag>(), LoadU(half, second), LoadU(half, first));
}

template <class T>
HWY_INLINE auto valuesOf(Twins twins, const T* values) {
    return sideBySide(values + twins[0]->first, values + twins[1]->first);
}

/// Two groups, each facing one partner. It offers a law what Pairs does.
template <Lookup Method>
struct TwinPairs {
    WidePack dx;
    WidePack dy;
    WidePack distanceSquared;
    uint32_t firstPartner;
    uint32_t secondPartner;
    const LaneGroup& firstGroup;
    const LaneGroup& secondGroup;
    WideInts ownSpecies;
    const uint8_t* species;
    const PairVelocities* velocities;

    [[nodiscard]] HWY_INLINE WidePack distance() const { return squareRoot(distanceSquared); }
    [[nodiscard]] HWY_INLINE WideMask nearerThan(WidePack limitSquared) const {
        return And(distanceSquared < limitSquared, distanceSquared > 0.0F);
    }
    [[nodiscard]] HWY_INLINE WidePack leadX() const { return lead(velocities->x.data()); }
    [[nodiscard]] HWY_INLINE WidePack leadY() const { return lead(velocities->y.data()); }

    HWY_INLINE WidePack operator[](const PairTable& table) const {
        const auto plusInSecond = [&](ptrdiff_t offset) HWY_ATTR {
            return ownSpecies + IfThenZeroElse(FirstN(wideIntTag, lanes),
                                               Set(wideIntTag, static_cast<int32_t>(offset)));
        };
        if constexpr (Method == Lookup::OneSpecies) {
            return *table.seeing(0);
        } else if constexpr (Method == Lookup::Shuffle) {
            return TableLookupLanes(sideBySide(table.fewSeeing(species[firstPartner]),
                                               table.fewSeeing(species[secondPartner])),
                                    IndicesFromVec(wideTag, plusInSecond(lanes)));
        } else {
            const float* const first = table.seeing(species[firstPartner]);
            return GatherIndex(wideTag, first,
                               plusInSecond(table.seeing(species[secondPartner]) - first));
        }
    }

    [[nodiscard]] HWY_INLINE WidePack lead(const float* velocity) const {
        return Sub(valuesOf({&firstGroup, &secondGroup}, velocity),
                   spread(velocity, firstPartner, secondPartner));
    }
};

/// `forEachPartner` for two groups. Once the second has run out, its pairs have the distance 0.
template <Lookup Method, Sieve Sieving, class Visit>
HWY_INLINE void forEachPartner(const World& world, const BlockList& list, Twins twins,
                               const Visit& visit, const PairVelocities* velocities) {
    const int32_t* const xs = world.neighbours.x().data();
    const int32_t* const ys = world.neighbours.y().data();
    const WidePack unitX = world.neighbours.x().unit();
    const WidePack unitY = world.neighbours.y().unit();
    const WideInts x = valuesOf(twins, xs);
    const WideInts y = valuesOf(twins, ys);
    const uint8_t* const species = world.atoms.species.data();
    const WideInts ownSpecies = PromoteTo(wideIntTag, valuesOf(twins, species));
    const std::span<const uint32_t> first = list.partnersOf(*twins[0]);
    const std::span<const uint32_t> second = list.partnersOf(*twins[1]);
    const auto facing = [&](uint32_t one, uint32_t other) HWY_ATTR {
        return std::array{difference(spread(xs, one, other), x) * unitX,
                          difference(spread(ys, one, other), y) * unitY};
    };
    const auto visitAt = [&](WidePack dx, WidePack dy, size_t liveLanes, const uint32_t* one,
                             const uint32_t* other) HWY_ATTR {
        const WidePack squared = onlyWhere(FirstN(wideTag, liveLanes), mulAdd(dx, dx, dy * dy));
        TwinPairs<Method> pairs{dx,        dy,        squared,    *one,    *other,
                                *twins[0], *twins[1], ownSpecies, species, velocities};
        if constexpr (Sieving == Sieve::On) {
            const auto excluded = [&](const uint32_t* partner) {
                return list.excludedLanes[partner - list.partners.data()];
            };
            const WideMask out{static_cast<uint16_t>(excluded(one) | excluded(other) << lanes)};
            pairs.distanceSquared =
                onlyWhere(AndNot(out, squared < pairs[*world.cutoffsSquared]), squared);
        }
        visit(pairs);
    };
    // Distances are worked out a turn ahead, or the processor would wait for a term's division.
    const uint32_t* const ones = first.data();
    const uint32_t* const others = second.data();
    size_t i = 0;
    for (auto way = facing(ones[0], others[0]); i < second.size(); ++i) {
        const auto next = facing(ones[i + 1], others[i + 1]);
        visitAt(way[0], way[1], wideLanes, ones + i, others + i);
        way[0] = next[0];
        way[1] = next[1];
    }
    for (; i < first.size(); ++i) {
        const auto way = facing(ones[i], ones[i]);
        visitAt(way[0], way[1], lanes, ones + i, ones + i);
    }
}

HWY_INLINE void store(WidePack pack, float* values, Twins twins) {
    store(LowerHalf(floatTag, pack.raw), values, *twins[0]);
    store(UpperHalf(floatTag, pack.raw), values, *twins[1]);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
