#pragma once

#include "ui/render/drawing.h"

namespace atomarium {

/// Paints atoms in the style Melted onto an opaque image.
void paintMelted(const AtomShapes& atoms, QImage& image);

} // namespace atomarium
