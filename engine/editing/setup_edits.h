#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

// These edits keep the rest of the scene in line with the change: matrices follow the species,
// and atoms follow the box.

/// Sets a parameter by its path. A new box is laid around the atoms that are there, and a box that
/// changes size takes the atoms outside it along without piling them up.
void changeParameter(Scene& scene, std::string_view path, Value value);

/// Adds a species at the end: a copy of `original` under a new name and colour, or a default one.
void appendSpecies(Setup& setup, std::optional<size_t> original = {});

/// Deletes a species, its atoms, its emitters and the reactions that need it.
void deleteSpecies(Scene& scene, size_t species);
/// Nothing for an entry that is about to go.
using NewNumber = FunctionRef<std::optional<size_t>(size_t)>;
/// Call before the entries of a list such as "species" change places. The charts follow theirs, and
/// those that lose one go.
void renumberCharts(Scene& scene, std::string_view list, NewNumber newNumber);
/// The same, for one entry that goes.
void dropFromCharts(Scene& scene, std::string_view list, size_t gone);

/// Forgets a group. Its atoms stay.
void deleteGroup(Scene& scene, const std::string& name);

/// The physics of `setup`, with what `other` has that changes no step: title, notes, look, stamps,
/// shelf, idle groups, and the species' names and colours.
Setup withLooksOf(Setup setup, const Setup& other);

} // namespace atomarium
