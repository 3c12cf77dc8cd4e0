#pragma once

#include "engine/physics/dynamics.h"

namespace atomarium {

double translationalEnergy(const World& world);

/// An atom's energy in gravity, soft walls and fields.
double externalEnergyOf(const World& world, size_t slot);

/// What a device adds up for one Sample.
struct EnergyTotals {
    size_t atoms = 0;
    double translation = 0;
    double rotation = 0;
    double freedoms = 0;
    /// The kinetic energy of pistons, which is no part of the temperature.
    double pistons = 0;
    /// Undefined for a law without an energy.
    double law = undefined;
    /// That of gravity, soft walls, attractors and electric fields, and the scene's offset.
    double external = 0;
    /// Undefined without springs.
    double springs = undefined;
    double angles = 0;
    /// Σ r·F of the law and the links. Only a periodic box needs it.
    double virial = undefined;
    double softWallForce = 0;
    /// The mean since the last measurement, and undefined if no time has passed.
    double hardWallForce = undefined;
};

/// All but `hardWallForce`. The virial of rods needs the forces up to date.
EnergyTotals energyTotalsOf(const Setup& setup, const World& world, const PairTotals& pairs);

/// Fills in the atom count, the energies, the temperature and the pressure.
Sample sampleOf(const Box& box, const EnergyTotals& totals);

} // namespace atomarium
