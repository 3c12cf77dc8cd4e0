#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// Where the camera is at one step of a film.
const ParameterTable& shotParameters();

inline int64_t stepOfShot(const Settings& shot) {
    return static_cast<int64_t>(shot.number("step"));
}

/// 0 without shots.
int64_t stepOfLastShot(const Setup& setup);

/// The camera on its glide from shot to shot, also between two steps. It rests before the first
/// shot and after the last. Empty without shots, which may stand in any order.
std::optional<Camera> cameraOfShots(const Setup& setup, double step);

/// Null if there is none at this step.
const Settings* shotAt(const Setup& setup, int64_t step);
Settings* shotAt(Setup& setup, int64_t step);

/// Adds a shot, or gives the one at this step a new view.
void setShot(Setup& setup, int64_t step, const Camera& camera);
/// Throws an InputError if another shot has that step.
void moveShot(Setup& setup, int64_t from, int64_t to);
void removeShot(Setup& setup, int64_t step);

/// Throws an InputError if two shots have the same step.
void checkShots(const Setup& setup);

} // namespace atomarium
