#pragma once

#include "engine/scene/units.h"

namespace atomarium {

// Reading a quantity as people write it: "90 K", "3.4Å", "0.5 kJ/mol".

struct WrittenQuantity {
    std::string_view number;
    /// Empty for a bare number.
    std::string_view symbol;
};

/// Parts the text where its digits end. It checks neither part.
WrittenQuantity splitQuantity(std::string_view text);

/// Turns `number` times `symbol` into reduced units, for a quantity that is shown in `unit`. Throws
/// an InputError that says what would fit.
double reducedValue(double number, std::string_view symbol, const Unit& unit);

/// The same for each quantity with a symbol in a list such as "[0, -2 m/s]" or "60K:90K:4". All
/// else stays as it is, so a bare number is in reduced units already.
std::string withReducedValues(std::string_view text, const Unit& unit);

} // namespace atomarium
