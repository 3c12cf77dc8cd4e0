// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_BATCH_LOOP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_BATCH_LOOP_INL_H
#undef ATOMARIUM_BATCH_LOOP_INL_H
#else
#define ATOMARIUM_BATCH_LOOP_INL_H
#endif

#include "engine/laws/formula/batch_machine-inl.h"
#include "engine/physics/neighbours/pair_loop-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Writes `forceOn(group)` for each group, and returns whether all forces are finite.
template <class ForceOn>
HWY_INLINE bool storeFiniteForces(const Atoms& atoms, std::span<const LaneGroup> groups,
                                  const std::array<float*, 2>& outputs, const ForceOn& forceOn) {
    Pack faults;
    for (const LaneGroup& group : groups) {
        // The kick that follows needs these, and memory is idle during the sums.
        hwy::Prefetch(&atoms.vx[group.first]);
        hwy::Prefetch(&atoms.vy[group.first]);
        hwy::Prefetch(&atoms.mobility[group.first]);
        const std::array<Pack, 2> force = forceOn(group);
        store(force[0], outputs[0], group);
        store(force[1], outputs[1], group);
        faults += onlyWhere(FirstN(floatTag, group.count), (force[0] + force[1]) * 0.0F);
    }
    return AllTrue(floatTag, Eq(faults.raw, Zero(floatTag)));
}

/// The pair loop of a typed formula, for one thread. It meets a group's partners in batches, and
/// otherwise keeps the rules of `forEachPartner`: the same order, the same distances and the same
/// sieve.
class BatchLoop {
public:
    /// `energy` is null for a pass that needs none.
    BatchLoop(const World& world, const BlockList& list, float reachSquared,
              const BatchProgram& pull, const BatchProgram* energy = nullptr)
        : world_(world), list_(list), reachSquared_(reachSquared), pull_(pull), energy_(energy) {
        thread_local std::vector<BatchSlot> memory;
        memory.resize(
            std::max(memory.size(), pull.slotCount() + (energy ? energy->slotCount() : 0)));
        slots_ = memory.data();
        fillConstants(pull, slots_);
        if (energy != nullptr) {
            fillConstants(*energy, slots_ + pull.slotCount());
        }
    }

    /// Returns whether all forces are finite.
    HWY_NOINLINE HWY_FLATTEN bool sumForces(std::span<const LaneGroup> groups,
                                            const std::array<float*, 2>& outputs) {
        return storeFiniteForces(world_.atoms, groups, outputs,
                                 [&](const LaneGroup& group) HWY_ATTR {
                                     Pack x;
                                     Pack y;
                                     for (uint32_t entry = group.partnersBegin;
                                          entry < group.partnersEnd; entry += batchSize) {
                                         face(group, entry);
                                         lookUp(pull_, slots_, group);
                                         Batch pulls;
                                         runBatch(pull_.instructions.data(), slots_, pulls);
                                         ATOMARIUM_FOR_BATCH({
                                             const Pack pull = onlyWhere(isFelt(k), pulls[k]);
                                             x = mulAdd(pull, dx_[k], x);
                                             y = mulAdd(pull, dy_[k], y);
                                         });
                                     }
                                     return std::array{x, y};
                                 });
    }

    HWY_NOINLINE void sumEnergyAndVirial(std::span<const LaneGroup> groups,
                                         const std::array<float*, 2>& outputs) {
        BatchSlot* const energySlots = slots_ + pull_.slotCount();
        for (const LaneGroup& group : groups) {
            Pack energy;
            Pack virial;
            for (uint32_t entry = group.partnersBegin; entry < group.partnersEnd;
                 entry += batchSize) {
                const BatchSlot pulls = pullsAt(group, entry);
                energySlots[0] = slots_[0];
                const BatchSlot energies = resultOf(*energy_, energySlots, group);
                for (size_t k = 0; k < batchSize; ++k) {
                    energy += onlyWhere(isFelt(k), energies[k]);
                    virial += onlyWhere(isFelt(k), pulls[k] * slots_[0][k]);
                }
            }
            store(energy, outputs[0], group);
            store(virial, outputs[1], group);
        }
    }

    /// The shortest distance at which a pair's force is not finite, or else infinity.
    HWY_NOINLINE float shortestFault(std::span<const LaneGroup> groups) {
        Pack shortest = floatInfinity;
        for (const LaneGroup& group : groups) {
            for (uint32_t entry = group.partnersBegin; entry < group.partnersEnd;
                 entry += batchSize) {
                const BatchSlot pulls = pullsAt(group, entry);
                for (size_t k = 0; k < batchSize; ++k) {
                    const Mask felt = both(isFelt(k), FirstN(floatTag, group.count));
                    const Mask faulty = AndNot(magnitude(pulls[k]) < floatInfinity, felt);
                    shortest = min(shortest, choose(faulty, slots_[0][k], floatInfinity));
                }
            }
        }
        return std::sqrt(GetLane(MinOfLanes(floatTag, shortest.raw)));
    }

private:
    static void fillConstants(const BatchProgram& program, BatchSlot* slots) {
        for (const PairTable& table : program.code.coefficients) {
            (++slots)->values.fill(*table.seeing(0));
        }
    }

    [[nodiscard]] HWY_INLINE Mask isFelt(size_t k) const {
        return both(slots_[0][k] < reachSquared_, slots_[0][k] > 0.0F);
    }

    /// Works out the ways to the partners from this entry of the list on.
    HWY_INLINE void face(const LaneGroup& group, uint32_t entry) {
        const size_t count = std::min<size_t>(batchSize, group.partnersEnd - entry);
        partners_ = &list_.partners[entry];
        if (count < batchSize) {
            // Repeats of the last partner fill the batch. The distance 0 leaves them out.
            ATOMARIUM_FOR_BATCH(lastPartners_[k] = partners_[std::min<size_t>(k, count - 1)]);
            partners_ = lastPartners_.data();
        }
        const uint32_t* const partners = partners_;
        BatchSlot& squares = slots_[0];
        const int32_t* const xs = xs_;
        const int32_t* const ys = ys_;
        const Pack unitX = unitX_;
        const Pack unitY = unitY_;
        const Ints x = LoadU(intTag, xs + group.first);
        const Ints y = LoadU(intTag, ys + group.first);
        ATOMARIUM_FOR_BATCH({
            const uint32_t partner = partners[k];
            const Pack dx = difference(Set(intTag, xs[partner]), x) * unitX;
            const Pack dy = difference(Set(intTag, ys[partner]), y) * unitY;
            dx_.set(k, dx);
            dy_.set(k, dy);
            squares.set(k, mulAdd(dx, dx, dy * dy));
        });
        if (count < batchSize) {
            const Pack real = static_cast<float>(count);
            ATOMARIUM_FOR_BATCH(
                squares.set(k, onlyWhere(real > static_cast<float>(k), squares[k])));
        }
        if (world_.cutoffsSquared) {
            sieve(group, entry, count);
        }
    }

    HWY_NOINLINE void sieve(const LaneGroup& group, uint32_t entry, size_t count) {
        BatchSlot cutoffs;
        lookUp(*world_.cutoffsSquared, group, cutoffs);
        for (size_t k = 0; k < count; ++k) {
            const Ints excluded = Set(intTag, list_.excludedLanes[entry + k]);
            const Mask felt = RebindMask(
                floatTag, Eq(And(excluded, LoadU(intTag, laneBits.data())), Zero(intTag)));
            slots_[0].set(k, onlyWhere(both(felt, slots_[0][k] < cutoffs[k]), slots_[0][k]));
        }
    }

    HWY_INLINE void lookUp(const BatchProgram& program, BatchSlot* slots, const LaneGroup& group) {
        for (const uint32_t index : program.lookedUp) {
            lookUp(program.code.coefficients[index], group, slots[1 + index]);
        }
    }

    HWY_NOINLINE HWY_FLATTEN void lookUp(const PairTable& table, const LaneGroup& group,
                                         BatchSlot& found) const {
        const Ints own = speciesOf(world_.atoms, group);
        const uint8_t* const species = world_.atoms.species.data();
        const uint32_t* const partners = partners_;
        withLookup(world_, [&]<Lookup Method>() HWY_ATTR {
            ATOMARIUM_FOR_BATCH(found.set(
                k, Pairs<Method>{{}, {}, {}, partners[k], group, own, species, nullptr}[table]));
        });
    }

    HWY_NOINLINE HWY_FLATTEN BatchSlot pullsAt(const LaneGroup& group, uint32_t entry) {
        face(group, entry);
        return resultOf(pull_, slots_, group);
    }

    HWY_NOINLINE HWY_FLATTEN BatchSlot resultOf(const BatchProgram& program, BatchSlot* slots,
                                                const LaneGroup& group) {
        lookUp(program, slots, group);
        Batch held;
        runBatch(program.instructions.data(), slots, held);
        BatchSlot result;
        ATOMARIUM_FOR_BATCH(result.set(k, held[k]));
        return result;
    }

    BatchSlot dx_;
    BatchSlot dy_;
    const World& world_;
    const BlockList& list_;
    const int32_t* xs_ = world_.neighbours.x().data();
    const int32_t* ys_ = world_.neighbours.y().data();
    float unitX_ = world_.neighbours.x().unit();
    float unitY_ = world_.neighbours.y().unit();
    float reachSquared_;
    const BatchProgram& pull_;
    const BatchProgram* energy_;
    /// The pull's slots, and then the energy's.
    BatchSlot* slots_;
    const uint32_t* partners_ = nullptr;
    std::array<uint32_t, batchSize> lastPartners_{};
};

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
