// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_WIDE_PACK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_WIDE_PACK_INL_H
#undef ATOMARIUM_WIDE_PACK_INL_H
#else
#define ATOMARIUM_WIDE_PACK_INL_H
#endif

#include "engine/physics/neighbours/pack_functions-inl.h"

// A WidePack fills the processor's whole vector. With AVX-512 that is two Packs, and elsewhere one.
HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

inline constexpr size_t maxWideLanes = 2 * maxLanes;
using WideTag = hn::CappedTag<float, maxWideLanes>;
inline constexpr WideTag wideTag;
inline constexpr hn::RebindToSigned<WideTag> wideIntTag;
inline constexpr hn::RebindToUnsigned<WideTag> wideSlotTag;
inline constexpr uint32_t wideLanes = MaxLanes(wideTag);

using WideInts = hn::Vec<hn::RebindToSigned<WideTag>>;
using WideMask = hn::Mask<WideTag>;

#if HWY_TARGET == HWY_AVX3

struct WidePack {
    hn::Vec<WideTag> raw;

    HWY_INLINE WidePack() : raw(Zero(wideTag)) {}
    HWY_INLINE WidePack(float value) : raw(Set(wideTag, value)) {}
    HWY_INLINE WidePack(hn::Vec<WideTag> vector) : raw(vector) {}
};

// clang-format off
HWY_INLINE WidePack operator+(WidePack a, WidePack b) { return Add(a.raw, b.raw); }
HWY_INLINE WidePack operator-(WidePack a, WidePack b) { return Sub(a.raw, b.raw); }
HWY_INLINE WidePack operator*(WidePack a, WidePack b) { return Mul(a.raw, b.raw); }
HWY_INLINE WidePack operator/(WidePack a, WidePack b) { return Div(a.raw, b.raw); }
HWY_INLINE WideMask operator<(WidePack a, WidePack b) { return Lt(a.raw, b.raw); }
HWY_INLINE WideMask operator>(WidePack a, WidePack b) { return Gt(a.raw, b.raw); }
HWY_INLINE void operator+=(WidePack& a, WidePack b) { a = a + b; }
HWY_INLINE WidePack mulAdd(WidePack a, WidePack b, WidePack c) { return MulAdd(a.raw, b.raw, c.raw); }
HWY_INLINE WidePack squareRoot(WidePack a) { return Sqrt(a.raw); }
HWY_INLINE WidePack magnitude(WidePack a) { return Abs(a.raw); }
HWY_INLINE WidePack min(WidePack a, WidePack b) { return Min(a.raw, b.raw); }
HWY_INLINE WidePack max(WidePack a, WidePack b) { return Max(a.raw, b.raw); }
HWY_INLINE WidePack choose(WideMask mask, WidePack yes, WidePack no) { return IfThenElse(mask, yes.raw, no.raw); }
HWY_INLINE WidePack onlyWhere(WideMask mask, WidePack value) { return IfThenElseZero(mask, value.raw); }
HWY_INLINE WideMask both(WideMask a, WideMask b) { return And(a, b); }
HWY_INLINE WidePack exponential(WidePack a) { return exponentialOf(a); }
HWY_INLINE WidePack difference(WideInts a, WideInts b) { return ConvertTo(wideTag, Sub(a, b)); }
// clang-format on

/// Closes up the lanes that a mask holds, in as many vectors as you like.
class Chosen {
public:
    HWY_INLINE explicit Chosen(WideMask mask) : mask_(mask) {}

    [[nodiscard]] HWY_INLINE size_t count() const { return CountTrue(wideTag, mask_); }
    /// The lanes after them are 0, or copies of the first.
    template <class Vector>
    [[nodiscard]] HWY_INLINE Vector closedUp(Vector values) const {
        return Compress(values, RebindMask(hn::DFromV<Vector>(), mask_));
    }
    template <class Vector, class T>
    HWY_INLINE void store(Vector values, T* to) const {
        StoreU(closedUp(values), hn::DFromV<Vector>(), to);
    }

private:
    WideMask mask_;
};

#else

using WidePack = Pack;

class Chosen {
public:
    HWY_INLINE explicit Chosen(Mask mask)
        : bits_(bitsOf(mask)), order_(PromoteTo(intTag, LoadU(hn::Rebind<uint8_t, FloatTag>(),
                                                              lanesOfMasks[bits_].data()))) {}

    [[nodiscard]] HWY_INLINE size_t count() const { return hwy::PopCount(bits_); }
    template <class Vector>
    [[nodiscard]] HWY_INLINE Vector closedUp(Vector values) const {
        return TableLookupLanes(values, IndicesFromVec(hn::DFromV<Vector>(), order_));
    }
    template <class Vector, class T>
    HWY_INLINE void store(Vector values, T* to) const {
        StoreU(closedUp(values), hn::DFromV<Vector>(), to);
    }

private:
    static HWY_INLINE uint8_t bitsOf(Mask mask) {
        std::array<uint8_t, 8> bits;
        StoreMaskBits(floatTag, mask, bits.data());
        return bits[0];
    }

    uint8_t bits_;
    Ints order_;
};

#endif

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
