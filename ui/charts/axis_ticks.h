#pragma once

#include "engine/scene/parameter.h"

#include <QString>

namespace atomarium {

struct Tick {
    double position;
    QString label;
};

/// A range with some air around the values, and never an empty one.
Range paddedRange(Range values, bool logarithmic);

/// At most about `most` round numbers within `range`, no closer than `finest`.
std::vector<Tick> linearTicks(Range range, int most, double finest = 0);

/// For a range of decimal logarithms.
std::vector<Tick> logarithmicTicks(Range range, int most);

} // namespace atomarium
