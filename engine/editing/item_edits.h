#pragma once

#include "engine/scene/items.h"
#include "engine/scene/scene.h"

namespace atomarium {

/// An item whose sizes and strengths suit the scene. `way` is an emitter's aim, or leads to the rim
/// of a zone or of an attractor's strongest pull; 0 takes a usual one.
Settings usualItem(const Setup& setup, ItemRef::List list, Vec2 place, Vec2 way, size_t species);

/// Adds it under a name that no other item has.
ItemRef addItem(Setup& setup, size_t list, Settings item);

/// Where it is now, wandering aside. The place is not wrapped into a periodic box.
Vec2 placeOfItem(const Scene& scene, ItemRef item);

void moveItem(Setup& setup, ItemRef item, Vec2 place);
/// Moves it on from where it is now, which for one that follows the pointer is not its home.
void shiftItem(Scene& scene, ItemRef item, Vec2 offset);

/// Adds a copy `gap` to its right, or below a wide one.
ItemRef duplicateItem(Scene& scene, ItemRef item, double gap);

/// The atoms of a deleted emitter live on. The curves of an obstacle or a zone go with it.
void deleteItem(Scene& scene, ItemRef item);

/// A scene that holds just the item, for the clipboard.
Scene sceneOf(ItemRef item, const Setup& setup);

/// Adds the first item of `source` at `place`, with any species that it needs.
ItemRef pasteItem(Scene& scene, const Setup& source, Vec2 place);

} // namespace atomarium
