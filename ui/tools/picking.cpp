#include "ui/tools/picking.h"

#include "engine/scene/obstacles.h"
#include "ui/render/compose/apparatus_shapes.h"
#include "ui/render/compose/item_shapes.h"

#include <QLineF>

namespace atomarium {
namespace {

bool isOnItem(const Scene& scene, ItemRef item, QPointF point, const Viewport& viewport) {
    constexpr double tolerance = 4;
    const Vec2 way = Box(scene.setup.box).separation(placeOf(scene, item), viewport.toWorld(point));
    if (item.list == ItemRef::Obstacles) {
        const Settings& obstacle = item.in(scene.setup);
        return distanceTo(piecesOf(obstacle), way) * viewport.scale() <= tolerance;
    }
    if (!scene.setup.look.flag("items")) {
        return false;
    }
    if (item.list == ItemRef::Zones) { // By its outline, so that the atoms in it can be picked.
        QPainterPathStroker stroker;
        stroker.setWidth(2 * tolerance);
        return stroker.createStroke(apparatusPath(scene, item, viewport)).contains(point);
    }
    return QLineF(viewport.toScreen(placeOf(scene, item)), point).length() <= itemMarkerRadius + 2;
}

} // namespace

std::optional<ItemRef> itemAt(const Scene& scene, QPointF point, const Viewport& viewport) {
    // A small marker goes before an obstacle, and that before a zone, whose edge often lies on one.
    const auto rank = [](ItemRef item) {
        return isApparatus(item) ? static_cast<int>(item.list == ItemRef::Obstacles) : 2;
    };
    std::optional<ItemRef> found;
    for (const ItemRef item : allItems(scene.setup)) {
        if ((!found || rank(item) >= rank(*found)) && isOnItem(scene, item, point, viewport)) {
            found = item;
        }
    }
    return found;
}

} // namespace atomarium
