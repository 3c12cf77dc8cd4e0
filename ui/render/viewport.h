#pragma once

#include "engine/scene/box.h"
#include "engine/scene/scene.h"

#include <QPointF>
#include <QRectF>

namespace atomarium {

/// Maps the world, with y up, onto a picture, with y down.
struct Viewport {
    Camera camera;
    QSizeF size;
    /// Of a screen that is scaled up.
    double pixelRatio = 1;
    /// The box has no outline, and a periodic one repeats. The Composer takes it from the look.
    bool edgeToEdge = false;

    /// Whether copies of the box lie side by side along this axis.
    [[nodiscard]] bool repeats(BoxAxis axis) const {
        return axis.periodic() && (edgeToEdge || camera.follows);
    }

    /// Pixels for each unit of length.
    [[nodiscard]] double scale() const {
        return std::max(1.0, std::min(size.width(), size.height())) / camera.span;
    }
    [[nodiscard]] QPointF toScreen(Vec2 point) const {
        const Vec2 off = (point - camera.centre) * scale();
        return {size.width() / 2 + off.x, size.height() / 2 - off.y};
    }
    [[nodiscard]] QRectF toScreen(const Bounds& bounds) const {
        return QRectF(toScreen(bounds.low), toScreen(bounds.high)).normalized();
    }
    [[nodiscard]] Vec2 toWorld(QPointF point) const {
        return camera.centre +
               Vec2{point.x() - size.width() / 2, size.height() / 2 - point.y()} / scale();
    }
    /// How much larger than on a plain screen a line or a label should be.
    [[nodiscard]] double unit() const { return std::max(pixelRatio, size.height() / 750); }
    /// What is on show, and `margin` beyond.
    [[nodiscard]] Bounds visible(double margin = 0) const {
        Bounds bounds;
        bounds.include(toWorld({0, 0}), margin);
        bounds.include(toWorld({size.width(), size.height()}), margin);
        return bounds;
    }
};

Camera cameraFitting(const Bounds& bounds, QSizeF size);

/// Shows the box and the atoms. A few atoms far from all the others are left out. Edge to edge,
/// there is no margin, and walls are cropped to the picture's shape.
Camera cameraFitting(const Scene& scene, QSizeF size);

/// The middle of the bulk of `atoms`, which a few strays do not shift. In a periodic box, atoms
/// count where they lie nearest to `near`.
Vec2 bulkCentre(const Scene& scene, const AtomIds& atoms, Vec2 near);

/// The viewport itself, or where a periodic box repeats, one for each copy that is on show. From
/// very far away, only the copies nearest to the middle.
std::vector<Viewport> tilesOf(const Viewport& viewport, const Box& box);

/// The pixels within `margin` of a box, as far as they are in an image of this `size`.
QRect pixelsAround(QPointF a, QPointF b, double margin, QSize size);

} // namespace atomarium
