#pragma once

#include <cstdint>

namespace atomarium {

/// What kind of quantity a parameter or a measurement is. engine/scene/units.h turns that into a
/// unit. The world is flat, so a pressure is a force per length, and a density is per area.
enum class Dimension : uint8_t {
    None,
    Energy,
    Temperature,
    Time,
    Length,
    Area,
    Speed,
    Momentum,
    Force,
    Pressure,
    Diffusion,
    Density,
    Mass,
    Acceleration,
    /// Force per length.
    Stiffness,
    /// Force per speed.
    Damping,
    /// Force per squared speed.
    Drag,
    /// Per time.
    Rate,
    PerLength,
    PerSpeed,
    /// Energy times length, as the strength of Coulomb's force.
    Coupling,
    /// Force times area, as the strength of an attractor.
    Attraction,
    /// Files keep radians, and fields show degrees.
    Angle
};

} // namespace atomarium
