// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_PACK_FUNCTIONS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_PACK_FUNCTIONS_INL_H
#undef ATOMARIUM_PACK_FUNCTIONS_INL_H
#else
#define ATOMARIUM_PACK_FUNCTIONS_INL_H
#endif

#include "engine/physics/neighbours/pack-inl.h"

#include <numbers>

// Elementary functions of a Pack, from their Taylor series. Highway's own give other bits on a
// processor that cannot fuse a multiplication with an addition.
HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Adding this rounds a float to a whole number, which then stands in the lowest bits.
inline constexpr float floatRounder = 0x1.8p23F;
/// What a float lacks of ln 2.
inline constexpr auto restOfLn2 =
    static_cast<float>(std::numbers::ln2 - static_cast<double>(std::numbers::ln2_v<float>));

/// first + x·(second + x·(…))
template <class Number, class... Rest>
HWY_INLINE Number polynomial(Number x, float first, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return first;
    } else {
        return mulAdd(x, polynomial(x, rest...), first);
    }
}

/// It is 0 below −86, and stops rising just short of the largest float.
template <class Number>
HWY_INLINE Number exponentialOf(Number x) {
    const Number tamed = min(x, 88.72F);
    // One less than the nearest power of two, which may itself be too large for a float.
    constexpr float shift = floatRounder + 126;
    const Number shifted = mulAdd(tamed, std::numbers::log2e_v<float>, shift);
    const Number twos = shifted - shift;
    const Number rest = mulAdd(twos, -restOfLn2, mulAdd(twos, -std::numbers::ln2_v<float>, tamed));
    // Two short chains take half the time of a long one.
    const Number square = rest * rest;
    const Number tail = mulAdd(rest, polynomial(square, 1 / 3.0F, 1 / 60.0F, 1 / 2520.0F),
                               polynomial(square, 1.0F, 1 / 12.0F, 1 / 360.0F));
    const Number doubled = mulAdd(square, tail, rest + rest) + 2.0F;
    const hn::DFromV<decltype(x.raw)> tag;
    const hn::RebindToUnsigned<decltype(tag)> bits;
    const Number scale = BitCast(tag, hn::ShiftLeft<23>(BitCast(bits, shifted.raw)));
    return onlyWhere(x > -86.0F, doubled * scale);
}

HWY_INLINE Pack exponential(Pack x) {
    return exponentialOf(x);
}

/// For a finite x above 0.
HWY_INLINE Pack logarithm(Pack x) {
    const Mask subnormal = x < 0x1p-126F;
    const Ints bits = BitCast(intTag, choose(subnormal, x * 0x1p24F, x).raw);
    // The power of two that leaves a factor between √½ and √2.
    const Ints exponent = hn::ShiftRight<23>(Sub(bits, Set(intTag, 0x3f3504f3)));
    const Ints taken = Mul(exponent, Set(intTag, 1 << 23));
    const Pack factor = BitCast(floatTag, Sub(bits, taken));
    const Pack twos = Pack(ConvertTo(floatTag, exponent)) - onlyWhere(subnormal, 24.0F);
    const Pack ratio = (factor - 1.0F) / (factor + 1.0F);
    const Pack series = polynomial(ratio * ratio, 2.0F, 2 / 3.0F, 2 / 5.0F, 2 / 7.0F, 2 / 9.0F);
    return mulAdd(twos, std::numbers::ln2_v<float>, ratio * series);
}

/// For angles up to 100,000.
HWY_INLINE std::array<Pack, 2> cosineAndSine(Pack angle) {
    constexpr auto quarter = static_cast<float>(std::numbers::pi / 2);
    constexpr auto restOfQuarter =
        static_cast<float>(std::numbers::pi / 2 - static_cast<double>(quarter));
    const Pack shifted = mulAdd(angle, 2 * std::numbers::inv_pi_v<float>, floatRounder);
    const Pack quarters = shifted - floatRounder;
    const Pack x = mulAdd(quarters, -restOfQuarter, mulAdd(quarters, -quarter, angle));
    const Pack square = x * x;
    const Pack cosine = polynomial(square, 1.0F, -1 / 2.0F, 1 / 24.0F, -1 / 720.0F, 1 / 40320.0F);
    const Pack sine = mulAdd(
        x * square, polynomial(square, -1 / 6.0F, 1 / 120.0F, -1 / 5040.0F, 1 / 362880.0F), x);
    const Ints count = BitCast(intTag, shifted.raw);
    const Mask odd = RebindMask(floatTag, TestBit(count, Set(intTag, 1)));
    const Pack sign = choose(RebindMask(floatTag, TestBit(count, Set(intTag, 2))), -1.0F, 1.0F);
    return {choose(odd, 0.0F - sine, cosine) * sign, choose(odd, cosine, sine) * sign};
}

HWY_INLINE Pack hyperbolicTangent(Pack x) {
    const Pack size = magnitude(x);
    // Near 0 the exponential's form would lose its digits in the subtraction.
    const Pack near =
        size * polynomial(x * x, 1.0F, -1 / 3.0F, 2 / 15.0F, -17 / 315.0F, 62 / 2835.0F);
    const Pack far = 1.0F - 2.0F / (exponential(size + size) + 1.0F);
    return CopySignToAbs(choose(size < 0.25F, near, far).raw, x.raw);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
