#include "engine/measure/quantities.h"

#include "engine/measure/apparatus_quantities.h"
#include "engine/measure/carried_load.h"
#include "engine/measure/linked_molecules.h"
#include "engine/measure/matter_quantities.h"
#include "engine/measure/molecules.h"
#include "engine/measure/order.h"
#include "engine/physics/odometer.h"
#include "engine/physics/thermostat.h"
#include "engine/scene/box.h"
#include "engine/scene/obstacles.h"
#include "engine/scene/reactions.h"
#include "engine/scene/zone.h"
#include "engine/support/maths.h"
#include "engine/support/text.h"

#include <algorithm>

#include <numeric>

namespace atomarium {

namespace {

/// Undefined with no atoms.
template <class Term>
double sumOver(const Subject& subject, const Term& term) {
    double sum = subject.rows.empty() ? undefined : 0;
    for (const size_t row : subject.rows) {
        sum += term(row);
    }
    return sum;
}

double angleEnergyOf(const Subject& subject) {
    const State& state = subject.simulation.state();
    const Box box(subject.simulation.setup().box);
    double sum = state.angles.empty() ? undefined : 0;
    for (const Angle& angle : state.angles) {
        sum += bendingEnergy(angle, armsOf(angle.atoms, state, box));
    }
    return sum;
}

double atomsIn(const Subject& subject) {
    return static_cast<double>(subject.rows.size());
}

/// `term` gets the state, the row and the atom's mass.
template <class Term>
double sumWithMass(const Subject& subject, const Term& term) {
    const State& state = subject.simulation.state();
    const std::vector<double> masses = subject.simulation.setup().perSpecies("mass");
    return sumOver(subject,
                   [&](size_t row) { return term(state, row, masses[state.species[row]]); });
}

template <double Sample::* Field>
double sampled(const Subject& subject) {
    return subject.simulation.measure().*Field;
}

double translationOf(const Subject& subject) {
    return sumWithMass(subject, [](const State& state, size_t row, double mass) {
        return mass * dot(state.velocity(row), state.velocity(row)) / 2;
    });
}

double rotationOf(const Subject& subject) {
    const Setup& setup = subject.simulation.setup();
    const std::vector<double> radii = setup.perSpecies("radius");
    return sumWithMass(subject, [&](const State& state, size_t row, double mass) {
        return setup.law->spins
                   ? mass * maths::pow(radii[state.species[row]] * state.spin[row], 2) / 4
                   : 0;
    });
}

double kineticOf(const Subject& subject) {
    // The whole scene's includes its pistons.
    return subject.scope.isWhole() && hasObstacles(subject.simulation.setup())
               ? sampled<&Sample::kinetic>(subject)
               : translationOf(subject) + rotationOf(subject);
}

/// Part of a scene has half of each of its atoms' pair energies, and nothing of springs and fields.
double potentialOf(const Subject& subject) {
    const double whole = sampled<&Sample::potential>(subject);
    if (subject.scope.isWhole() || !isDefined(whole)) {
        return whole;
    }
    const std::vector<float> energies = subject.simulation.energies();
    return sumOver(subject, [&](size_t row) { return energies[row]; }) -
           (subject.simulation.setup().law->hasInertia ? translationOf(subject) : 0);
}

double totalOf(const Subject& subject) {
    return kineticOf(subject) + potentialOf(subject);
}

double temperatureIn(const Subject& subject) {
    const std::vector<double> freedoms =
        degreesOfFreedom(subject.simulation.setup(), subject.simulation.state());
    return temperatureFrom(translationOf(subject),
                           sumOver(subject, [&](size_t row) { return freedoms[row]; }));
}

template <double Vec2::* Axis>
double momentumOf(const Subject& subject) {
    return sumWithMass(subject, [](const State& state, size_t row, double mass) {
        return mass * state.velocity(row).*Axis;
    });
}

double speedOf(const Subject& subject) {
    const State& state = subject.simulation.state();
    return sumOver(subject, [&](size_t row) { return length(state.velocity(row)); }) /
           atomsIn(subject);
}

double densityOf(const Subject& subject) {
    return atomsIn(subject) / areaOf(subject);
}

double bondsOf(const Subject& subject) {
    const auto within = [&](size_t row) { return std::ranges::binary_search(subject.rows, row); };
    return subject.simulation.setup().law->hasBonds
               ? static_cast<double>(std::ranges::count_if(
                     subject.simulation.bonds(),
                     [&](const Bond& bond) { return within(bond.first) || within(bond.second); }))
               : undefined;
}

std::vector<uint32_t> moleculesOf(const Subject& subject) {
    return sizesTouching(clustersOf(subject.simulation.setup(), subject.simulation.state()),
                         subject.rows);
}

double largestMolecule(const Subject& subject) {
    const std::vector<uint32_t> sizes = moleculesOf(subject);
    return sizes.empty() ? 0 : std::ranges::max(sizes);
}

double meanMolecule(const Subject& subject) {
    const std::vector<uint32_t> sizes = moleculesOf(subject);
    return std::accumulate(sizes.begin(), sizes.end(), 0.0) / static_cast<double>(sizes.size());
}

/// In a periodic box, the atoms must lie within half of it from their middle.
double gyrationOf(const Subject& subject) {
    const State& state = subject.simulation.state();
    const Box box(subject.simulation.setup().box);
    if (subject.rows.empty()) {
        return undefined;
    }
    // Along an axis that wraps, the mean direction on its circle lies among the atoms.
    const auto amid = [&](BoxAxis axis, const Column<double>& column) {
        Vec2 sum;
        for (size_t i = 0; axis.periodic() && i < subject.rows.size(); ++i) {
            sum += direction(fullTurn * column[subject.rows[i]] / axis.size);
        }
        return axis.periodic() ? axis.size * angleOf(sum) / fullTurn : column[subject.rows[0]];
    };
    const Vec2 origin = box.wrapped({amid(box.x(), state.x), amid(box.y(), state.y)});
    Vec2 mean;
    double meanSquare = 0;
    for (const size_t row : subject.rows) {
        const Vec2 way = box.separation(origin, state.position(row));
        mean += way / atomsIn(subject);
        meanSquare += dot(way, way) / atomsIn(subject);
    }
    return std::sqrt(std::max(0.0, meanSquare - dot(mean, mean)));
}

double linkedMoleculesOf(const Subject& subject) {
    const State& state = subject.simulation.state();
    return static_cast<double>(
        sizesTouching(Molecules(state.size(), withLinks(state)), subject.rows).size());
}

double reactionsOf(const Subject& subject) {
    double fired = 0;
    for (size_t i = 0; i < subject.simulation.setup().reactions.size(); ++i) {
        fired +=
            subject.scope.reaction.value_or(i) == i ? timesFired(subject.simulation.state(), i) : 0;
    }
    return fired;
}

double psi6Of(const Subject& subject) {
    const auto order = sixfoldOrder(subject.simulation.setup(), subject.simulation.state());
    return order.empty() ? undefined : sumOver(subject, [&](size_t row) {
                                           return std::abs(order[row]);
                                       }) / atomsIn(subject);
}

double meanCoordination(const Subject& subject) {
    const std::vector<uint32_t> counts =
        coordinationOf(subject.simulation.setup(), subject.simulation.state());
    return sumOver(subject, [&](size_t row) { return counts[row]; }) / atomsIn(subject);
}

template <size_t Which, int Power>
double meanTravel(const Subject& subject) {
    const Column<double> column = subject.simulation.stateWithTravel().extra(travelColumns[Which]);
    return sumOver(subject, [&](size_t row) { return maths::pow(column[row], Power); }) /
           atomsIn(subject);
}

double squaredTravel(const Subject& subject) {
    return meanTravel<0, 2>(subject) + meanTravel<1, 2>(subject);
}

template <double Vec2::* Axis>
double forceOnGroup(const Subject& subject) {
    const std::vector<Vec2> forces = subject.simulation.groupForces();
    return subject.scope.group < forces.size() ? forces[subject.scope.group.value()].*Axis
                                               : undefined;
}

template <double Vec2::* Axis>
double loadOnGroup(const Subject& subject) {
    return carriedLoad(subject.simulation.setup(), subject.simulation.state(),
                       subject.scope.group.value()).*
           Axis;
}

/// Undefined unless one thermostat with a temperature governs all of the atoms.
double targetOf(const Subject& subject) {
    const Setup& setup = subject.simulation.setup();
    const auto within = [&](size_t row) { return std::ranges::binary_search(subject.rows, row); };
    if (const auto zone = subject.scope.zone; zone && governsAtoms(setup.zones[*zone])) {
        return Thermostat(setup, thermostatOfZone(setup.zones[*zone])).target();
    }
    for (auto group = setup.groups.rbegin(); group != setup.groups.rend(); ++group) {
        const auto shared =
            group->hasThermostat()
                ? std::ranges::count_if(subject.simulation.state().indicesOf(group->atoms), within)
                : 0;
        if (shared > 0) {
            return shared == std::ssize(subject.rows)
                       ? Thermostat(setup, group->thermostat).target()
                       : undefined;
        }
    }
    return sampled<&Sample::target>(subject);
}

/// Its variance is the heat capacity of an atom.
double scaledEnergy(const Subject& subject) {
    return totalOf(subject) / std::sqrt(atomsIn(subject)) / targetOf(subject);
}

} // namespace

const std::vector<Quantity>& allQuantities() {
    using enum Dimension;
    using enum Quantity::Takes;
    static const std::string load =
        Text::tr("The force that the sample carries between a group's pinned atoms and other "
                 "pinned ones. It is 0 once the sample has parted.");
    static const std::string force =
        Text::tr("On a group's pinned atoms. It includes the friction of a thermostat on all "
                 "that they tow.");
    static const std::vector<Quantity> all{
        {"time", Text::tr("Time"), Text::tr("The sum of the time steps."), Time,
         sampled<&Sample::time>, WholeScene},
        {"temperature", Text::tr("Temperature"),
         Text::tr("Translational kinetic energy over the number of free atoms. Under a molecular "
                  "law, each rigid rod takes half an atom off that number."),
         Temperature, temperatureIn},
        {"target_temperature", Text::tr("Target temperature"),
         Text::tr("The temperature that the thermostat is set to."), Temperature,
         sampled<&Sample::target>, WholeScene},
        {"kinetic", Text::tr("Kinetic energy"), Text::tr("Of motion and of spin."), Energy,
         kineticOf},
        {"translational", Text::tr("Translational energy"),
         Text::tr("The kinetic energy of motion."), Energy, translationOf},
        {"rotational", Text::tr("Rotational energy"), Text::tr("The kinetic energy of spin."),
         Energy, rotationOf},
        {"potential", Text::tr("Potential energy"),
         Text::tr("For a species or a group, half of each of its atoms' pair energies."), Energy,
         potentialOf},
        {"total", Text::tr("Total energy"), Text::tr("Kinetic and potential."), Energy, totalOf},
        {"energy_per_atom", Text::tr("Energy per atom"),
         Text::tr("The total energy over the number of atoms."), Energy,
         [](const Subject& subject) { return totalOf(subject) / atomsIn(subject); }},
        {"spring_energy", Text::tr("Spring energy"),
         Text::tr("The part of the potential energy that springs hold."), Energy,
         sampled<&Sample::springs>, WholeScene},
        {"angle_energy", Text::tr("Angle energy"),
         Text::tr("The part of the potential energy that angles hold."), Energy, angleEnergyOf,
         WholeScene},
        {.key = "heat_capacity",
         .label = Text::tr("Heat capacity"),
         .help = Text::tr("For one atom, in Boltzmann's constant, from how the energy varies "
                          "within a stage. It needs a thermostat with a temperature."),
         .take = scaledEnergy,
         .isVariance = true},
        {"pressure", Text::tr("Pressure"),
         Text::tr(
             "From the virial in a zone or a periodic box, and else from the force on the walls."),
         Pressure, pressureOf, Place},
        {"area", Text::tr("Area"), Text::tr("That of the box, or of a zone's part inside it."),
         Area, areaOf, Place},
        {"density", Text::tr("Density"), Text::tr("Atoms over the area of the box or the zone."),
         Density, densityOf},
        {"momentum_x", Text::tr("Momentum along x"), Text::tr("The sum of mass times velocity."),
         Momentum, momentumOf<&Vec2::x>},
        {"momentum_y", Text::tr("Momentum along y"), Text::tr("The sum of mass times velocity."),
         Momentum, momentumOf<&Vec2::y>},
        {"speed", Text::tr("Mean speed"), Text::tr("The mean over the atoms."), Speed, speedOf},
        {"atoms", Text::tr("Atoms"), Text::tr("How many there are."), None, atomsIn},
        {"bonds", Text::tr("Bonds"), Text::tr("Those with at least one end among the atoms."), None,
         bondsOf},
        {"links", Text::tr("Links"), Text::tr("The rods and springs that have not broken."), None,
         [](const Subject& subject) {
             return static_cast<double>(subject.simulation.state().links.size());
         },
         WholeScene},
        {"molecules", Text::tr("Molecules"),
         Text::tr("Molecules or clusters of two atoms or more."), None,
         [](const Subject& subject) { return static_cast<double>(moleculesOf(subject).size()); }},
        {"largest_molecule", Text::tr("Largest molecule"), Text::tr("Its number of atoms."), None,
         largestMolecule},
        {"mean_molecule", Text::tr("Mean molecule"),
         Text::tr("The mean number of atoms in a molecule."), None, meanMolecule},
        {"gyration", Text::tr("Radius of gyration"),
         Text::tr("The root mean square distance of the atoms from their middle."), Length,
         gyrationOf},
        {"linked_molecules", Text::tr("Linked molecules"),
         Text::tr("The molecules that links hold together, however near others come."), None,
         linkedMoleculesOf},
        {"copies", Text::tr("Copies"),
         Text::tr("The molecules that contain a group's species, linked as they are in the group, "
                  "and have at most twice its atoms."),
         None,
         [](const Subject& subject) { return copiesOf(subject.simulation.state(), subject.rows); },
         Group},
        {"reactions", Text::tr("Reactions"), Text::tr("How often the rules have fired so far."),
         None, reactionsOf, WholeScene},
        {"psi6", Text::tr("Order ψ6"),
         Text::tr("1 in a hexagonal crystal, and about 0.4 in a gas."), None, psi6Of},
        {"coordination", Text::tr("Coordination"),
         Text::tr("The mean number of close neighbours, which is 6 in a hexagonal crystal."), None,
         meanCoordination},
        {"defects", Text::tr("Defects"),
         Text::tr("The atoms that have more or fewer than six Voronoi neighbours. Those at a "
                  "surface do not count."),
         None, defectCount},
        {"dislocations", Text::tr("Dislocations"),
         Text::tr("The pairs of an atom with five Voronoi neighbours and one with seven. A grain "
                  "boundary is a row of them."),
         None, dislocationCount},
        {"grains", Text::tr("Grains"),
         Text::tr("The pieces of hexagonal crystal of 20 atoms or more, within which the rows run "
                  "one way to within 5°."),
         None, grainCount},
        {"stress", Text::tr("Stress"),
         Text::tr("How hard the atoms are squeezed, or if negative, pulled. The mean over a "
                  "periodic box is the pressure."),
         Pressure, meanStress},
        {"strain", Text::tr("Strain"),
         Text::tr("The mean share by which an atom's surroundings have been stretched or squeezed "
                  "since the look's step for strain."),
         None, meanStrain},
        {"crowding", Text::tr("Crowding"),
         Text::tr("The mean number of atoms within the law's reach of one."), None, meanCrowding},
        {"alignment", Text::tr("Alignment"),
         Text::tr("Vicsek's order: 1 if all atoms head the same way, and near 0 if they head every "
                  "way. Atoms without a heading count by their motion."),
         None, alignmentOf},
        {"msd", Text::tr("Mean squared displacement"),
         Text::tr("Since the measurement began, across periodic edges too."), Area, squaredTravel},
        {"diffusion", Text::tr("Diffusion constant"),
         Text::tr(
             "The mean squared displacement over four times the time. It settles in a long run."),
         Diffusion,
         [](const Subject& subject) {
             return squaredTravel(subject) / (4 * meanTravel<2, 1>(subject));
         }},
        {"shift_x", Text::tr("Shift along x"),
         Text::tr("The mean displacement since the measurement began."), Length, meanTravel<0, 1>},
        {"shift_y", Text::tr("Shift along y"),
         Text::tr("The mean displacement since the measurement began."), Length, meanTravel<1, 1>},
        {"load_x", Text::tr("Load along x"), load, Force, loadOnGroup<&Vec2::x>, Group},
        {"load_y", Text::tr("Load along y"), load, Force, loadOnGroup<&Vec2::y>, Group},
        {"force_x", Text::tr("Force along x"), force, Force, forceOnGroup<&Vec2::x>, Group},
        {"force_y", Text::tr("Force along y"), force, Force, forceOnGroup<&Vec2::y>, Group}};
    return all;
}

} // namespace atomarium
