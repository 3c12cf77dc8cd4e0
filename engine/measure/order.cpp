#include "engine/measure/order.h"

#include "engine/measure/near_pairs.h"
#include "engine/scene/box.h"

#include <algorithm>
#include <array>
#include <nanoflann.hpp>

namespace atomarium {

namespace {

/// The atom itself and its six nearest.
constexpr size_t sought = 7;

// NOLINTBEGIN(readability-identifier-naming): nanoflann looks for these names.
struct Cloud {
    const State& state;

    [[nodiscard]] size_t kdtree_get_point_count() const { return state.size(); }
    [[nodiscard]] double kdtree_get_pt(size_t row, size_t axis) const {
        return axis == 0 ? state.x[row] : state.y[row];
    }
    template <class Unused>
    bool kdtree_get_bbox(Unused& /*bounds*/) const {
        return false;
    }
};
// NOLINTEND(readability-identifier-naming)

using CloudTree = nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Cloud>,
                                                      Cloud, 2, uint32_t>;

/// Adds the ways to the atoms nearest to `from`, and keeps the shortest of all.
void addNearest(const CloudTree& tree, const State& state, Vec2 from, std::vector<Vec2>& ways) {
    std::array<uint32_t, sought> rows{};
    std::array<double, sought> squares{};
    tree.knnSearch(std::array{from.x, from.y}.data(), sought, rows.data(), squares.data());
    for (const uint32_t row : rows) {
        ways.push_back(state.position(row) - from);
    }
    std::ranges::sort(ways, {}, [](Vec2 way) { return dot(way, way); });
    ways.resize(sought);
}

} // namespace

std::vector<std::complex<float>> sixfoldOrder(const Setup& setup, const State& state) {
    if (state.size() < sought) {
        return {};
    }
    const Box box(setup.box);
    const Cloud cloud{state};
    const CloudTree tree(2, cloud, {});
    std::vector<std::complex<float>> order(state.size());
    std::vector<Vec2> ways;
    for (size_t i = 0; i < state.size(); ++i) {
        ways.clear();
        addNearest(tree, state, state.position(i), ways);
        for (int copy = 0; copy < 9 && box.wraps(); ++copy) {
            const int row = copy / 3;
            const int column = copy % 3;
            const bool exists =
                (column == 1 || box.x().periodic()) && (row == 1 || box.y().periodic());
            const Vec2 image =
                state.position(i) + Vec2{(column - 1) * box.width, (row - 1) * box.height};
            if (exists && copy != 4 &&
                length(image - box.withinWalls(image)) < length(ways.back())) {
                addNearest(tree, state, image, ways);
            }
        }
        std::complex<double> sum;
        for (const Vec2 way : std::span(ways).subspan(1)) {
            const std::complex<double> twice =
                way == Vec2()
                    ? 0
                    : std::complex(way.x, way.y) * std::complex(way.x, way.y) / dot(way, way);
            sum += twice * twice * twice;
        }
        order[i] = sum / (sought - 1.0);
    }
    return order;
}

std::vector<uint32_t> coordinationOf(const Setup& setup, const State& state) {
    const size_t species = setup.species.size();
    std::vector<double> shell(species * species);
    for (size_t i = 0; i < shell.size(); ++i) {
        shell[i] = 1.35 * setup.restDistance(i / species, i % species);
    }
    std::vector<uint32_t> counts(state.size());
    forEachNearPair(setup, state, std::ranges::max(shell),
                    [&](uint32_t a, uint32_t b, double distance) {
                        if (distance < shell[state.species[a] * species + state.species[b]]) {
                            ++counts[a];
                            ++counts[b];
                        }
                    });
    return counts;
}

std::vector<float> crowdingOf(const Setup& setup, const State& state) {
    std::vector<float> counts(state.size());
    forEachNearPair(setup, state, setup.reach(), [&](uint32_t a, uint32_t b, double) {
        ++counts[a];
        ++counts[b];
    });
    return counts;
}

} // namespace atomarium
