#include "engine/scene/obstacle_shape.h"

#include <array>

namespace atomarium {
namespace {

constexpr size_t sidesOfAnEllipse = 64;
/// No piece is thinner than this share of its size, so that rounding cannot carry a point through.
constexpr double leastThickness = 2e-5;
/// A way that leads inward by less than this share of its length only grazes.
constexpr double grazing = 1e-12;

Vec2 unturned(Vec2 a, Vec2 turn) {
    return turned(a, {turn.x, -turn.y});
}

Piece blockPiece(Vec2 centre, Vec2 along, Vec2 half) {
    const double least = leastThickness * std::max(half.x, half.y);
    return {centre, along, {std::max(half.x, least), std::max(half.y, least)}};
}

std::vector<Piece> fenceThrough(std::span<const Vec2> corners, Vec2 turn) {
    std::vector<Piece> pieces;
    pieces.reserve(corners.size());
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = turned(corners[i], turn);
        const Vec2 side = turned(corners[(i + 1) % corners.size()], turn) - from;
        const double size = length(side);
        // Round ends overlap, and so leave no chink at a corner.
        pieces.push_back(
            {from + side / 2, size > 0 ? side / size : turn, {size / 2, 0}, leastThickness * size});
    }
    return pieces;
}

/// For a point outside a circle about the origin.
std::optional<Meeting> enterCircle(Vec2 from, Vec2 way, double radius) {
    const double closing = -dot(from, way);
    const double outside = dot(from, from) - radius * radius;
    const double square = closing * closing - dot(way, way) * outside;
    if (closing <= 0 || square <= 0) {
        return std::nullopt;
    }
    const double share = std::max(0.0, outside / (closing + std::sqrt(square)));
    const Vec2 point = from + way * share;
    return share <= 1 ? std::optional(Meeting{share, point / length(point)}) : std::nullopt;
}

/// For a point inside one. If it lies beyond the radius, it may not get further out than it is.
std::optional<Meeting> leaveCircle(Vec2 from, Vec2 way, double radius) {
    const double room = std::max(0.0, radius * std::abs(radius) - dot(from, from));
    const double outward = dot(from, way);
    const double share =
        (std::sqrt(outward * outward + dot(way, way) * room) - outward) / dot(way, way);
    const Vec2 point = from + way * share;
    return share <= 1 && point != Vec2() ? std::optional(Meeting{share, point / -length(point)})
                                         : std::nullopt;
}

/// For a point outside an upright rectangle about the origin that has been grown by `radius`.
std::optional<Meeting> enterRoundedBox(Vec2 from, Vec2 way, Vec2 half, double radius) {
    Meeting entry{0, {}};
    double exit = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double side = half.*axis + radius;
        const double ahead = std::copysign(side, way.*axis);
        if (way.*axis == 0) {
            exit = std::abs(from.*axis) < side ? exit : -1;
            continue;
        }
        if (const double share = (-ahead - from.*axis) / way.*axis; share >= entry.share) {
            entry = {share, {}};
            entry.normal.*axis = std::copysign(1.0, -(way.*axis));
        }
        exit = std::min(exit, (ahead - from.*axis) / way.*axis);
    }
    if (entry.share > exit) {
        return std::nullopt;
    }
    const Vec2 point = from + way * entry.share;
    if (radius > 0 && std::abs(point.x) >= half.x && std::abs(point.y) >= half.y) {
        const Vec2 corner{std::copysign(half.x, point.x), std::copysign(half.y, point.y)};
        return enterCircle(from - corner, way, radius);
    }
    return entry.normal != Vec2() ? std::optional(entry) : std::nullopt;
}

} // namespace

Clearance Piece::clearance(Vec2 point) const {
    const Vec2 own = unturned(point - centre, along);
    const Vec2 beyond{std::abs(own.x) - half.x, std::abs(own.y) - half.y};
    Clearance found =
        beyond.x > beyond.y ? Clearance{beyond.x, {1, 0}} : Clearance{beyond.y, {0, 1}};
    if (const double distance = length(beyond); beyond.x > 0 && beyond.y > 0 && distance > 0) {
        found = {distance, beyond / distance};
    }
    const Vec2 normal =
        turned({std::copysign(found.normal.x, own.x), std::copysign(found.normal.y, own.y)}, along);
    return hole > 0 && 2 * found.distance < hole + radius
               ? Clearance{hole - found.distance, -normal}
               : Clearance{found.distance - radius, normal};
}

Vec2 Piece::extent() const {
    const Vec2 turn{std::abs(along.x), std::abs(along.y)};
    return {half.x * turn.x + half.y * turn.y + radius, half.x * turn.y + half.y * turn.x + radius};
}

std::optional<Meeting> Piece::meet(Vec2 from, Vec2 way, double margin) const {
    if (dot(way, way) == 0) {
        return std::nullopt;
    }
    const Clearance start = clearance(from);
    if (start.distance - margin > 2 * (std::abs(way.x) + std::abs(way.y))) {
        return std::nullopt;
    }
    const bool inHole = hole > 0 && dot(start.normal, from - centre) <= 0;
    if (inHole) {
        return leaveCircle(from - centre, way, hole - margin);
    }
    // The slack covers a point that rounding has left between this test and those below.
    if (start.distance <= margin + grazing * (half.x + half.y + radius + margin)) {
        const double inward = -dot(way, start.normal);
        return inward > grazing * length(way) ? std::optional(Meeting{0, start.normal})
                                              : std::nullopt;
    }
    auto found = enterRoundedBox(unturned(from - centre, along), unturned(way, along), half,
                                 radius + margin);
    if (found) {
        found->normal = turned(found->normal, along);
    }
    return found;
}

std::vector<Piece> piecesOf(const Settings& obstacle) {
    const Vec2 turn = direction(obstacle.number("angle"));
    const Vec2 half = Vec2{obstacle.number("width"), obstacle.number("height")} / 2;
    const double radius = obstacle.number("radius");
    switch (obstacle.choice<ObstacleShape>("shape")) {
    case ObstacleShape::Rectangle:
        return {blockPiece({}, turn, half)};
    case ObstacleShape::Disc:
        return {{.radius = radius}};
    case ObstacleShape::Ring:
        return {
            {.radius = radius,
             .hole = std::min(obstacle.number("inner_radius"), (1 - 2 * leastThickness) * radius)}};
    case ObstacleShape::Line:
        return {blockPiece({}, turn, {half.x, 0})};
    case ObstacleShape::Frame:
        return fenceThrough(std::array{half, Vec2{-half.x, half.y}, -half, Vec2{half.x, -half.y}},
                            turn);
    case ObstacleShape::Ellipse:
        break;
    }
    std::array<Vec2, sidesOfAnEllipse> corners;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 unit = direction(fullTurn * static_cast<double>(i) / sidesOfAnEllipse);
        corners[i] = {half.x * unit.x, half.y * unit.y};
    }
    return fenceThrough(corners, turn);
}

double distanceTo(std::span<const Piece> pieces, Vec2 point) {
    double nearest = infinity;
    for (const Piece& piece : pieces) {
        nearest = std::min(nearest, piece.clearance(point).distance);
    }
    return nearest;
}

Bounds boundsOf(std::span<const Piece> pieces) {
    Bounds bounds;
    for (const Piece& piece : pieces) {
        bounds.include(piece.centre - piece.extent());
        bounds.include(piece.centre + piece.extent());
    }
    return bounds;
}

} // namespace atomarium
