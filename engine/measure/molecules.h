#pragma once

#include "engine/scene/setup.h"
#include "engine/simulation/bond.h"

#include <cstddef>
#include <span>
#include <vector>

namespace atomarium {

/// The connected groups of bonded atoms. A lone atom is no molecule.
struct Molecules {
    Molecules() = default;
    Molecules(size_t atoms, std::span<const Bond> bonds);

    /// For each atom, the first row of its group.
    std::vector<uint32_t> leader;
    size_t count = 0;
    /// In atoms; 0 with no molecule.
    size_t largest = 0;
};

/// The pairs within 1.2 times their rest distance: what stands in for bonds under other laws.
std::vector<Bond> touchingPairs(const Setup& setup, const State& state);

/// Molecules of the same species, bonded in the same way.
struct MoleculeKind {
    /// The same in every scene and at every step.
    uint64_t signature = 0;
    /// Atoms in one molecule.
    size_t size = 0;
    /// The rows of the atoms, one molecule after another.
    std::vector<uint32_t> members;

    [[nodiscard]] size_t count() const { return members.size() / size; }
};

/// The most common first, and among those the larger. Kinds are told apart by Weisfeiler and
/// Leman's colour refinement, which can take two very regular networks for one.
std::vector<MoleculeKind> moleculeKinds(const State& state, std::span<const Bond> bonds);

} // namespace atomarium
