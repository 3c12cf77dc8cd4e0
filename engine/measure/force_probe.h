#pragma once

#include "engine/scene/setup.h"
#include "engine/scene/state.h"

namespace atomarium {

// Both probes run the law itself on one pair of atoms at a time. So arrows and curves need no code
// in a law, and cannot disagree with it.

struct ActingForce {
    enum class Source : uint8_t { Atom, AllAtoms, Gravity, Wall, Ingredients };

    Source source = Source::Atom;
    Vec2 force;
    /// The way to the other atom.
    Vec2 toPartner;
};

/// The forces on one atom: from each of its nearest partners, or from all at once where the law
/// does not add them up; from gravity, from soft walls, and from springs and fields.
std::vector<ActingForce> forcesOn(const Setup& setup, const State& state, size_t index);

struct CurvePoint {
    double distance = 0;
    /// Positive attracts.
    double pull = 0;
};

/// The force on an atom at rest of species `moved`, from one of species `seen`, at `points` even
/// distances up to `longest`.
std::vector<CurvePoint> forceCurve(const Setup& setup, uint8_t moved, uint8_t seen, double longest,
                                   size_t points);

} // namespace atomarium
