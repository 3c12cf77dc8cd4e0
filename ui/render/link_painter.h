#pragma once

#include "ui/render/shading.h"
#include "ui/render/strokes.h"
#include "ui/render/viewport.h"

namespace atomarium {

/// The fading lines between near neighbours.
void paintLines(Strokes& canvas, const Scene& scene, std::span<const Bond> lines,
                const Shading& shading, const Viewport& viewport);
/// Rods as lines, and springs as zigzags where there is room.
void paintLinks(Strokes& canvas, const Scene& scene, const Viewport& viewport, const Inks& inks);
/// Closed outlines as smooth, filled bodies.
void paintBodies(QPainter& painter, const Scene& scene, const Shading& shading,
                 const Viewport& viewport);

/// Calls `draw(from, to)` on the screen for the way between two atoms: twice if it crosses a
/// periodic edge.
template <class Draw>
void drawBetween(Vec2 first, Vec2 second, const Box& box, const Viewport& viewport,
                 const Draw& draw) {
    const Vec2 way = box.separation(first, second);
    draw(viewport.toScreen(first), viewport.toScreen(first + way));
    if (way != second - first) {
        draw(viewport.toScreen(second), viewport.toScreen(second - way));
    }
}

} // namespace atomarium
