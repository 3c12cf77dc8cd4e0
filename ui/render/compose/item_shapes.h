#pragma once

#include "engine/scene/items.h"
#include "ui/render/figures.h"
#include "ui/render/inks.h"
#include "ui/render/viewport.h"

namespace atomarium {

/// The radius of an item's marker, in a screen's pixels.
inline constexpr double itemMarkerRadius = 9;

/// These have no marker, and are known by their outline.
inline bool isApparatus(ItemRef item) {
    return item.list == ItemRef::Obstacles || item.list == ItemRef::Zones;
}

Vec2 placeOf(const Scene& scene, ItemRef item);

/// The attractors, emitters and drag zones.
void addItems(Figures& figures, const Scene& scene, const Viewport& viewport, const Inks& inks);

} // namespace atomarium
