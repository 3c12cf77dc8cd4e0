#pragma once

#include "engine/scene/settings.h"
#include <span>

namespace atomarium {

struct Setup;

enum class ChartKind : uint8_t {
    Course,
    Against,
    StageMeans,
    PairDistribution,
    Speeds,
    MoleculeSizes,
    Profile
};

/// The choices of a chart's `profile`.
enum class Profiled : uint8_t { Density, Temperature, FlowX, FlowY };

inline constexpr size_t mostProfileBins = 1000;

/// Describes one of the user's charts.
const ParameterTable& chartParameters();

/// Whether it shows a measurement over the run, and not the present moment.
inline bool isRecorded(const Settings& chart) {
    return chart.choice<ChartKind>("kind") <= ChartKind::StageMeans;
}

inline bool isProfile(const Settings& chart) {
    return chart.choice<ChartKind>("kind") == ChartKind::Profile;
}

inline constexpr size_t mostCurvesInChart = 12;

/// Each curve as a chart of its own. The functions below take such a one.
std::vector<Settings> curvesOf(const Settings& chart);
/// The way back. There must be a curve.
Settings chartOfCurves(std::span<const Settings> curves);
std::vector<Settings> allCurves(const Setup& setup);

/// The key of the measurement along x.
std::string abscissaOf(const Settings& chart);
/// Charts of the same two measurements share a trace, and so do profiles of the same strips.
std::string traceName(const Settings& chart);

/// Whether a measurement, such as `species.1.msd`, needs to know how far atoms have gone.
bool needsTravel(std::string_view measurement);
bool chartsNeedTravel(const Setup& setup);

} // namespace atomarium
