#include "ui/render/compose/map_tracker.h"

#include "engine/scene/key_path.h"

namespace atomarium {
namespace {

/// Along an open axis the map covers what is on show.
CellGrid mapGridOf(const Scene& scene, const Viewport& viewport) {
    const Settings& look = scene.setup.look;
    const Bounds bounds = Box(scene.setup.box).boundsOr(viewport.visible());
    const double longer = std::max(bounds.size().x, bounds.size().y);
    const double aspect = longer / std::min(bounds.size().x, bounds.size().y);
    // About three atoms a cell. It changes in jumps, since each change forgets the mean.
    const double fitting = std::sqrt(static_cast<double>(scene.state.size() + 1) / 3 * aspect);
    const double cells =
        look.isSet("map_cells")
            ? look.number("map_cells")
            : std::clamp(std::exp2(std::round(2 * std::log2(fitting)) / 2), 16.0, 128.0);
    const auto count = [&](double side) {
        return static_cast<size_t>(std::max(1.0, std::round(cells * side / longer)));
    };
    return {bounds, count(bounds.size().x), count(bounds.size().y)};
}

/// Along an axis with `count` cells that lie `stride` apart.
std::vector<CellSums> blurredAlong(const std::vector<CellSums>& cells, size_t count, size_t stride,
                                   bool periodic) {
    constexpr std::array weights{1.0 / 6, 4.0 / 6, 1.0, 4.0 / 6, 1.0 / 6};
    std::vector<CellSums> blurred(cells.size());
    for (size_t i = 0; i < cells.size(); ++i) {
        const size_t own = i / stride % count;
        for (size_t tap = 0; tap < weights.size(); ++tap) {
            if (periodic || (own + tap >= 2 && own + tap - 2 < count)) {
                const size_t other = (own + tap + 2 * count - 2) % count;
                addSums(blurred[i], cells[i - own * stride + other * stride], weights[tap]);
            }
        }
    }
    return blurred;
}

} // namespace

void MapTracker::follow(const Scene& scene, const Viewport& viewport) {
    if (!scene.setup.look.isSet("map")) {
        *this = {};
        return;
    }
    const State& state = scene.state;
    const CellGrid grid = mapGridOf(scene, viewport);
    const bool sameCounts = grid.columns == grid_.columns && grid.rows == grid_.rows;
    const bool sameBounds =
        grid.bounds.low == grid_.bounds.low && grid.bounds.high == grid_.bounds.high;
    if (!cells_.empty() && sameCounts && sameBounds && state == last_) {
        return;
    }
    std::vector<CellSums> now = sumOverCells(scene.setup, state, {}, grid);
    // The cells of a box that changes its size stay the same parts of it.
    if (!cells_.empty() && sameCounts && (sameBounds || Box(scene.setup.box).closed()) &&
        state.step > last_.step) {
        const double memory = numberAt(scene.setup, "look.map_steps").value();
        addSums(now, cells_, std::exp(-static_cast<double>(state.step - last_.step) / memory));
    }
    grid_ = grid;
    cells_ = std::move(now);
    last_ = state;
}

std::vector<CellSums> MapTracker::blurred(const Box& box) const {
    return blurredAlong(blurredAlong(cells_, grid_.columns, 1, box.x().periodic()), grid_.rows,
                        grid_.columns, box.y().periodic());
}

int64_t stepsThatShow(const Setup& setup) {
    const double ofMap =
        setup.look.isSet("map") ? 3 * numberAt(setup, "look.map_steps").value() : 0;
    return static_cast<int64_t>(std::max(setup.look.number("trails"), ofMap));
}

} // namespace atomarium
