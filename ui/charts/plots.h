#pragma once

#include "engine/measure/distributions.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/units.h"
#include "ui/charts/plot.h"
#include "ui/document/frame.h"

#include <QCoreApplication>

namespace atomarium {

/// Turns what a scene has recorded into figures, in the units that the scene wants.
class Plots {
    Q_DECLARE_TR_FUNCTIONS(Plots)

public:
    static Plot energy(const Frame& frame);
    static Plot temperature(const Frame& frame);
    /// For a chart that `isRecorded`. `present` has, by `traceName`, what was measured of a paused
    /// scene, so that a new chart and an edit show at once.
    static Plot recorded(const Frame& frame, const Settings& chart,
                         const std::map<std::string, Reading>& present);
    /// What a profile has recorded, or until it has, the present moment.
    static Plot profile(const Scene& scene, const Settings& chart);
    /// With one distribution for each of the chart's curves.
    static Plot ofDistributions(const Setup& setup, const Settings& chart,
                                std::span<const Distribution> distributions);
};

/// The present moment, for a curve that is not recorded.
Distribution distributionFor(const Scene& scene, const Settings& chart);

/// `value` is in the scene's own units.
QString quantityText(double value, const Unit& unit, int digits = 4);

} // namespace atomarium
