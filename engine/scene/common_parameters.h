#pragma once

#include "engine/scene/parameter.h"

namespace atomarium {

/// The keys at the top of a scene file that hold a plain value.
const ParameterTable& generalParameters();

Parameter numberParameter(const char* key, std::string label, double initial, Range valid,
                          Range slider, std::string help, std::string unit = {});
Parameter numberParameter(const char* key, std::string label, double initial, Range valid,
                          Range slider, std::string help, Dimension dimension);

/// The same parameter, open to rolling and breeding within `span`.
Parameter asGene(Parameter parameter, Range span);

/// A `friction`: the share of its velocity that an atom loses in a step.
Parameter frictionParameter(double initial, Range slider = fraction);

/// For the species of a law whose rules can be rolled.
Parameter lockParameter();

/// A law's `dt`.
Parameter timeStepParameter(double initial);

Parameter radiusParameter(Value initial, Range slider);

/// For a law whose physics has no radius.
Parameter drawnRadiusParameter(double (*automatic)(const Settings&), Range slider = {0.02, 2});

/// Name, colour, mass and radius, followed by the law's own species parameters.
ParameterTable speciesTable(double mass, Parameter radius, const ParameterTable& own = {});

/// Colours that people with the common kinds of colour blindness can tell apart, from the sets of
/// Okabe and Ito and of Paul Tol. The sequence repeats.
std::string distinctColour(size_t index);

} // namespace atomarium
