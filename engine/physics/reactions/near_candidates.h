#pragma once

#include "engine/physics/neighbours/neighbour_list.h"
#include "engine/physics/reactions/luck.h"

namespace atomarium {

/// A quick test that most pairs fail, and that no pair fails which can react.
struct CandidateSieve {
    /// Both by slot, and padded. An atom's roles have a bit in the low half for each rule whose
    /// first side it fits, and the same bit in the high half for the second side.
    const uint32_t* roles;
    const uint32_t* luck;
    /// The roles that count.
    uint32_t nearRoles;
    /// A pair that has none of these needs luck below `rareLimit`.
    uint32_t likelyRoles;
    uint32_t rareLimit;
    double range;
    /// A pair that has no other roles than these must approach with the energy of `barrier`.
    uint32_t barredRoles;
    double barrier;
    /// By slot and padded, and needed only with such roles.
    const float* kineticEnergies;
};

// These fill in a block's part of the sieve's arrays.
void drawLuckAndRoles(const Atoms& atoms, Block block, Luck luck, const uint32_t* rolesByRow,
                      uint32_t* drawn, uint32_t* roles);
void findKineticEnergies(const Atoms& atoms, Block block, float* energies);

using SlotPair = std::array<uint32_t, 2>;

/// Appends the pairs that pass, and whose first slot lies in the block. It is the lower of the two.
void findNearCandidates(const Atoms& atoms, const NeighbourList& neighbours, Block block,
                        const CandidateSieve& sieve, std::vector<SlotPair>& found);

} // namespace atomarium
