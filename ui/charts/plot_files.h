#pragma once

#include "ui/charts/plot.h"

#include <QString>

#include <vector>

namespace atomarium {

/// Writes figures side by side, in black on white, as PNG or SVG, or else their points as CSV. The
/// name's ending decides. Throws a WriteError.
void savePlots(const std::vector<Plot>& plots, const QString& path);

} // namespace atomarium
