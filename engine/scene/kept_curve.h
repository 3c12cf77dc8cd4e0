#pragma once

#include "engine/scene/column.h"
#include "engine/scene/dimension.h"

#include <string>

namespace atomarium {

class Settings;
struct Setup;

enum class CurveStyle : uint8_t { Line, Dashed, Marks, Bars };

/// A curve of an earlier run, which its chart shows for comparison. Its values are in reduced
/// units, so it follows a change of the scene's.
struct KeptCurve {
    /// As `chartIdentity` gives it.
    std::string chart;
    std::string name;
    std::string colour;
    CurveStyle style = CurveStyle::Line;
    Dimension xDimension = Dimension::None;
    Dimension yDimension = Dimension::None;
    Column<double> x;
    Column<double> y;
    Column<double> error;

    friend bool operator==(const KeptCurve&, const KeptCurve&) = default;
};

/// Names one of the scene's own charts by what it shows. The standard ones are "energy" and
/// "temperature".
std::string chartIdentity(const Settings& chart);
/// Without those whose chart has gone.
std::vector<KeptCurve> curvesWithCharts(std::vector<KeptCurve> curves, const Setup& setup);

} // namespace atomarium
