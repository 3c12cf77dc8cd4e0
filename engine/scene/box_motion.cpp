#include "engine/scene/box_motion.h"

#include "engine/scene/barostat.h"
#include "engine/scene/box.h"
#include "engine/scene/obstacles.h"

#include <fmt/core.h>

namespace atomarium {
namespace {

/// How long an obstacle that is sent somewhere at once takes for the distance between two atoms.
constexpr double stepsPerSpacing = 100;

bool hasPushingWalls(BoxAxis axis) {
    return axis.boundary == Boundary::Reflect || axis.boundary == Boundary::Soft;
}

void followAxis(Column<double>& places, Column<double>& velocities, BoxAxis from, BoxAxis to,
                bool works) {
    if (to.open() || from == to) {
        return;
    }
    const bool recedes = works && hasPushingWalls(to) && to.size > from.size;
    const double stretch = from.open() || recedes ? 1 : to.size / from.size;
    std::vector<double> values = places.toVector();
    for (double& place : values) {
        place = to.wrapped(to.withinHardWalls(place * stretch));
    }
    places = std::move(values);
    if (works && to.boundary != Boundary::Clamp && stretch != 1) {
        values = velocities.toVector();
        for (double& velocity : values) {
            velocity /= stretch;
        }
        velocities = std::move(values);
    }
}

void followAxes(State& state, const Box& before, const Box& after, bool works) {
    followAxis(state.x, state.vx, before.x(), after.x(), works);
    followAxis(state.y, state.vy, before.y(), after.y(), works);
}

void sendObstacle(ObstacleMotion& motion, const Setup& setup, size_t index, const WallGlide& glide,
                  int64_t step) {
    const Settings& obstacle = setup.obstacles[index];
    const Vec2 place{obstacle.number("x"), obstacle.number("y")};
    const Vec2 way = place - std::exchange(motion.givenPlace, place);
    if (way == Vec2()) {
        return;
    }
    if (!obstacle.flag("enabled")) {
        motion.place += way + std::exchange(motion.owed, {});
        motion.owedSteps = 0;
        return;
    }
    const auto jumps = [&](double distance, const char* key) {
        return distance != 0 &&
               std::ranges::count(glide.ramped, fmt::format("obstacles.{}.{}", index, key)) == 0;
    };
    motion.owed += way;
    auto steps = static_cast<double>(glide.riseEnd - step);
    if (jumps(way.x, "x") || jumps(way.y, "y")) {
        // A jump would pass through atoms, and a dash would shatter them.
        steps = std::ceil(std::min(1e9, stepsPerSpacing * length(motion.owed) /
                                            std::max(1e-9, setup.restDistance(0, 0))));
    }
    motion.owedSteps = std::max({1.0, motion.owedSteps, steps});
}

} // namespace

void WallGlide::resize(Settings& box, int64_t step) const {
    for (const auto& [key, way] : {std::pair{"width", width}, {"height", height}}) {
        if (way) {
            box.set(key, std::lerp(way->from, way->to,
                                   static_cast<double>(step - begin) /
                                       static_cast<double>(end - begin)));
        }
    }
}

bool glides(const Setup& setup, std::string_view path) {
    if (!setup.law->exactWalls || (path != "box.width" && path != "box.height")) {
        return false;
    }
    const Box box(setup.box);
    return hasPushingWalls(path == "box.width" ? box.x() : box.y());
}

void followBox(State& state, const Settings& boxBefore, const Settings& box) {
    followAxes(state, Box(boxBefore), Box(box), false);
}

void jumpWithBox(State& state, const Law& law, const Settings& boxBefore, const Settings& box) {
    followAxes(state, Box(boxBefore), Box(box), law.exactWalls);
}

void followChange(State& state, const Setup& before, const Setup& after, const WallGlide& glide) {
    jumpWithBox(state, *after.law, before.box, after.box);
    if (state.scaledBox || hasBarostat(after)) {
        state.scaledBox = Box(after.box).size();
    }
    if (before.obstacles == after.obstacles) {
        return;
    }
    std::vector<ObstacleMotion> motions(after.obstacles.size());
    for (size_t i = 0; i < motions.size(); ++i) {
        motions[i] = motionOf(before, state, i);
        sendObstacle(motions[i], after, i, glide, state.step);
    }
    state.obstacles = std::move(motions);
}

} // namespace atomarium
