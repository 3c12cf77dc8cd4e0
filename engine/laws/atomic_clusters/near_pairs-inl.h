// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_NEAR_PAIRS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_NEAR_PAIRS_INL_H
#undef ATOMARIUM_NEAR_PAIRS_INL_H
#else
#define ATOMARIUM_NEAR_PAIRS_INL_H
#endif

#include "engine/laws/atomic_clusters/magnetism.h"
#include "engine/physics/neighbours/wide_pack-inl.h"

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// A batch of pairs that matter, by atom and then in the order of the partners' ids. An atom sees
/// few of its group's partners, so its long sums are cheaper with a pair to each lane.
class NearPairs {
public:
    static constexpr size_t room = 256;
    template <class T>
    using Column = std::array<T, room + wideLanes>;

    struct Side {
        Column<float> x{};
        Column<float> y{};
        Column<int32_t> kinds{};
    };

    /// An atom's own `kind` also holds its place in the block, from this bit on.
    static constexpr int firstPlaceBit = 16;

    Column<float> dx{};
    Column<float> dy{};
    Column<uint32_t> partners{};
    Side own;
    Side theirs;

    /// Calls `use(count)` for each batch of a block. Lanes past the count hold valid species.
    template <class Use>
    HWY_INLINE void collect(const Magnetism::Tables& tables, const NeighbourList& neighbours,
                            Block block, const Magnetism::Placed* placed, const Use& use) {
        thread_local std::vector<Stretch> buffer;
        std::vector<Stretch>& stretches = buffer;
        const BlockList& list = neighbours.of(block);
        const WidePack unitX = neighbours.x().unit();
        const WidePack unitY = neighbours.y().unit();
        size_t count = 0;
        for (const LaneGroup& group : list.groups) {
            const auto listed = copy(list.partnersOf(group), placed, stretches);
            for (uint32_t slot = group.first; slot < group.first + group.count; ++slot) {
                const Magnetism::Placed atom = placed[slot];
                const WidePack limit = tables.nearSquared[atom.kind & Magnetism::speciesBits];
                const auto place = static_cast<int32_t>(slot - block.begin) << firstPlaceBit;
                for (const Stretch& some : listed) {
                    const WidePack x =
                        difference(take(some.fixedX), Set(wideIntTag, atom.fixedX)) * unitX;
                    const WidePack y =
                        difference(take(some.fixedY), Set(wideIntTag, atom.fixedY)) * unitY;
                    const Chosen near(
                        both(both(FirstN(wideTag, some.count), mulAdd(x, x, y * y) < limit),
                             RebindMask(wideTag, Ne(take(some.slots), Set(wideSlotTag, slot)))));
                    near.store(x.raw, &dx[count]);
                    near.store(y.raw, &dy[count]);
                    near.store(take(some.slots), &partners[count]);
                    near.store(take(some.x), &theirs.x[count]);
                    near.store(take(some.y), &theirs.y[count]);
                    near.store(take(some.kinds), &theirs.kinds[count]);
                    StoreU(Set(wideTag, atom.x), wideTag, &own.x[count]);
                    StoreU(Set(wideTag, atom.y), wideTag, &own.y[count]);
                    StoreU(Set(wideIntTag, atom.kind | place), wideIntTag, &own.kinds[count]);
                    count += near.count();
                    if (HWY_UNLIKELY(count > room - wideLanes)) {
                        use(std::exchange(count, 0));
                    }
                }
            }
        }
        use(count);
    }

private:
    /// As many of a group's partners as fill a vector.
    struct Stretch {
        template <class T>
        using Lanes = std::array<T, wideLanes>;

        alignas(sizeof(Lanes<float>)) Lanes<uint32_t> slots;
        Lanes<int32_t> fixedX;
        Lanes<int32_t> fixedY;
        Lanes<float> x;
        Lanes<float> y;
        Lanes<int32_t> kinds;
        uint32_t count;
    };

    template <class T>
    static HWY_INLINE hn::Vec<hn::Rebind<T, WideTag>> take(const Stretch::Lanes<T>& values) {
        return LoadU(hn::Rebind<T, WideTag>(), values.data());
    }

    static HWY_INLINE std::span<const Stretch> copy(std::span<const uint32_t> slots,
                                                    const Magnetism::Placed* placed,
                                                    std::vector<Stretch>& stretches) {
        const size_t needed = (slots.size() + wideLanes - 1) / wideLanes;
        if (stretches.size() < needed) {
            stretches.resize(needed);
        }
        for (size_t i = 0; i < needed; ++i) {
            stretches[i].count = std::min<size_t>(wideLanes, slots.size() - i * wideLanes);
        }
        Stretch* const to = stretches.data();
        for (size_t i = 0; i < slots.size(); ++i) {
            const Magnetism::Placed partner = placed[slots[i]];
            Stretch& some = to[i / wideLanes];
            const size_t lane = i % wideLanes;
            some.slots[lane] = slots[i];
            some.fixedX[lane] = partner.fixedX;
            some.fixedY[lane] = partner.fixedY;
            some.x[lane] = partner.x;
            some.y[lane] = partner.y;
            some.kinds[lane] = partner.kind;
        }
        return {to, needed};
    }
};

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
