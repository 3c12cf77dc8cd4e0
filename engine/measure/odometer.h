#pragma once

#include "engine/scene/state.h"
#include "engine/simulation/world.h"

#include <array>

namespace atomarium {

/// The State's extra columns for displacement: how far the atom has gone, and for how long.
inline constexpr std::array travelColumns{"travel_x", "travel_y", "travel_time"};

/// Adds up the way that each atom goes, which a periodic box would hide.
class Odometer {
public:
    explicit Odometer(const State& state);

    /// Call after each step.
    void follow(const World& world, double dt);
    void copyInto(State& state) const;

private:
    struct Trip {
        Vec2 last;
        Vec2 way;
        double time;
    };

    /// By row.
    std::vector<Trip> trips_;
};

/// Makes displacements count from now.
void forgetTravel(State& state);

} // namespace atomarium
