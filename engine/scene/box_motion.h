#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

// What becomes of the atoms when a protocol resizes their box.

/// The right and the top wall on their way through a smooth ramp. They move evenly, in every step,
/// and do work on the atoms that they meet.
struct WallGlide {
    struct Way {
        double from;
        double to;
    };

    /// Empty for a side that does not glide.
    std::optional<Way> width;
    std::optional<Way> height;
    int64_t begin = 0;
    int64_t end = 0;
    /// The parameters that the stage ramps smoothly, and the step by which they are to have reached
    /// their present values. Obstacles spread their moves over that time.
    std::vector<std::string> ramped;
    int64_t riseEnd = 0;

    [[nodiscard]] bool moves() const { return width || height; }
    /// Gives `box` its size in a scene that stands at `step`.
    void resize(Settings& box, int64_t step) const;
};

/// Whether a smooth ramp of the parameter at `path` makes walls glide.
bool glides(const Setup& setup, std::string_view path);

/// Stretches the atoms' positions with a box that has changed its size.
void followBox(State& state, const Settings& boxBefore, const Settings& box);

/// For a box that changes its size at once, in a run. Under a law with exact walls it does the work
/// of a slow change: velocities grow as positions shrink. Only walls that jump outward leave the
/// atoms as they are, since they meet none. Under other laws it is `followBox`.
void jumpWithBox(State& state, const Law& law, const Settings& boxBefore, const Settings& box);

/// All that a change of parameters in a run does to the state. An obstacle whose place has changed
/// is sent on its way there.
void followChange(State& state, const Setup& before, const Setup& after, const WallGlide& glide);

} // namespace atomarium
