#pragma once

#include "engine/measure/cells.h"

namespace atomarium {

/// Strips that follow each other along x or y. They fill the box, and along an open axis they reach
/// from the first atom to the last.
CellGrid stripsOf(const Setup& setup, const State& state, bool alongY, size_t count);

/// The mean middle of a strip.
double positionOf(const CellSums& strip, bool alongY);

/// Adds the present moment to what the `curve` of a profile has recorded. Older moments are merged
/// or dropped, so the blocks stay few.
void recordProfile(std::vector<ProfileBlock>& blocks, const Setup& setup, const State& state,
                   const Settings& curve);

struct ProfilePoint {
    double position = 0;
    double value = undefined;
    /// One standard error, from the scatter between up to five parts of the time. Undefined with
    /// fewer than three.
    double error = undefined;
};

/// The mean over the steps that the `curve` asks for.
std::vector<ProfilePoint> profileOf(std::span<const ProfileBlock> blocks, const Settings& curve);

} // namespace atomarium
