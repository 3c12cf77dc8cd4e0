#pragma once

#include "engine/support/text.h"

namespace atomarium {

/// To so many significant digits, for a value that users will read and type.
inline double roundedTo(int digits, double value) {
    return parseNumber(fmt::format("{:.{}g}", value, digits)).value_or(value);
}

} // namespace atomarium
