#pragma once

#include "engine/scene/thinned_log.h"

#include <array>

namespace atomarium {

/// One quantity, and the other that it is charted against, at a step.
struct Reading {
    double step = 0;
    double x = undefined;
    double y = undefined;

    static constexpr auto peaks() { return std::array{&Reading::x, &Reading::y}; }
};

/// Every reading of one tenth of a StageSpan, summed up. Thinning would bias a mean, so means come
/// from these.
struct Tally {
    static constexpr int perSpan = 10;

    double spanBegin = 0;
    double stage = 0;
    /// Which tenth.
    double part = 0;
    double lastStep = 0;
    double count = 0;
    double meanX = 0;
    double meanY = 0;
    /// The sum of y's squared distances from its mean.
    double scatter = 0;
};

/// What the atoms in one cell of a grid add up to, over some moments.
struct CellSums {
    double moments = 0;
    /// Of the cell itself, which changes with the box.
    double middleX = 0;
    double middleY = 0;
    double area = 0;
    double atoms = 0;
    /// These are of the free atoms.
    double mass = 0;
    double momentumX = 0;
    double momentumY = 0;
    double kinetic = 0;
    double freedoms = 0;
};

/// The strips of a profile, summed over a stretch of steps.
struct ProfileBlock {
    double firstStep = 0;
    double lastStep = 0;
    Column<CellSums> strips;

    friend bool operator==(const ProfileBlock&, const ProfileBlock&) = default;
};

/// What one of the user's charts has recorded.
struct Trace {
    ThinnedLog<Reading> readings;
    Column<Tally> tallies;
    /// Of a profile, the oldest first. All have the same number of strips.
    std::vector<ProfileBlock> blocks;

    friend bool operator==(const Trace&, const Trace&) = default;
};

} // namespace atomarium
