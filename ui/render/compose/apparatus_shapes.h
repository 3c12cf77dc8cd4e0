#pragma once

#include "engine/scene/items.h"
#include "ui/render/drawing.h"
#include "ui/render/inks.h"

namespace atomarium {

/// The outline of an obstacle or a zone on the screen, with the parts that reach round a periodic
/// box. It is cut off a little outside the picture.
QPainterPath apparatusPath(const Scene& scene, ItemRef item, const Viewport& viewport);

/// A wall is grey, a piston brass, a membrane dashed, and a heated wall red or blue. Signs on them
/// give a piston's way and load, and a wall's temperature.
void addObstacles(Drawing& drawing, const Scene& scene, const Viewport& viewport, const Inks& inks);

/// Each is a dashed outline with its name.
void addMeasuringZones(Drawing& drawing, const Scene& scene, const Viewport& viewport,
                       const Inks& inks);

} // namespace atomarium
