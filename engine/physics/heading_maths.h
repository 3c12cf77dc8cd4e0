#pragma once

#include "engine/support/geometry.h"

namespace atomarium {

// These use the four basic operations alone, so they give the same bits with any C library.

inline double nearestWhole(double number) {
    constexpr double noFractionLeft = 0x1.8p52;
    return number + noFractionLeft - noFractionLeft;
}

/// The same direction, as an angle from −π to π.
inline double withinHalfATurn(double angle) {
    return angle - fullTurn * nearestWhole(angle * (1 / fullTurn));
}

/// The unit vector of an angle, to about 1e-11. It doubles a quarter of the angle twice.
inline Vec2 headingAt(double angle) {
    const double x = withinHalfATurn(angle) / 4;
    Vec2 quarter{1, 1};
    for (const double power : {12.0, 10.0, 8.0, 6.0, 4.0, 2.0}) {
        quarter = {1 - x * x * (1 / (power * (power - 1))) * quarter.x,
                   1 - x * x * (1 / (power * (power + 1))) * quarter.y};
    }
    quarter.y *= x;
    const Vec2 half = turned(quarter, quarter);
    return turned(half, half);
}

/// The angle of a vector, to about 1e-11, or 0 if it has no length.
inline double angleAlong(Vec2 way) {
    if (way == Vec2()) {
        return 0;
    }
    const double rough = fullTurn / 4 * (1 - way.x / (std::abs(way.x) + std::abs(way.y)));
    double angle = way.y < 0 ? -rough : rough;
    // That is off by 0.08 at most, and each round cubes the error.
    for (int round = 0; round < 2; ++round) {
        const Vec2 heading = headingAt(angle);
        angle += cross(heading, way) / dot(heading, way);
    }
    return angle;
}

} // namespace atomarium
