#include "ui/render/compose/ground.h"

namespace atomarium {
namespace {

QPainterPath twoLines(QLineF first, QPointF offset) {
    QPainterPath path = linePath(first.p1(), first.p2());
    path.addPath(path.translated(offset));
    return path;
}

} // namespace

Ground groundOf(const Box& box, const Viewport& viewport, const Inks& inks) {
    const QRectF picture({}, viewport.size);
    Ground ground{picture.toRect(), inks.background.rgb(), inks.outside.rgb()};
    const auto isEndless = [&](BoxAxis axis) {
        return viewport.edgeToEdge || axis.open() || viewport.repeats(axis);
    };
    if (isEndless(box.x()) && isEndless(box.y())) {
        return ground;
    }
    // Cut to the picture, since dashes along a wall far off screen take forever.
    const QRectF limit = picture.adjusted(-9, -9, 9, 9);
    const QRectF edges = viewport.toScreen(box.bounds());
    const QRectF& across = isEndless(box.x()) ? limit : edges;
    const QRectF& up = isEndless(box.y()) ? limit : edges;
    ground.inside = (QRectF(across.x(), up.y(), across.width(), up.height()) & limit).toRect();
    const auto addWalls = [&](BoxAxis axis, const QPainterPath& path) {
        const double width = std::max(1.0, std::round(picture.height() / 600));
        ground.walls.push_back(
            {.path = path,
             .pen = QPen(inks.wall, width, axis.periodic() ? Qt::DashLine : Qt::SolidLine),
             .smooth = false});
    };
    // The edges of an endless axis lie outside the picture.
    const QRectF inside = ground.inside;
    if (box.x().periodic() == box.y().periodic()) {
        addWalls(box.x(), rectanglePath(inside));
    } else if (!inside.isEmpty()) {
        addWalls(box.x(), twoLines({inside.topLeft(), inside.bottomLeft()}, {inside.width(), 0}));
        addWalls(box.y(), twoLines({inside.topLeft(), inside.topRight()}, {0, inside.height()}));
    }
    return ground;
}

} // namespace atomarium
