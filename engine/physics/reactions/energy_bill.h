#pragma once

#include "engine/physics/dynamics.h"
#include "engine/physics/reactions/outcome.h"
#include "engine/scene/coulomb.h"

namespace atomarium {

/// Works out by how much a reaction would raise the potential energy. It asks the law for the
/// energy before and after, so it needs no code in a law, and cannot disagree with one.
class EnergyBill {
public:
    /// `setup` must outlive it.
    explicit EnergyBill(const Setup& setup);

    /// The answer where it needs no trial, because only the link's own energy changes.
    [[nodiscard]] std::optional<double> plainCost(const World& world, const Outcome& outcome) const;

    /// Whether the reactions before this one bear on it only through the partners of its atoms.
    [[nodiscard]] bool looksAtPartnersOnly() const {
        return exclusionDepth_ <= 2 && coulomb_.range < infinity;
    }
    /// Whether only the pairs of its own atoms change, as they mostly do under a molecular law.
    [[nodiscard]] bool changesOwnPairsOnly(const Outcome& outcome) const;
    /// The answer then, unless the law has no energy. The world is left as it was.
    std::optional<double> costOfOwnPairs(World& world, const Outcome& outcome);

    /// Any other reaction is tried on a copy of the atoms around it.
    /// The rows of all atoms that bear on the answer, in rising order.
    [[nodiscard]] std::vector<uint32_t> rowsAround(const World& world,
                                                   const Outcome& outcome) const;
    /// Whether the answer also depends on charges beyond those rows.
    [[nodiscard]] bool feelsFarCharges(const World& world, const Outcome& outcome) const;
    /// The trial, on those rows.
    double cost(const World& world, Outcome outcome, std::span<const uint32_t> rows);

private:
    [[nodiscard]] bool keepsExclusions(const Outcome& outcome) const;
    [[nodiscard]] double potentialOf(const World& world) const;
    /// Coulomb's share of the cost, from the atoms beyond those of the trial.
    [[nodiscard]] double farCoulombCost(const World& world, const Outcome& outcome,
                                        std::span<const uint32_t> rows) const;

    const Setup* setup_;
    /// How far a change of species is felt.
    double reach_;
    size_t exclusionDepth_;
    /// For each species, the first that differs from it in nothing but its name and its colour.
    std::vector<size_t> twinOf_;
    CoulombCurve coulomb_;
    std::vector<double> charges_;
    std::unique_ptr<Dynamics> dynamics_;
};

} // namespace atomarium
