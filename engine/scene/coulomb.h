#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// The `charge` of a species, which every molecular law has among its species' parameters.
Parameter electricChargeParameter();

/// The electric charge of a species. It is 0 under a law whose species have none.
double electricCharge(const Settings& species);

const ParameterTable& coulombParameters();

/// Whether any species has a charge.
bool hasElectricCharges(const Setup& setup);
/// Whether Coulomb's force acts.
bool hasCoulomb(const Setup& setup);

/// The distance at which it ends: the cutoff that is set, or the one that a periodic box takes.
/// Infinite if every pair counts, and 0 where the force does not act.
double coulombRange(const Setup& setup);
inline bool coulombReachesAll(const Setup& setup) {
    return coulombRange(setup) == infinity;
}
/// How far the search for neighbours must reach for it. It is 0 if every pair counts.
double coulombListReach(const Setup& setup);

/// Says which cutoff a periodic box has taken, or that the one that is set is too long for it.
/// Empty if neither is so.
std::string coulombRemark(const Setup& setup);

/// Coulomb's energy between two unit charges, at strength 1 and within the range. The force and
/// the energy both fall to 0 at the cutoff.
struct CoulombCurve {
    explicit CoulombCurve(const Setup& setup);

    [[nodiscard]] double energy(double distance) const;
    /// Away from the partner.
    [[nodiscard]] double push(double distance) const;

    /// What the dielectric divides the energy by, and the slope of its logarithm.
    [[nodiscard]] std::array<double, 2> dielectricAt(double distance) const;

    /// The dielectric has risen by about e to the minus this at distance 0.
    static constexpr double dielectricSteepness = 7;

    double range;
    /// 0 without screening.
    double perScreening;
    /// The dielectric constant far away, less 1.
    double dielectricRise;
    double dielectricRange;
    /// What the plain curve has at the cutoff. Both are 0 without one.
    double pushAtCutoff = 0;
    /// The energy is the plain one, plus `pushAtCutoff`·distance, less this.
    double energyShift = 0;
};

/// The strength times the charges of two species.
double chargeProduct(const Setup& setup, size_t a, size_t b);

} // namespace atomarium
