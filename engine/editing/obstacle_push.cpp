#include "engine/editing/obstacle_push.h"

#include "engine/scene/obstacles.h"

namespace atomarium {
namespace {

/// In spacings. Nobody drags an obstacle further in one go.
constexpr int deepestCylinder = 2000;

Setup withoutObstacle(Setup setup, size_t obstacle) {
    setup.obstacles[obstacle].set("enabled", false);
    return setup;
}

/// What lies in the way of one obstacle.
class RoomAhead {
public:
    RoomAhead(const Scene& scene, size_t obstacle)
        : scene_(scene), box_(scene.setup.box),
          others_(withoutObstacle(scene.setup, obstacle), scene.state),
          margins_(marginsOf(scene.setup, scene.setup.obstacles[obstacle])),
          place_(box_.wrapped(motionOf(scene.setup, scene.state, obstacle).place)),
          half_(boundsOf(piecesOf(scene.setup.obstacles[obstacle])).high),
          spacing_(scene.setup.restDistance(0, 0)) {}

    /// How far it may go along the unit vector of an axis.
    [[nodiscard]] double toward(Vec2 ahead) const {
        const Vec2 aside = turned({0, 1}, ahead);
        const double halfBreadth = std::abs(dot(half_, aside));
        const Vec2 face = place_ + ahead * std::abs(dot(half_, ahead));
        const Vec2 pastEnd = aside * (halfBreadth + spacing_ / 2);
        if (!isShut(place_ + pastEnd) || !isShut(place_ - pastEnd)) {
            return infinity;
        }
        const double depth = depthFrom(face, ahead);
        double needed = 0;
        for (size_t i = 0; i < scene_.state.size(); ++i) {
            const Vec2 apart = scene_.state.position(i) - face;
            const size_t species = scene_.state.species[i];
            if (margins_[species] >= 0 && std::abs(dot(apart, aside)) <= halfBreadth &&
                Range{0, depth}.contains(dot(apart, ahead))) {
                const double side = scene_.setup.restDistance(species, species);
                needed += side * side;
            }
        }
        return needed > 0 ? std::max(0.0, depth - needed / (2 * halfBreadth)) : infinity;
    }

private:
    [[nodiscard]] bool isShut(Vec2 point) const {
        return !box_.contains(point) || others_.block(point, 0);
    }

    [[nodiscard]] double depthFrom(Vec2 face, Vec2 ahead) const {
        const bool wraps = (ahead.x != 0 ? box_.x() : box_.y()).periodic();
        for (int i = 0; i < 4 * deepestCylinder; ++i) {
            const double depth = i * spacing_ / 4;
            if (const Vec2 point = face + ahead * depth;
                wraps ? others_.block(point, 0) : isShut(point)) {
                return depth;
            }
        }
        return infinity;
    }

    const Scene& scene_;
    Box box_;
    Obstructions others_;
    std::vector<double> margins_;
    Vec2 place_;
    Vec2 half_;
    double spacing_;
};

} // namespace

Vec2 wayThatSparesAtoms(const Scene& scene, size_t obstacle, Vec2 way) {
    // A fence carries its atoms along.
    if (!scene.setup.law->molecular || piecesOf(scene.setup.obstacles[obstacle]).size() > 1) {
        return way;
    }
    const RoomAhead room(scene, obstacle);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (way.*axis != 0) {
            Vec2 ahead;
            ahead.*axis = std::copysign(1.0, way.*axis);
            way.*axis = ahead.*axis * std::min(std::abs(way.*axis), room.toward(ahead));
        }
    }
    return way;
}

} // namespace atomarium
