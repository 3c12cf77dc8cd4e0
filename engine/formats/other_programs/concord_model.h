#pragma once

#include "engine/formats/other_programs/concord_table.h"

namespace atomarium {

/// What the numbers of a Concord model become in the scene.
struct ConcordScales {
    /// Their unit of time, in the scene's.
    double time;
    double charge;
    double coulombStrength;
    /// The force of an electric field of intensity 1 on one of the scene's unit charges.
    double field;
    double kelvin;
};

/// A model of the Next-Generation Molecular Workbench on its way into a scene.
struct ConcordModel {
    ConcordRecord root;
    ConcordScales scales;
    Draft draft;
    /// For each of the scene's species, the element that it is made from.
    std::vector<size_t> elementOf;
    /// What the scene will lack, each as a few words.
    std::vector<std::string> lost;
    /// By how much their zero of the potential energy differs from a scene's.
    double energyOffset = 0;

    void loseIf(bool present, std::string what) {
        if (present) {
            lost.push_back(std::move(what));
        }
    }
};

/// The atoms, a species for each mix of element, charge and friction, and the forces between them.
void readConcordAtoms(ConcordModel& model);
/// These two need the atoms.
void readConcordBonds(ConcordModel& model);
/// Obstacles, fences, restraints and electric fields.
void readConcordApparatus(ConcordModel& model);

} // namespace atomarium
