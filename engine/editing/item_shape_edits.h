#pragma once

#include "engine/scene/items.h"
#include "engine/scene/scene.h"

namespace atomarium {

/// The outer measures of an item that has a `shape`, as it lies now.
struct ItemFrame {
    ItemFrame(const Scene& scene, ItemRef item);

    Vec2 centre;
    /// Half the sides before it is turned, or the radius twice.
    Vec2 half;
    double angle = 0;
    bool round = false;
    bool turns = false;
    /// That of a ring.
    std::optional<double> hole;
};

/// Moves one side or corner by `offset`, and the opposite one stays. Each part of `side` is −1, 0
/// or 1, along the item's own axes. A round item keeps its centre, and a ring its thickness.
void resizeItem(Scene& scene, ItemRef item, Vec2 side, Vec2 offset);
void resizeHole(Scene& scene, ItemRef item, double radius);

} // namespace atomarium
