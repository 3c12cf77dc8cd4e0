#pragma once

#include "engine/physics/world.h"
#include "engine/scene/bond.h"
#include "engine/scene/sample.h"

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

    /// For a law that keeps more in the State than atom columns: reads that before the first step,
    /// and writes it when the State is asked for.
    virtual void resume(const State& /*state*/) {}
    virtual void copyInto(State& /*state*/) const {}

    /// For a law that keeps anything by row. The world has just been through the turnover.
    virtual void follow(const World& /*world*/, const Turnover& /*turnover*/) {}

    /// Writes `fx` and `fy`.
    virtual void computeForces(World& world) = 0;
    virtual void step(World& world) = 0;

    virtual PairTotals pairTotals(const World& /*world*/) { return {}; }
    /// An atom's share of the energy that `pairTotals` has just summed.
    [[nodiscard]] virtual double energyOf(size_t /*slot*/) const { return 0; }
    /// The same for the virial.
    [[nodiscard]] virtual double virialOf(size_t /*slot*/) const { return 0; }

    /// The energy of all pairs that one atom is in. Undefined unless the law's is a sum over pairs.
    virtual double pairEnergyAt(const World& /*world*/, uint32_t /*slot*/) { return undefined; }

    virtual std::vector<Bond> bonds(const World& /*world*/) { return {}; }
};

} // namespace atomarium
