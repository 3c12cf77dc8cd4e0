#pragma once

#include "ui/charts/plot.h"

#include <QStringList>

#include <vector>

namespace atomarium {

/// Writes figures side by side, in black on white, as PNG or SVG, or else their points as CSV. The
/// name's ending decides. Throws a WriteError.
void savePlots(const std::vector<Plot>& plots, const QString& path);

/// A file beside `path` for each plot's table, such as "charts-1-energy.csv". A single plot gets
/// `path` itself.
QStringList tablePaths(const std::vector<Plot>& plots, const QString& path);
/// Writes one table. Curves over the same x stand side by side, and others one below another.
void saveTidyTable(const Plot& plot, const QString& path);

} // namespace atomarium
