// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_PACK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_PACK_INL_H
#undef ATOMARIUM_PACK_INL_H
#else
#define ATOMARIUM_PACK_INL_H
#endif

#include "engine/physics/neighbours/neighbour_list.h"

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, maxLanes>;
inline constexpr FloatTag floatTag;
inline constexpr hn::RebindToSigned<FloatTag> intTag;
inline constexpr hn::RebindToUnsigned<FloatTag> slotTag;
inline constexpr uint32_t lanes = MaxLanes(floatTag);

using Ints = hn::Vec<hn::RebindToSigned<FloatTag>>;
using Mask = hn::Mask<FloatTag>;

/// A float for each atom of a group. It mixes with plain floats, so a law reads like its formula.
struct Pack {
    hn::Vec<FloatTag> raw;

    HWY_INLINE Pack() : raw(Zero(floatTag)) {}
    HWY_INLINE Pack(float value) : raw(Set(floatTag, value)) {}
    HWY_INLINE Pack(hn::Vec<FloatTag> vector) : raw(vector) {}
};

// clang-format off
HWY_INLINE Pack operator+(Pack a, Pack b) { return Add(a.raw, b.raw); }
HWY_INLINE Pack operator-(Pack a, Pack b) { return Sub(a.raw, b.raw); }
HWY_INLINE Pack operator*(Pack a, Pack b) { return Mul(a.raw, b.raw); }
HWY_INLINE Pack operator/(Pack a, Pack b) { return Div(a.raw, b.raw); }
HWY_INLINE Mask operator<(Pack a, Pack b) { return Lt(a.raw, b.raw); }
HWY_INLINE Mask operator>(Pack a, Pack b) { return Gt(a.raw, b.raw); }
HWY_INLINE void operator+=(Pack& a, Pack b) { a = a + b; }
HWY_INLINE Pack squareRoot(Pack a) { return Sqrt(a.raw); }
HWY_INLINE Pack magnitude(Pack a) { return Abs(a.raw); }
HWY_INLINE Pack min(Pack a, Pack b) { return Min(a.raw, b.raw); }
HWY_INLINE Pack max(Pack a, Pack b) { return Max(a.raw, b.raw); }
HWY_INLINE Pack choose(Mask mask, Pack yes, Pack no) { return IfThenElse(mask, yes.raw, no.raw); }
/// Exactly 0 outside the mask, even where `value` is not finite.
HWY_INLINE Pack onlyWhere(Mask mask, Pack value) { return IfThenElseZero(mask, value.raw); }
HWY_INLINE Mask both(Mask a, Mask b) { return And(a, b); }
// clang-format on

#if HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_EMU128 || HWY_TARGET == HWY_SCALAR
inline HWY_NOINLINE Pack mulAddByLanes(Pack a, Pack b, Pack c) {
    std::array<std::array<float, lanes>, 3> values;
    StoreU(a.raw, floatTag, values[0].data());
    StoreU(b.raw, floatTag, values[1].data());
    StoreU(c.raw, floatTag, values[2].data());
    for (size_t lane = 0; lane < lanes; ++lane) {
        values[0][lane] = std::fma(values[0][lane], values[1][lane], values[2][lane]);
    }
    return LoadU(floatTag, values[0].data());
}
#endif

/// a·b + c, rounded once on every processor.
HWY_INLINE Pack mulAdd(Pack a, Pack b, Pack c) {
#if HWY_TARGET == HWY_SSE4
    // A double holds the product exactly. Rounding the sum twice can go wrong only if it comes to
    // lie midway between two floats, or among those with fewer digits.
    constexpr hn::Half<FloatTag> half;
    constexpr hn::Rebind<double, decltype(half)> wide;
    const auto sum = [&](const auto& part) HWY_ATTR {
        return Add(Mul(PromoteTo(wide, part(a)), PromoteTo(wide, part(b))),
                   PromoteTo(wide, part(c)));
    };
    const auto low = sum([&](Pack whole) HWY_ATTR { return LowerHalf(half, whole.raw); });
    const auto high = sum([&](Pack whole) HWY_ATTR { return UpperHalf(half, whole.raw); });
    const Pack result = Combine(floatTag, DemoteTo(half, high), DemoteTo(half, low));
    const auto dropped = ConcatEven(slotTag, BitCast(slotTag, high), BitCast(slotTag, low));
    const Mask midway =
        RebindMask(floatTag, Eq(hn::ShiftLeft<3>(dropped), Set(slotTag, 1U << 31U)));
    const Mask tiny = both(magnitude(result) < 0x1p-125F, magnitude(result) > 0.0F);
    return HWY_LIKELY(AllFalse(floatTag, Or(midway, tiny))) ? result : mulAddByLanes(a, b, c);
#elif HWY_TARGET == HWY_EMU128 || HWY_TARGET == HWY_SCALAR
    return mulAddByLanes(a, b, c);
#else
    return MulAdd(a.raw, b.raw, c.raw);
#endif
}

/// a − b between fixed-point coordinates. The integers are meant to wrap.
HWY_INLINE Pack difference(Ints a, Ints b) {
    return ConvertTo(floatTag, BitCast(intTag, Sub(BitCast(slotTag, a), BitCast(slotTag, b))));
}

/// A padded array's values for a group. Lanes past the group's end hold other atoms' values.
HWY_INLINE Pack load(const float* values, const LaneGroup& group) {
    return LoadU(floatTag, values + group.first);
}

/// For each mask, the lanes that it holds.
inline constexpr auto lanesOfMasks = [] {
    std::array<std::array<uint8_t, maxLanes>, size_t{1} << maxLanes> table{};
    for (size_t mask = 0; mask < table.size(); ++mask) {
        for (size_t lane = 0, count = 0; lane < maxLanes; ++lane) {
            if ((mask >> lane & 1U) != 0) {
                table[mask][count++] = static_cast<uint8_t>(lane);
            }
        }
    }
    return table;
}();

/// Writes the chosen slots, and up to a vector's worth of junk after them. Returns how many.
/// Under GCC, Highway 1.0's CompressStore copies its whole table in every call.
HWY_INLINE size_t storeChosen(hn::Vec<decltype(slotTag)> slots, Mask chosen, uint32_t* to) {
    std::array<uint8_t, 8> bits;
    StoreMaskBits(floatTag, chosen, bits.data());
    const Ints order =
        PromoteTo(intTag, LoadU(hn::Rebind<uint8_t, FloatTag>(), lanesOfMasks[bits[0]].data()));
    StoreU(TableLookupLanes(slots, IndicesFromVec(slotTag, order)), slotTag, to);
    return hwy::PopCount(bits[0]);
}

/// Writes the group's own atoms only: the next ones may be another thread's.
HWY_INLINE void store(Pack pack, float* values, const LaneGroup& group) {
    if (lanes == 1 || group.count == lanes) {
        StoreU(pack.raw, floatTag, values + group.first);
        return;
    }
    std::array<float, lanes> all;
    StoreU(pack.raw, floatTag, all.data());
    std::copy_n(all.begin(), group.count, values + group.first);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
