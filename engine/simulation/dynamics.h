#pragma once

#include "engine/scene/sample.h"
#include "engine/simulation/bond.h"
#include "engine/simulation/world.h"

namespace atomarium {

/// Sums over all pairs.
struct PairTotals {
    double energy = undefined;
    /// Σ r·F.
    double virial = undefined;
};

/// A law with its parameters read in, at work on one World.
class Dynamics {
public:
    virtual ~Dynamics() = default;

    /// Writes `fx` and `fy`.
    virtual void computeForces(World& world) = 0;
    virtual void step(World& world) = 0;

    virtual PairTotals pairTotals(const World& /*world*/) { return {}; }
    virtual std::vector<Bond> bonds(const World& /*world*/) { return {}; }
};

} // namespace atomarium
