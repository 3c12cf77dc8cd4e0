// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_PAIR_SUMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_PAIR_SUMS_INL_H
#undef ATOMARIUM_PAIR_SUMS_INL_H
#else
#define ATOMARIUM_PAIR_SUMS_INL_H
#endif

#include "engine/physics/coulomb_pass.h"
#include "engine/physics/neighbours/twin_loop-inl.h"

#include <hwy/cache_control.h>

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

template <Lookup Method, Sieve Sieving, size_t Count, class Add>
HWY_NOINLINE HWY_FLATTEN void
sumGroupsOverPartners(const World& world, const PairVelocities& velocities, const BlockList& list,
                      std::span<const LaneGroup> groups, const std::array<float*, Count>& outputs,
                      const Add& add) {
    for (size_t i = 0; i < groups.size(); i += wideLanes / lanes) {
        // The kick that follows needs these, and memory is idle during the sums.
        for (size_t lane = 0; lane < wideLanes; lane += lanes) {
            hwy::Prefetch(world.atoms.vx.data() + groups[i].first + lane);
            hwy::Prefetch(world.atoms.vy.data() + groups[i].first + lane);
        }
        hwy::Prefetch(&world.atoms.mobility[groups[i].first]);
#if HWY_TARGET == HWY_AVX3
        const LaneGroup& next = groups[std::min(i + 1, groups.size() - 1)];
        const bool nextLeads = list.partnersOf(next).size() > list.partnersOf(groups[i]).size();
        const Twins atoms{nextLeads ? &next : &groups[i], nextLeads ? &groups[i] : &next};
#else
        const LaneGroup& atoms = groups[i];
#endif
        std::array<WidePack, Count> sums{};
        forEachPartner<Method, Sieving>(
            world, list, atoms, [&](const auto& pairs) HWY_ATTR { add(pairs, sums); }, &velocities);
        // A loop here would keep the sums in memory, where they might alias the law's constants.
        [&]<size_t... Sum>(std::index_sequence<Sum...>) HWY_ATTR {
            (store(sums[Sum], outputs[Sum], atoms), ...);
        }(std::make_index_sequence<Count>());
    }
}

/// Which atoms a pass takes: the groups of these slots, or without any list, all.
using Extent = std::optional<std::span<const uint32_t>>;

/// Stands in for the `add` of a pass whose law loops over the partners of some groups itself.
struct OwnLoop {
    CoulombPass::LawSums ownLoop;
};

/// One pass over the atoms. `add(pairs, sums)` adds a partner's terms to as many sums as there are
/// `outputs`, which get them by slot. In a whole pass, `after` runs on each block while it is in
/// the cache. Only a molecular law's passes need to be able to sieve, and to take `coulomb` along.
template <Sieve Able, size_t Count, class Add>
void sumOverPartners(const World& world, const PairVelocities& velocities,
                     const std::array<float*, Count>& outputs, const Add& add,
                     FunctionRef<void(Block)> after, Extent extent,
                     [[maybe_unused]] const CoulombPass* coulomb = nullptr) {
    const NeighbourList& neighbours = world.neighbours;
    const auto pass = [&]<Lookup Method, Sieve Sieving = Sieve::Off>() {
        const auto sumLaw = [&](const BlockList& list, std::span<const LaneGroup> groups) {
            if constexpr (requires { add.ownLoop; }) {
                add.ownLoop(list, groups);
            } else {
                sumGroupsOverPartners<Method, Sieving>(world, velocities, list, groups, outputs,
                                                       add);
            }
        };
        const auto sum = [&](const BlockList& list, std::span<const LaneGroup> groups) {
            if constexpr (Able == Sieve::On && Count == 2) {
                if (coulomb != nullptr) {
                    coulomb->sum(world, list, groups, outputs, sumLaw);
                    return;
                }
            }
            sumLaw(list, groups);
        };
        if (extent) {
            for (const uint32_t slot : *extent) {
                sum(neighbours.listAt(slot), {&neighbours.groupAt(slot), 1});
            }
            return;
        }
        world.forEachBlock([&](Block block) {
            sum(neighbours.of(block), neighbours.of(block).groups);
            after(block);
        });
    };
    if (Able == Sieve::Off || !world.cutoffsSquared) {
        withLookup(world, pass);
    } else if (world.atoms.speciesMass.size() <= lanes) {
        pass.template operator()<shuffleLookup, Able>();
    } else {
        pass.template operator()<Lookup::Gather, Able>();
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
