#include "engine/support/random.h"

#include <fmt/core.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/bits/pack_check.cpp"
#include <hwy/foreach_target.h>

#include "engine/physics/neighbours/pack_functions-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Products that lie midway between two floats, with a term too small for a double to notice.
size_t wronglyRoundedSums() {
    const Random random(1, Stream::Edit, 0);
    size_t wrong = 0;
    for (uint32_t i = 0; i < 4000; ++i) {
        const auto bits = random.bits(i);
        const float scale = i % 3 == 0 ? 0x1p-75F : 1;
        const float a = scale * static_cast<float>(bits.v[0] >> 19U | 1U);
        const float b = scale * static_cast<float>(bits.v[1] >> 20U | 1U);
        const float c = scale * scale * (i % 2 == 0 ? 0x1p-40F : -0x1p-40F);
        wrong += GetLane(mulAdd(a, b, c).raw) == std::fma(a, b, c) ? 0 : 1;
    }
    return wrong;
}

/// In units of a float's precision, against the result or else against `floor`.
template <class Function>
double worstError(double from, double to, double floor, double (*exact)(double),
                  const Function& function) {
    constexpr int samples = 20'000;
    double worst = 0;
    for (int i = 0; i <= samples; ++i) {
        const auto x = static_cast<float>(from + (to - from) * i / samples);
        const double error = std::abs(GetLane(function(Pack(x)).raw) - exact(x));
        worst = std::max(worst, error / std::max(floor, std::abs(exact(x))) * 0x1p23);
    }
    return worst;
}

bool checkPacks() {
    const auto ofLogarithm = [](Pack x) HWY_ATTR { return logarithm(x); };
    const std::array errors{
        worstError(-85, 88.7, 0, std::exp, [](Pack x) HWY_ATTR { return exponential(x); }),
        worstError(0.01, 9, 1e-30, std::log, ofLogarithm),
        worstError(1e-44, 1e-37, 0, std::log, ofLogarithm),
        worstError(-3e4, 3e4, 0.5, std::cos, [](Pack x) HWY_ATTR { return cosineAndSine(x)[0]; }),
        worstError(-7, 7, 1e-6, std::sin, [](Pack x) HWY_ATTR { return cosineAndSine(x)[1]; }),
        worstError(-12, 12, 1e-30, std::tanh,
                   [](Pack x) HWY_ATTR { return hyperbolicTangent(x); })};
    const size_t wrong = wronglyRoundedSums();
    fmt::print("{}: {} sums are rounded wrongly. The functions are off by",
               hwy::TargetName(HWY_TARGET), wrong);
    for (const double error : errors) {
        fmt::print(" {:.1f}", error);
    }
    fmt::print(".\n");
    return wrong == 0 && std::ranges::max(errors) < 4;
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(checkPacks);

bool packsAreRightOn(int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    return HWY_DYNAMIC_DISPATCH(checkPacks)();
}

} // namespace atomarium

// Compares the arithmetic of each instruction set with the C library's.
int main() {
    return std::ranges::all_of(hwy::SupportedAndGeneratedTargets(), atomarium::packsAreRightOn) ? 0
                                                                                                : 1;
}
#endif
