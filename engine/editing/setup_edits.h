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

/// Deletes a species, its atoms and its emitters.
void deleteSpecies(Scene& scene, size_t species);
/// Forgets a group. Its atoms stay.
void deleteGroup(Scene& scene, const std::string& name);

/// The physics of `setup`, with what `other` has that changes no step: title, notes, look, stamps,
/// idle groups, and the species' names and colours.
Setup withLooksOf(Setup setup, const Setup& other);

} // namespace atomarium
