#pragma once

#include "engine/physics/stepper.h"

#include <memory>

namespace atomarium {

/// With `tracksTravel`, the travel columns go on from where the state has them.
std::unique_ptr<Stepper> makeCpuStepper(Setup setup, State state, int threads, bool tracksTravel);

/// Each atom's share of Σ r·F, in id order. Empty for a law without a virial.
std::vector<double> virialShares(const Setup& setup, const State& state, int threads);

} // namespace atomarium
