#pragma once

#include "engine/scene/settings.h"

namespace atomarium {

/// The choices of the look's `color_by`, `palette` and `links`.
enum class Colouring : uint8_t {
    Species,
    Speed,
    Direction,
    Energy,
    Molecule,
    Order,
    Orientation,
    State,
    Age,
    Stress,
    Strain,
    Neighbours,
    Crowding
};
enum class ColourMap : uint8_t { Viridis, Heat, Ice, Fire, Smoke };
enum class LinkStyle : uint8_t { Plain, Strain, Hidden };
/// The choices of its `map`.
enum class Mapped : uint8_t { Density, Temperature, Flow };
Dimension dimensionOfMap(const Settings& look);

/// How a scene is drawn. None of it changes a step.
const ParameterTable& lookParameters();

} // namespace atomarium
