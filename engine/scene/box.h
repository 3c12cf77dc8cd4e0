#pragma once

#include "engine/scene/settings.h"

#include <algorithm>
#include <utility>

namespace atomarium {

struct Setup;

enum class Boundary : uint8_t { Open, Periodic, Reflect, Clamp, Soft };

const ParameterTable& boxParameters();

/// One direction of a box, which spans 0…size.
struct BoxAxis {
    Boundary boundary;
    double size;

    [[nodiscard]] bool open() const { return boundary == Boundary::Open; }
    [[nodiscard]] bool periodic() const { return boundary == Boundary::Periodic; }
    [[nodiscard]] bool hasHardWalls() const {
        return boundary == Boundary::Reflect || boundary == Boundary::Clamp;
    }
    /// 0 unless it is periodic.
    [[nodiscard]] double period() const { return periodic() ? size : 0; }

    [[nodiscard]] double shortest(double difference) const {
        return !periodic() || std::abs(difference) <= size / 2 ? difference
                                                               : std::remainder(difference, size);
    }
    [[nodiscard]] double wrapped(double coordinate) const;
    [[nodiscard]] double withinHardWalls(double coordinate) const {
        return hasHardWalls() ? std::clamp(coordinate, 0.0, size) : coordinate;
    }

    friend bool operator==(BoxAxis, BoxAxis) = default;
};

/// The world's shape. A box spans 0…width and 0…height, and each axis has its own boundary.
struct Box {
    /// How far inside a soft wall its spring begins.
    static constexpr double softMargin = 0.5;

    explicit Box(const Settings& settings);

    Boundary boundaryX;
    Boundary boundaryY;
    double width;
    double height;
    double bounce;

    [[nodiscard]] BoxAxis x() const { return {boundaryX, width}; }
    [[nodiscard]] BoxAxis y() const { return {boundaryY, height}; }
    [[nodiscard]] Vec2 size() const { return {width, height}; }

    /// Along either axis.
    [[nodiscard]] bool has(Boundary kind) const { return boundaryX == kind || boundaryY == kind; }
    [[nodiscard]] bool wraps() const { return has(Boundary::Periodic); }
    [[nodiscard]] bool hasHardWalls() const { return x().hasHardWalls() || y().hasHardWalls(); }
    /// Along both axes.
    [[nodiscard]] bool open() const { return x().open() && y().open(); }
    [[nodiscard]] bool periodic() const { return x().periodic() && y().periodic(); }
    /// Whether it has an area, as it has unless an axis is open.
    [[nodiscard]] bool closed() const { return !has(Boundary::Open); }

    [[nodiscard]] Bounds bounds() const { return {{0, 0}, {width, height}}; }
    /// The box's own extent, but that of `loose` along an open axis.
    [[nodiscard]] Bounds boundsOr(Bounds loose) const;
    /// An open axis sets no limit.
    [[nodiscard]] bool contains(Vec2 point) const {
        return boundsOr({point, point}).contains(point);
    }
    [[nodiscard]] double perimeter() const { return 2 * (width + height); }
    /// The length of the walls that a pressure can be read from: the bouncing and the soft ones.
    [[nodiscard]] double pressedLength() const;

    /// The shortest way from one point to another, across a periodic edge if need be.
    [[nodiscard]] Vec2 separation(Vec2 from, Vec2 to) const {
        return {x().shortest(to.x - from.x), y().shortest(to.y - from.y)};
    }

    /// Where the boundary puts an atom that has moved to `point`.
    [[nodiscard]] Vec2 confined(Vec2 point) const { return wrapped(withinHardWalls(point)); }
    /// The two parts of that.
    [[nodiscard]] Vec2 wrapped(Vec2 point) const {
        return {x().wrapped(point.x), y().wrapped(point.y)};
    }
    [[nodiscard]] Vec2 withinHardWalls(Vec2 point) const {
        return {x().withinHardWalls(point.x), y().withinHardWalls(point.y)};
    }
    /// The nearest point that the box contains.
    [[nodiscard]] Vec2 withinWalls(Vec2 point) const {
        return {x().open() ? point.x : std::clamp(point.x, 0.0, width),
                y().open() ? point.y : std::clamp(point.y, 0.0, height)};
    }

    /// The way from `point` out of the soft walls. Their push is this times their stiffness.
    [[nodiscard]] Vec2 softDepth(Vec2 point) const;
};

/// Calls `visit` with `way`, and with each of its periodic images, if that lies within `reach` of
/// the origin along both axes. Of a great many it takes the nearest.
template <class Visit>
void forEachImage(const Box& box, Vec2 way, Vec2 reach, const Visit& visit) {
    const auto turnsWithin = [](BoxAxis axis, double along, double most) {
        if (!axis.periodic() || (std::abs(along) + most < axis.size)) {
            return std::abs(along) <= most ? std::pair{0, 0} : std::pair{1, 0};
        }
        return std::pair{
            static_cast<int>(std::clamp(std::ceil((-most - along) / axis.size), -64.0, 64.0)),
            static_cast<int>(std::clamp(std::floor((most - along) / axis.size), -64.0, 64.0))};
    };
    const auto across = turnsWithin(box.x(), way.x, reach.x);
    const auto up = turnsWithin(box.y(), way.y, reach.y);
    for (int i = across.first; i <= across.second; ++i) {
        for (int j = up.first; j <= up.second; ++j) {
            visit(way + Vec2{i * box.width, j * box.height});
        }
    }
}

/// `box.stiffness`, or while that is unset, one that the law's time step can follow.
double softWallStiffness(const Setup& setup);

/// How far the centre of each species stays from the hard walls. Empty unless `box.at_radius` is
/// on.
std::vector<double> wallMargins(const Setup& setup);

} // namespace atomarium
