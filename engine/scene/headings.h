#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// The two traits by which a species of a molecular law drives itself.
Parameter propulsionParameter();
Parameter turningParameter();

/// Whether any species has propulsion or turning.
bool isSelfPropelled(const Setup& setup);
/// Whether the column `angle` says which way each atom is heading.
bool hasHeadings(const Setup& setup);
/// Whether that column takes part in a step, as a heading or because the law spins its atoms.
bool hasAngles(const Setup& setup);

/// Takes both traits from all species.
void stopPropulsion(Setup& setup);

/// For each species, the standard deviation of the angle by which it turns in one step.
std::vector<double> turnsPerStep(const Setup& setup);

} // namespace atomarium
