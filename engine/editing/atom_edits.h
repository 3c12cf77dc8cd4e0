#pragma once

#include "engine/scene/scene.h"
#include "engine/support/function_ref.h"

namespace atomarium {

/// Lets `change` work on each of the atoms. Columns that it leaves alone stay shared. Pinned
/// atoms end up at rest.
void editAtoms(State& state, const AtomIds& atoms, FunctionRef<void(Atom&)> change);

/// Groups lose the atoms too, and a group left empty goes unless a protocol or a chart may name it.
void deleteAtoms(Scene& scene, const AtomIds& atoms);

/// The mean position. In a periodic box, a group that lies across an edge counts as one piece.
Vec2 centreOf(const Scene& scene, const AtomIds& atoms);

void moveAtoms(Scene& scene, const AtomIds& atoms, Vec2 offset);

/// Turns positions, velocities and the atoms themselves about `pivot`.
void rotateAtoms(Scene& scene, const AtomIds& atoms, Vec2 pivot, double angle);

/// Reflects the atoms in the line through their centre at `axisAngle`. An atom whose charges are
/// not their own mirror image changes to a mirrored species, which is added if need be.
void mirrorAtoms(Scene& scene, const AtomIds& atoms, double axisAngle);

enum class Axis : uint8_t { X, Y };
enum class Alignment : uint8_t { Low, Middle, High, Even };

/// Gives the atoms one coordinate, or with `Even`, equal gaps in it.
void alignAtoms(State& state, const AtomIds& atoms, Axis axis, Alignment alignment);

/// Brings these atoms inside the box, as its boundary would.
void confineAtoms(Scene& scene, const AtomIds& atoms);

} // namespace atomarium
