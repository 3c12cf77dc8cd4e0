#pragma once

#include "engine/scene/column.h"
#include "engine/scene/link.h"
#include "engine/support/maths.h"

#include <span>

namespace atomarium {

struct Box;
struct State;

using AngleAtoms = std::array<AtomId, 3>;

/// A spring for the angle that two atoms make at a third. It has no padding, since columns compare
/// bits.
struct Angle {
    static constexpr double usualStiffness = 50;

    /// The angle lies at the second, which is called its vertex.
    AngleAtoms atoms{};
    bool enabled = true;
    std::array<uint8_t, 3> unused{};
    /// From 0 to π.
    double rest = 0;
    double stiffness = usualStiffness;
};

/// The ways from an angle's vertex to its two other atoms.
struct AngleArms {
    Vec2 first;
    Vec2 second;

    /// From the first to the second, anticlockwise, and within ±π. An arc cosine would lose its
    /// precision where the atoms lie in a line.
    [[nodiscard]] double turn() const {
        return maths::atan2(cross(first, second), dot(first, second));
    }
    [[nodiscard]] double opening() const { return std::abs(turn()); }
};

AngleArms armsOf(const AngleAtoms& atoms, const State& state, const Box& box);

double bendingEnergy(const Angle& angle, const AngleArms& arms);
/// The forces on the first and on the last atom. The vertex feels the opposite of their sum.
std::array<Vec2, 2> bendingForces(const Angle& angle, const AngleArms& arms);

/// All of an angle but its atoms.
const ParameterTable& angleParameters();
Settings settingsOf(const Angle& angle);
/// An unset `angle` becomes the `present` one.
Angle angleFrom(const Settings& settings, const AngleAtoms& atoms, double present);

/// Leaves out the angles with an arm whose atoms were linked `before`, and are not `after`.
Column<Angle> anglesOutlasting(const Column<Angle>& angles, std::span<const Link> before,
                               std::span<const Link> after);

} // namespace atomarium
