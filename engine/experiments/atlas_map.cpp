#include "engine/experiments/atlas_map.h"

#include <algorithm>
#include <numeric>

namespace atomarium {
namespace {

/// How much each two places of the grid count as neighbours.
std::vector<Numbers> nearnessInGrid(size_t count, size_t columns) {
    const auto apart = [](size_t a, size_t b) { return std::max(a, b) - std::min(a, b); };
    std::vector<Numbers> nearness(count, Numbers(count));
    for (size_t a = 0; a < count; ++a) {
        for (size_t b = 0; b < count; ++b) {
            const size_t across = apart(a % columns, b % columns);
            const size_t down = apart(a / columns, b / columns);
            nearness[a][b] = a == b ? 0 : 1 / static_cast<double>(across * across + down * down);
        }
    }
    return nearness;
}

} // namespace

size_t mostCrowdedOf(const std::vector<Numbers>& distances) {
    std::vector<Numbers> sorted = distances;
    std::ranges::for_each(sorted, [](Numbers& row) { std::ranges::sort(row); });
    // Of equals the last goes, so that a newcomer does not push out its twin.
    return static_cast<size_t>(sorted.rend() - std::min_element(sorted.rbegin(), sorted.rend())) -
           1;
}

std::vector<size_t> orderInGrid(const std::vector<Numbers>& distances, size_t columns) {
    const size_t count = distances.size();
    const std::vector<Numbers> nearness = nearnessInGrid(count, columns);
    std::vector<size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    const auto gainOfSwap = [&](size_t a, size_t b) {
        double gain = 0;
        for (size_t other = 0; other < count; ++other) {
            if (other != a && other != b) {
                gain += (nearness[a][other] - nearness[b][other]) *
                        (distances[order[a]][order[other]] - distances[order[b]][order[other]]);
            }
        }
        return gain;
    };
    for (bool swapped = true; swapped;) {
        swapped = false;
        for (size_t a = 0; a < count; ++a) {
            for (size_t b = 0; b < a; ++b) {
                if (gainOfSwap(a, b) > 1e-9) {
                    std::swap(order[a], order[b]);
                    swapped = true;
                }
            }
        }
    }
    return order;
}

} // namespace atomarium
