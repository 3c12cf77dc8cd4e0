#pragma once

#include "ui/render/compose/shading.h"
#include "ui/render/drawing.h"
#include "ui/render/inks.h"

namespace atomarium {

/// Says in a corner what the colours mean. `unit` is the picture's pixels for each of a screen's.
void addLegend(Drawing& drawing, const Setup& setup, const Shading& shading, double unit,
               const Inks& inks);

/// The same for any colours. `texts` are the title and the meanings of both ends, and `row` counts
/// the legends from the bottom.
void addColourBar(Drawing& drawing, std::span<const QRgb> colours,
                  const std::array<QString, 3>& texts, int row, double unit, const Inks& inks);

} // namespace atomarium
