#pragma once

#include "engine/scene/settings.h"

#include <span>

namespace atomarium {

/// How a point lies to a surface.
struct Clearance {
    /// Negative inside.
    double distance;
    /// The unit vector in which the distance grows.
    Vec2 normal;
};

/// Where a straight way first meets a surface.
struct Meeting {
    /// How much of the way lies before, from 0 to 1.
    double share;
    Vec2 normal;
};

/// A part of an obstacle: a turned rectangle, grown all round by `radius`. So it may also be a disc
/// or a line. Points count from the obstacle's centre.
struct Piece {
    Vec2 centre;
    /// The unit vector of its width.
    Vec2 along{1, 0};
    Vec2 half;
    double radius = 0;
    /// The radius of a disc's hole, or 0.
    double hole = 0;

    [[nodiscard]] Clearance clearance(Vec2 point) const;
    /// Half the sides of the upright rectangle around it.
    [[nodiscard]] Vec2 extent() const;
    /// Where a point that goes `way` from `from` comes within `margin` of it. A point that is that
    /// close already meets it at once if it heads further in, and is otherwise free to leave.
    [[nodiscard]] std::optional<Meeting> meet(Vec2 from, Vec2 way, double margin) const;
};

/// The choices of an obstacle's `shape`, in their order.
enum class ObstacleShape : uint8_t { Rectangle, Disc, Ring, Line, Frame, Ellipse };

/// A line, a frame and an ellipse are fences, made of thin pieces.
std::vector<Piece> piecesOf(const Settings& obstacle);
/// From the nearest of them, and negative inside one.
double distanceTo(std::span<const Piece> pieces, Vec2 point);
/// Around all of them.
Bounds boundsOf(std::span<const Piece> pieces);

} // namespace atomarium
