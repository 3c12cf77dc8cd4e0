#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// Whether the look or a chart shows strain.
bool showsStrain(const Setup& setup);

/// The look's `strain_since`.
std::optional<int64_t> strainStep(const Setup& setup);

/// Whether the set-up holds the atoms of that step.
bool hasStrainOrigin(const Setup& setup);

/// `setup` gives the box that the state had.
StrainOrigin strainOriginAt(const Setup& setup, const State& state);

/// Makes strain count from that origin.
void setStrainOrigin(Setup& setup, StrainOrigin origin);

} // namespace atomarium
