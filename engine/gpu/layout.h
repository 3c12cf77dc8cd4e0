#pragma once

#include "engine/gpu/lattice.h"
#include "engine/physics/law_program.h"
#include "engine/scene/setup.h"

namespace atomarium::gpu {

/// An emitter that is at work.
struct Source {
    size_t emitter;
    double rate;
    /// The most atoms that it can try to add in a step.
    size_t candidates;
};

/// Where everything of a scene lies on the device. An atom's home is its row in the ledger: at
/// first its row in the State, and for a newborn the next free one.
struct Layout {
    /// Throws a DeviceError for a scene that fixed-point places cannot hold.
    Layout(const Setup& setup, const State& state, const LawProgram& program, bool tracksTravel);

    /// The most atoms that so many steps can add.
    [[nodiscard]] size_t mostBirths(size_t steps) const;
    [[nodiscard]] size_t buckets() const { return size_t{tableSize[0]} * tableSize[1]; }

    Lattice lattice;
    bool hasPairs;
    size_t mostInACell;
    std::vector<Source> sources;
    size_t candidates = 0;
    /// Those that are enabled.
    std::vector<size_t> attractors;
    /// The obstacles that are enabled.
    size_t solids = 0;
    /// Whether atoms may come or go.
    bool hasTurnover = false;
    /// The atoms at first, and the most homes.
    size_t atoms;
    size_t capacity;
    /// Powers of two.
    std::array<uint32_t, 2> tableSize{};

    /// Where the ledger's columns begin, or `none`. The ids come first.
    uint32_t slotColumn = none;
    uint32_t angleColumn = none;
    uint32_t spinColumn = none;
    /// Three words an atom: the steps of its birth and death, and one more than its emitter.
    uint32_t emissionColumn = none;
    /// Four words: the place from which it has travelled.
    uint32_t originColumn = none;
    /// Two words: how its groups move a pinned atom.
    uint32_t driveColumn = none;
    /// The degrees of freedom that rods take from it.
    uint32_t freedomColumn = none;
    /// Six words: what a bounce leaves for later in its step.
    uint32_t bounceColumn = none;
    uint32_t lawColumn = none;
    size_t lawWords = 0;
    size_t ledgerWords = 0;
    /// The part of the ledger that a download needs ends here.
    size_t lastingWords = 0;

    /// The scene's own, and those of its groups and zones.
    size_t thermostats;
    /// Each solid has two sums from here on, for the momentum that it has taken.
    size_t firstSolidSum;
    /// Where the parts of `control.words` begin, after the sums.
    size_t bathWords;
    size_t emitterWords;
    size_t birthWords;
    size_t memoryWords;

    /// A row of the script has the walls, the attractors and the candidates, in entries of 4 words.
    /// From `solidEntries` on it has the place and the travel of each solid that may move.
    size_t scriptRow;
    size_t solidEntries;
    size_t mostTicks;
};

} // namespace atomarium::gpu
