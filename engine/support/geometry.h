#pragma once

#include "engine/support/maths.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace atomarium {

inline constexpr double fullTurn = 2 * std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Vec2 {
    double x = 0;
    double y = 0;

    friend bool operator==(Vec2, Vec2) = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

inline Vec2 direction(double angle) {
    const auto [cosine, sine] = maths::cosineAndSine(angle);
    return {cosine, sine};
}

inline double angleOf(Vec2 a) {
    return maths::atan2(a.y, a.x);
}

inline Vec2 atMost(Vec2 a, double longest) {
    return length(a) > longest ? a * (longest / length(a)) : a;
}

/// Turns `a` by the angle of the unit vector `turn`.
inline Vec2 turned(Vec2 a, Vec2 turn) {
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

/// An upright rectangle, empty until it includes a point.
struct Bounds {
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Vec2 size() const { return high - low; }
    [[nodiscard]] Vec2 centre() const { return (low + high) / 2; }
    [[nodiscard]] bool contains(Vec2 point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }
    void include(Vec2 point, double margin = 0) {
        low = {std::min(low.x, point.x - margin), std::min(low.y, point.y - margin)};
        high = {std::max(high.x, point.x + margin), std::max(high.y, point.y + margin)};
    }
};

} // namespace atomarium
