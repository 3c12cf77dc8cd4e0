#include "engine/physics/neighbours/fixed_point.h"

#include <algorithm>
#include <bit>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/physics/neighbours/fixed_point.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Adding this rounds to a whole number, and leaves that number in the low bits.
constexpr double rounder = 0x1.8p52;

HWY_INLINE int32_t quantised(double wraps) {
    // The second rounder is smaller by 2³², so the low bits count in that part of a wrap.
    const double rest = wraps - ((wraps + rounder) - rounder);
    return static_cast<int32_t>(std::bit_cast<uint64_t>(rest + rounder * 0x1p-32));
}

/// An atom that has moved by more than a period seems to have moved far, which does no harm.
HWY_INLINE double shortestMove(double from, double to, double period) {
    const double plain = std::abs(to - from);
    const double around = period - plain;
    return plain < around ? plain : around;
}

void quantiseAxis(const double* HWY_RESTRICT coordinates, size_t count, double wrap,
                  int32_t* HWY_RESTRICT values) {
    const double wrapsPerLength = 1 / wrap;
    for (size_t i = 0; i < count; ++i) {
        values[i] = quantised(coordinates[i] * wrapsPerLength);
    }
}

bool quantiseAndCompare(const double* HWY_RESTRICT x, const double* HWY_RESTRICT y,
                        const double* HWY_RESTRICT anchorX, const double* HWY_RESTRICT anchorY,
                        int32_t* HWY_RESTRICT fixedX, int32_t* HWY_RESTRICT fixedY, size_t count,
                        Vec2 wraps, Vec2 periods, double distance) {
    const Vec2 wrapsPerLength{1 / wraps.x, 1 / wraps.y};
    const auto allowed = std::bit_cast<uint64_t>(distance * distance);
    uint64_t signs = 0;
    for (size_t i = 0; i < count; ++i) {
        fixedX[i] = quantised(x[i] * wrapsPerLength.x);
        fixedY[i] = quantised(y[i] * wrapsPerLength.y);
        const Vec2 way{shortestMove(anchorX[i], x[i], periods.x),
                       shortestMove(anchorY[i], y[i], periods.y)};
        // Compared as bit patterns, NaN is further than anything.
        signs |= allowed - std::bit_cast<uint64_t>(std::abs(way.x * way.x + way.y * way.y));
    }
    return signs >> 63U == 0;
}

double longestWay(const double* x, const double* y, const double* anchorX, const double* anchorY,
                  size_t count, Vec2 periods) {
    // The upper halves of their bit patterns sort as the squares do.
    uint32_t longest = 0;
    for (size_t i = 0; i < count; ++i) {
        const Vec2 way{shortestMove(anchorX[i], x[i], periods.x),
                       shortestMove(anchorY[i], y[i], periods.y)};
        longest =
            std::max(longest, static_cast<uint32_t>(std::bit_cast<uint64_t>(dot(way, way)) >> 32U));
    }
    return std::sqrt(std::bit_cast<double>(uint64_t{longest} << 32U));
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(longestWay);
HWY_EXPORT(quantiseAxis);
HWY_EXPORT(quantiseAndCompare);

FixedPointAxis::FixedPointAxis(double reach, double period)
    : period_(period > 0 ? period : infinity), wrap_(reach * reachesPerWrap) {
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
    HWY_DYNAMIC_DISPATCH(quantiseAxis)(&coordinates[block.begin], block.size(), wrap_,
                                       &values_[block.begin]);
}

bool followPositions(FixedPointAxis& x, FixedPointAxis& y, const Atoms& atoms, Block block,
                     double distance) {
    const size_t first = block.begin;
    return HWY_DYNAMIC_DISPATCH(quantiseAndCompare)(
        &atoms.x[first], &atoms.y[first], &x.anchors_[first], &y.anchors_[first], &x.values_[first],
        &y.values_[first], block.size(), {x.wrap_, y.wrap_}, {x.period_, y.period_}, distance);
}

double longestWayFromAnchors(const FixedPointAxis& x, const FixedPointAxis& y, const Atoms& atoms,
                             Block block) {
    const size_t first = block.begin;
    return HWY_DYNAMIC_DISPATCH(longestWay)(&atoms.x[first], &atoms.y[first], &x.anchors_[first],
                                            &y.anchors_[first], block.size(),
                                            {x.period_, y.period_});
}

} // namespace atomarium
#endif
