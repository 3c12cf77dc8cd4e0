#pragma once

#include "engine/support/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <vector>

namespace atomarium {

/// The sum of `term(i)` for i below `count`, with the same bits in whatever order the terms stand.
/// Terms are added as integers, in units set by the largest. NaN if a term is not finite.
template <class Term>
double orderlessSum(int threads, size_t count, const Term& term) {
    // The bit patterns of magnitudes sort as the magnitudes do, with NaN on top.
    std::vector<uint64_t> peaks(blockCount(count) + 1);
    forEachBlock(threads, count, [&](Block block) {
        uint64_t peak = 0;
        for (size_t i = block.begin; i < block.end; ++i) {
            peak = std::max(peak, std::bit_cast<uint64_t>(std::abs(static_cast<double>(term(i)))));
        }
        peaks[block.index] = peak;
    });
    const auto largest = std::bit_cast<double>(std::ranges::max(peaks));
    if (!std::isfinite(largest)) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    if (largest < 1e-280) {
        return 0; // The scale below would overflow.
    }

    const int spareBits = 61 - static_cast<int>(std::bit_width(count));
    const double scale = std::ldexp(1.0, spareBits - std::ilogb(largest));
    std::vector<int64_t> sums(blockCount(count));
    forEachBlock(threads, count, [&](Block block) {
        int64_t sum = 0;
        for (size_t i = block.begin; i < block.end; ++i) {
            sum += static_cast<int64_t>(term(i) * scale);
        }
        sums[block.index] = sum;
    });
    return static_cast<double>(std::reduce(sums.begin(), sums.end())) / scale;
}

} // namespace atomarium
