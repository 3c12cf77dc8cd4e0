#pragma once

#include "engine/scene/sample.h"
#include "engine/scene/setup.h"

#include <utility>

namespace atomarium {

/// The momentum that each obstacle has taken since it was last measured.
struct ObstacleTally {
    ObstacleTally(const Setup& setup, double time) : momenta(setup.obstacles.size()), since(time) {}

    std::vector<Vec2> momenta;
    double since;

    /// Undefined if no time has passed.
    std::vector<Vec2> takeForces(double time) {
        const double elapsed = time - std::exchange(since, time);
        std::vector<Vec2> forces = std::exchange(momenta, std::vector<Vec2>(momenta.size()));
        for (Vec2& force : forces) {
            force = elapsed > 0 ? force / elapsed : Vec2{undefined, undefined};
        }
        return forces;
    }
};

} // namespace atomarium
