#pragma once

#include "engine/scene/chart_history.h"
#include "engine/scene/kept_curve.h"
#include "engine/scene/setup.h"
#include "engine/scene/state.h"

namespace atomarium {

struct Experiment;

/// The part of the world on show.
struct Camera {
    Vec2 centre;
    /// The length that the shorter side of the picture spans.
    double span = 1;
    /// Whether it keeps the bulk of the atoms in the middle.
    bool follows = false;

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// All that a scene file holds. Copying is cheap.
struct Scene {
    Setup setup;
    State state;
    ChartHistory chart;
    std::optional<Camera> camera;
    /// The steps a second at which the window plays it; 0 is flat out.
    std::optional<double> speed;
    /// The atoms that a following camera keeps in the middle. Empty stands for all.
    AtomIds followed;
    /// How the scene came about. Ask `experimentOf`, which knows whether it still belongs.
    std::shared_ptr<const Experiment> experiment;
    std::vector<KeptCurve> keptCurves;

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace atomarium
