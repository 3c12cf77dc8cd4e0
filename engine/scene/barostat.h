#pragma once

#include "engine/scene/sample.h"
#include "engine/scene/setup.h"

namespace atomarium {

const ParameterTable& barostatParameters();

inline bool hasBarostat(const Setup& setup) {
    return setup.barostat.isSet("pressure");
}

/// Throws an InputError if the scene has one that it cannot use.
void validateBarostat(const Setup& setup);

/// It acts before each step whose start is a multiple of this.
int64_t barostatInterval(const Setup& setup);
/// The size that it then gives the box, by Bernetti and Bussi's stochastic cell rescaling.
Vec2 rescaledBox(const Setup& setup, const Sample& present);

/// Lets a state that a barostat has scaled remember the size of this box.
void noteBox(State& state, const Setup& setup);
/// For a set-up from an earlier step: gives it the box that the state remembers, if any.
Setup withBoxOf(Setup setup, const State& state);

} // namespace atomarium
