#pragma once

#include "engine/scene/state.h"

namespace atomarium {

/// Where the atoms lay at the step from which strain is measured.
struct StrainOrigin {
    int64_t step = 0;
    /// The size of the box at that step.
    Vec2 box;
    AtomIds id;
    Column<double> x;
    Column<double> y;

    friend bool operator==(const StrainOrigin&, const StrainOrigin&) = default;
};

} // namespace atomarium
