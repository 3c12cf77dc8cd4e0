#include "engine/measure/distributions.h"

#include "engine/measure/molecules.h"
#include "engine/measure/near_pairs.h"
#include "engine/scene/box.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <cmath>

namespace atomarium {

Distribution pairDistribution(const Setup& setup, const State& state, const Scope& scope) {
    constexpr size_t bins = 100;
    State chosen = state;
    chosen.keepRows(scope.rowsIn(setup, state));
    const Box box(setup.box);
    const Vec2 size = box.boundsOr(chosen.bounds()).size();
    if (chosen.size() < 2 || size.x * size.y <= 0) {
        return {};
    }
    const size_t species = chosen.species[0];
    const double longest = std::min({5 * setup.restDistance(species, species),
                                     box.x().periodic() ? size.x / 2 : infinity,
                                     box.y().periodic() ? size.y / 2 : infinity});
    Distribution g{0, longest / bins, std::vector<double>(bins), std::vector<double>(bins, 1)};
    forEachNearPair(setup, chosen, longest, [&](uint32_t, uint32_t, double distance) {
        ++g.values[std::min(bins - 1, static_cast<size_t>(distance / g.binWidth))];
    });
    const auto atoms = static_cast<double>(chosen.size());
    for (size_t bin = 0; bin < bins; ++bin) {
        g.values[bin] /=
            atoms * (atoms - 1) / 2 * fullTurn * g.middleOf(bin) * g.binWidth / (size.x * size.y);
    }
    return g;
}

Distribution speedDistribution(const Setup& setup, const State& state, const Scope& scope) {
    constexpr size_t bins = 32;
    std::vector<size_t> rows = scope.rowsIn(setup, state);
    std::erase_if(rows, [&](size_t row) { return state.pinned[row] != 0; });
    const std::vector<double> masses = setup.perSpecies("mass");
    const double share = 1 / static_cast<double>(rows.size());
    std::vector<double> shares(masses.size());
    double temperature = 0;
    double meanSquare = 0;
    for (const size_t row : rows) {
        const double square = dot(state.velocity(row), state.velocity(row));
        shares[state.species[row]] += share;
        meanSquare += square * share;
        temperature += masses[state.species[row]] * square / 2 * share;
    }
    if (temperature == 0) {
        return {};
    }
    // The bins change only in jumps, so that successive moments can be averaged.
    const double fastest = maths::exp2(std::ceil(2 * maths::log2(2.6 * std::sqrt(meanSquare))) / 2);
    Distribution speeds{0, fastest / bins, std::vector<double>(bins), std::vector<double>(bins)};
    for (const size_t row : rows) {
        if (const double speed = length(state.velocity(row)); speed < fastest) {
            speeds.values[std::min(bins - 1, static_cast<size_t>(speed / speeds.binWidth))] +=
                share / speeds.binWidth;
        }
    }
    for (size_t bin = 0; bin < bins; ++bin) {
        const double speed = speeds.middleOf(bin);
        for (size_t species = 0; species < masses.size(); ++species) {
            const double steepness = masses[species] / temperature;
            speeds.expected[bin] +=
                shares[species] * steepness * speed * maths::exp(-steepness * speed * speed / 2);
        }
    }
    return speeds;
}

Distribution sizeDistribution(const Setup& setup, const State& state, const Scope& scope) {
    constexpr uint32_t mostBins = 40;
    const std::vector<uint32_t> sizes =
        sizesTouching(clustersOf(setup, state), scope.rowsIn(setup, state));
    const uint32_t largest = std::max(10U, sizes.empty() ? 0 : std::ranges::max(sizes));
    const uint32_t width = 1 + (largest - 2) / mostBins;
    Distribution counts{1.5, static_cast<double>(width),
                        std::vector<double>(1 + (largest - 2) / width)};
    for (const uint32_t size : sizes) {
        ++counts.values[(size - 2) / width];
    }
    return counts;
}

} // namespace atomarium
