#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// A chart of these measurements over time.
Settings courseChart(const std::vector<std::string>& measurements);

/// Whether the energy and the temperature are charted beside the scene's own charts.
bool showsStandardCharts(const Setup& setup);
/// Those two, with the curves that have a value in `now`.
std::array<Settings, 2> standardCharts(const Sample& now);

/// Replaces the chart that is shown in this `place`, or without a `chart`, removes it. A standard
/// chart first becomes one of the scene's own, and so does its twin.
void replaceChart(Setup& setup, size_t place, const std::optional<Settings>& chart,
                  const Sample& now);

/// Energy and temperature say little of a living world. Unless it is very large or has charts, this
/// gives it charts of its structure and its motion instead.
void addLivingCharts(Scene& scene);

} // namespace atomarium
