#include "engine/measure/defects.h"

#include "engine/scene/sample.h"

#include <algorithm>
#include <numeric>

namespace atomarium {
namespace {

constexpr uint32_t noGrain = 0;

bool hasNeighbours(const Voronoi& cells, size_t row, size_t count) {
    return cells.isInside(row) && cells.neighboursOf(row).size() == count;
}

/// For each atom with six neighbours, the mean of e^(6iθ) over its own and their ways to their
/// neighbours. That evens out the jiggle of a warm crystal.
std::vector<Vec2> smoothOrientations(const Voronoi& cells) {
    std::vector<Vec2> own(cells.size());
    for (size_t row = 0; row < own.size(); ++row) {
        for (const Voronoi::Neighbour& one : cells.neighboursOf(row)) {
            const Vec2 twice = turned(one.way, one.way) / dot(one.way, one.way);
            own[row] +=
                hasNeighbours(cells, row, 6) ? turned(twice, turned(twice, twice)) / 6 : Vec2();
        }
    }
    std::vector<Vec2> smooth(own.size());
    for (size_t row = 0; row < own.size(); ++row) {
        if (hasNeighbours(cells, row, 6)) {
            smooth[row] = own[row] / 7;
            for (const Voronoi::Neighbour& one : cells.neighboursOf(row)) {
                smooth[row] += own[one.row] / 7;
            }
        }
    }
    return smooth;
}

} // namespace

Voronoi voronoiOf(const Setup& setup, const State& state) {
    return {Box(setup.box), state.x, state.y, setup.restDistance(0, 0)};
}

std::vector<float> neighbourCounts(const Voronoi& cells) {
    std::vector<float> counts(cells.size());
    for (size_t row = 0; row < counts.size(); ++row) {
        counts[row] = cells.isInside(row) ? static_cast<float>(cells.neighboursOf(row).size())
                                          : static_cast<float>(undefined);
    }
    return counts;
}

std::vector<std::array<uint32_t, 2>> dislocationsOf(const Voronoi& cells) {
    std::vector<std::pair<double, std::array<uint32_t, 2>>> candidates;
    for (uint32_t row = 0; row < cells.size(); ++row) {
        for (const Voronoi::Neighbour& one : cells.neighboursOf(row)) {
            if (hasNeighbours(cells, row, 5) && hasNeighbours(cells, one.row, 7)) {
                candidates.push_back({length(one.way), {row, one.row}});
            }
        }
    }
    std::ranges::sort(candidates);
    std::vector<bool> taken(cells.size());
    std::vector<std::array<uint32_t, 2>> pairs;
    for (const auto& [distance, pair] : candidates) {
        if (!taken[pair[0]] && !taken[pair[1]]) {
            taken[pair[0]] = true;
            taken[pair[1]] = true;
            pairs.push_back(pair);
        }
    }
    return pairs;
}

std::vector<uint32_t> grainsOf(const Voronoi& cells) {
    constexpr size_t fewestAtoms = 20;
    constexpr double leastOrder = 0.75;
    /// The cosine of six times 5°.
    constexpr double leastAgreement = std::numbers::sqrt3 / 2;
    const std::vector<Vec2> orientations = smoothOrientations(cells);
    std::vector<uint32_t> seeds(cells.size());
    std::iota(seeds.begin(), seeds.end(), 0);
    std::ranges::stable_sort(seeds, std::greater(),
                             [&](uint32_t row) { return length(orientations[row]); });
    std::vector<bool> available(cells.size());
    for (size_t row = 0; row < available.size(); ++row) {
        available[row] = length(orientations[row]) > leastOrder;
    }
    std::vector<uint32_t> grains(cells.size(), noGrain);
    uint32_t count = 0;
    std::vector<uint32_t> members;
    for (const uint32_t seed : seeds) {
        if (!available[seed]) {
            continue;
        }
        available[seed] = false;
        members = {seed};
        // Held against the whole grain, since a lattice turns only slowly across a shallow
        // boundary.
        Vec2 sum = orientations[seed];
        for (size_t next = 0; next < members.size(); ++next) {
            for (const Voronoi::Neighbour& one : cells.neighboursOf(members[next])) {
                const Vec2 seen = orientations[one.row];
                if (available[one.row] &&
                    dot(seen, sum) > leastAgreement * length(seen) * length(sum)) {
                    available[one.row] = false;
                    members.push_back(one.row);
                    sum += seen;
                }
            }
        }
        count += members.size() >= fewestAtoms ? 1 : 0;
        for (const uint32_t member : members) {
            grains[member] = members.size() >= fewestAtoms ? count : noGrain;
        }
    }
    return grains;
}

} // namespace atomarium
