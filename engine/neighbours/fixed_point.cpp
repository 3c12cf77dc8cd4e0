#include "engine/neighbours/fixed_point.h"

#include "engine/simulation/atoms.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/neighbours/fixed_point.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

void quantise(const double* HWY_RESTRICT coordinates, const double* HWY_RESTRICT anchors,
              size_t count, double wrap, double period, int32_t* HWY_RESTRICT values,
              double* HWY_RESTRICT travel) {
    // Adding this rounds to a whole number, and leaves that number in the low bits.
    constexpr double rounder = 0x1.8p52;
    const double wrapsPerLength = 1 / wrap;
    const double periodsPerLength = period > 0 ? 1 / period : 0;
    for (size_t i = 0; i < count; ++i) {
        const double wraps = coordinates[i] * wrapsPerLength;
        const double rest = wraps - ((wraps + rounder) - rounder);
        values[i] = static_cast<int32_t>(std::bit_cast<uint64_t>(rest * 0x1p32 + rounder));
        const double moved = coordinates[i] - anchors[i];
        const double shortest = moved - period * ((moved * periodsPerLength + rounder) - rounder);
        travel[i] += shortest * shortest;
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(quantise);

FixedPointAxis::FixedPointAxis(double reach, double period)
    : period_(period), wrap_(reach * reachesPerWrap) {
    if (period > 0) {
        wrap_ = period / std::ceil(period / wrap_);
    }
}

void FixedPointAxis::resize(size_t atoms) {
    values_.resize(atoms + maxLanes);
    anchors_.resize(atoms);
}

void FixedPointAxis::anchor(std::span<const double> coordinates, Block block) {
    std::copy_n(&coordinates[block.begin], block.size(), &anchors_[block.begin]);
    std::array<double, blockSize> travel;
    std::fill_n(travel.begin(), block.size(), 0);
    update(coordinates, block, travel.data());
}

void FixedPointAxis::update(std::span<const double> coordinates, Block block, double* travel) {
    HWY_DYNAMIC_DISPATCH(quantise)
    (&coordinates[block.begin], &anchors_[block.begin], block.size(), wrap_, period_,
     &values_[block.begin], travel);
}

} // namespace atomarium
#endif
