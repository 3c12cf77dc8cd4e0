#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// An element as the Lennard-Jones law sees it.
struct Element {
    std::string key;
    std::string label;
    /// σ.
    double nanometres = 0;
    /// ε over Boltzmann's constant.
    double kelvin = 0;
    double daltons = 0;
    std::string colour;
};

/// By rising mass.
const std::vector<Element>& allElements();
/// There must be one.
const Element& elementWithKey(std::string_view key);

/// Whether the law's species have a σ and an ε.
bool takesElements(const Setup& setup);

} // namespace atomarium
