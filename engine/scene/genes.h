#pragma once

#include "engine/scene/setup.h"
#include "engine/support/random.h"

namespace atomarium {

// A gene is one number of a parameter that has a `genes` span: a cell of a matrix, a charge, a
// species' trait. The genes of a locked species are its traits and its matrix rows.

bool hasGenes(const Law& law);

/// Draws every gene afresh. The same seed gives the same rules.
void rollRules(Setup& setup, uint32_t seed);

/// Whether a roll with the seed on record gives the rules as they now are.
bool isAsRolled(const Setup& setup);

/// Shifts every gene by about `amount` of its span.
void mutateRules(Setup& setup, double amount, RandomSequence& draws);

/// Changes all the genes of a parameter in concert, as when every species attracts a little more.
/// Rolls and mutations hardly ever do, since the changes of many genes cancel out.
void skewRules(Setup& setup, double amount, RandomSequence& draws);

/// Gives `setup` about half of its genes from `other`, which has the same species. Those of one
/// species go together.
void crossRules(Setup& setup, const Setup& other, RandomSequence& draws);

/// For a law's new scenes.
void startWithRolledRules(Setup& setup, size_t species, uint32_t seed);

} // namespace atomarium
