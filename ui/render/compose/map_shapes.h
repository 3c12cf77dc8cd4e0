#pragma once

#include "ui/render/compose/map_tracker.h"
#include "ui/render/drawing.h"
#include "ui/render/inks.h"

namespace atomarium {

/// Adds the look's map to a drawing that has its ground and its atoms: colours behind the atoms,
/// for a flow also arrows over them, and a legend in the corner's row `legendRow`.
void addMap(Drawing& drawing, const Setup& setup, const MapTracker& tracker,
            const Viewport& viewport, int legendRow, const Inks& inks);

} // namespace atomarium
