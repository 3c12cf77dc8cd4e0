#pragma once

#include "engine/editing/fill_mask.h"

#include <functional>

namespace atomarium {

/// Qt's way to set the type and read the pictures of fills.
RasterMakers qtRasterMakers();

/// Fonts need a QGuiApplication, which most commands do without. `start` makes one, and is called
/// on the main thread once a fill needs it.
void setFontStarter(std::function<void()> start);

} // namespace atomarium
