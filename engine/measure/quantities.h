#pragma once

#include "engine/scene/scope.h"
#include "engine/scene/units.h"
#include "engine/simulation/simulation.h"

#include <vector>

namespace atomarium {

/// The atoms that a quantity is taken of.
struct Subject {
    Simulation& simulation;
    Scope scope;
    std::vector<size_t> rows;
};

/// Something that can be measured. It costs nothing until `take` is called.
struct Quantity {
    /// A `Place` is the whole box or a zone.
    enum class Takes : uint8_t { AnyAtoms, WholeScene, Group, Place, Obstacle };

    std::string key;
    std::string label;
    std::string help;
    Dimension dimension = Dimension::None;
    double (*take)(const Subject&) = nullptr;
    Takes takes = Takes::AnyAtoms;
    /// The quantity is the variance over time of what `take` gives.
    bool isVariance = false;
};

const std::vector<Quantity>& allQuantities();
/// Those that follow `obstacles.N.`
const std::vector<Quantity>& obstacleQuantities();

} // namespace atomarium
