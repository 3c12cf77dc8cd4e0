#pragma once

#include "engine/scene/box.h"
#include "engine/scene/obstacle_shape.h"
#include "engine/scene/scene.h"

namespace atomarium {

// An obstacle's `x`, `y`, `vx` and `vy` say how it starts, and the State says what has become of
// that. An edit of one of the four makes that one start afresh.

/// Its place is not wrapped into a periodic box.
ObstacleMotion motionOf(const Setup& setup, const State& state, size_t obstacle);

/// Puts it there at once, doing no work. Atoms stay where they are.
void placeObstacle(Scene& scene, size_t obstacle, Vec2 place);
/// Call when the entry is erased from the list.
void forgetObstacle(State& state, size_t obstacle);
/// Call when the parameter at `path` has been given a value, which then holds even if it is the one
/// that it had. It also takes note of the size of a box that a barostat has scaled.
void startAfresh(Scene& scene, std::string_view path);

/// In a run, takes it straight toward `target` at no more than `speed`, whatever its mass.
inline void holdObstacle(State& state, size_t obstacle, Vec2 target, double speed) {
    state.grip = {obstacle, target, speed};
}
/// Leaves the one that is held at rest.
void releaseObstacle(Scene& scene);

/// For each species, how far its centres keep away. Negative for one that passes.
std::vector<double> marginsOf(const Setup& setup, const Settings& obstacle);
/// Whether any is switched on.
bool hasObstacles(const Setup& setup);

/// Tells where a new atom must not be put.
class Obstructions {
public:
    Obstructions(const Setup& setup, const State& state);

    [[nodiscard]] bool empty() const { return solids_.empty(); }
    [[nodiscard]] bool block(Vec2 point, size_t species) const;

private:
    struct Solid {
        Vec2 place;
        std::vector<Piece> pieces;
        Vec2 extent;
        std::vector<double> margins;
    };

    Box box_;
    std::vector<Solid> solids_;
};

/// Throws an InputError for obstacles or a barostat that do not fit the rest.
void validateApparatus(const Setup& setup);

} // namespace atomarium
