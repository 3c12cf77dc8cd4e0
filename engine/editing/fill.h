#pragma once

#include "engine/scene/scene.h"

#include <functional>

namespace atomarium {

/// Describes a region and the atoms to put in it.
const ParameterTable& fillParameters();

/// The places that a fill's region offers.
struct FillPlaces {
    /// `fill` must outlive it.
    FillPlaces(const Setup& setup, const Settings& fill, std::string_view prefix);

    Bounds bounds;
    /// Spreads two numbers between 0 and 1 evenly over the region.
    std::function<Vec2(Vec2 uniform)> pointAt;
    /// The places of its lattice. The spacing is for a fill that gives neither a count nor its own.
    std::function<std::vector<Vec2>(double usualSpacing)> lattice;
};

/// The spacing of a fill that gives neither a count nor a spacing.
double fillSpacing(const Setup& setup, const Numbers& species);

/// Adds the atoms that `fill` describes, and returns their ids. Places that lie outside the box or
/// on an atom that is already there stay empty. The scene's seed, step and next id decide the
/// random numbers. `prefix` is the fill's path, for messages.
AtomIds applyFill(Scene& scene, const Settings& fill, std::string_view prefix = {});

/// Applies a file's fills one after another, at a cost that follows their atoms and not their
/// number. Returns how many atoms, or copies of its stamp, each has added.
std::vector<size_t> applyFills(Scene& scene, std::span<const Settings> fills);

/// Fills the whole box, whatever region `fill` names. For a lattice, an empty periodic box first
/// takes the size at which the lattice joins up at the edges: with a count, in about as many rows
/// as columns and at the fill's or the law's spacing.
AtomIds fillBox(Scene& scene, Settings fill);

} // namespace atomarium
