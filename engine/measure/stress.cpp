#include "engine/measure/stress.h"

#include "engine/measure/near_pairs.h"
#include "engine/physics/cpu_stepper.h"
#include "engine/scene/box.h"

namespace atomarium {
namespace {

/// One atom's share is mostly noise in anything warm. Touching atoms trade parts of theirs, which
/// keeps the sum.
std::vector<double> sharedWithNeighbours(const Setup& setup, const State& state,
                                         const std::vector<double>& own) {
    constexpr double firstShell = 1.35;
    double closest = infinity;
    for (size_t i = 0; i < setup.species.size(); ++i) {
        closest = std::min(closest, setup.restDistance(i, i));
    }
    std::vector<std::array<uint32_t, 2>> pairs;
    std::vector<uint32_t> counts(own.size());
    forEachNearPair(setup, state, firstShell * closest, [&](uint32_t a, uint32_t b, double) {
        pairs.push_back({a, b});
        ++counts[a];
        ++counts[b];
    });
    std::vector<double> shared = own;
    for (const auto& [a, b] : pairs) {
        const double traded = (own[a] - own[b]) / (1 + std::max(counts[a], counts[b]));
        shared[a] -= traded;
        shared[b] += traded;
    }
    return shared;
}

/// Without a box to share out, an atom has what it would take in a hexagonal crystal.
double areaPerAtom(const Setup& setup, size_t atoms) {
    const Box box(setup.box);
    const double spacing = setup.restDistance(0, 0);
    return box.closed() ? box.width * box.height / static_cast<double>(atoms)
                        : std::numbers::sqrt3 / 2 * spacing * spacing;
}

} // namespace

std::vector<float> stressesOf(const Setup& setup, const State& state) {
    std::vector<double> virials = virialShares(setup, state, 1);
    const std::vector<double> masses = setup.perSpecies("mass");
    for (size_t row = 0; row < virials.size(); ++row) {
        const Vec2 velocity = state.pinned[row] != 0 ? Vec2() : state.velocity(row);
        virials[row] += masses[state.species[row]] * dot(velocity, velocity);
    }
    if (virials.empty()) {
        return {};
    }
    const double area = areaPerAtom(setup, state.size());
    std::vector<float> stresses(state.size());
    std::ranges::transform(sharedWithNeighbours(setup, state, virials), stresses.begin(),
                           [&](double virial) { return static_cast<float>(virial / 2 / area); });
    return stresses;
}

} // namespace atomarium
