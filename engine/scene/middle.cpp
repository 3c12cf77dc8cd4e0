#include "engine/scene/middle.h"

namespace atomarium {

Vec2 middleOfRows(const Box& box, const State& state, std::span<const size_t> rows) {
    const Vec2 first = state.position(rows.front());
    Vec2 nearestSum;
    Vec2 plainSum;
    Bounds nearest;
    for (const size_t row : rows) {
        const Vec2 way = box.separation(first, state.position(row));
        nearest.include(way);
        nearestSum += way;
        plainSum += state.position(row) - first;
    }
    // Atoms spread over much of the box are no piece that an edge has cut.
    const Vec2 sum{nearest.size().x < box.width / 2 ? nearestSum.x : plainSum.x,
                   nearest.size().y < box.height / 2 ? nearestSum.y : plainSum.y};
    const Vec2 centre = first + sum / static_cast<double>(rows.size());
    return box.wrapped(centre);
}

} // namespace atomarium
