#include "engine/physics/energy.h"

#include "engine/physics/obstacles/obstacles.h"
#include "engine/support/orderless_sum.h"

namespace atomarium {
namespace {

template <class Term>
double sumOverAtoms(const World& world, const Term& term) {
    return orderlessSum(world.threads, world.atoms.count, term);
}

double rotationalEnergy(const Setup& setup, const World& world) {
    const Atoms& atoms = world.atoms;
    const std::vector<double> radii = setup.perSpecies("radius");
    return sumOverAtoms(world, [&](size_t i) {
        const double rimSpeed = radii[atoms.species[i]] * atoms.spin[i];
        return atoms.mass(i) * rimSpeed * rimSpeed / 4;
    });
}

Vec2 wallForce(const World& world, size_t slot) {
    return world.atoms.isPinned(slot)
               ? Vec2()
               : world.box.softDepth(world.atoms.position(slot)) * world.wallStiffness;
}

double externalEnergy(const World& world) {
    if (world.gravity == Vec2() && !world.box.has(Boundary::Soft) && world.fields.empty()) {
        return 0;
    }
    return sumOverAtoms(world, [&](size_t i) { return externalEnergyOf(world, i); });
}

} // namespace

double externalEnergyOf(const World& world, size_t slot) {
    const Atoms& atoms = world.atoms;
    if (atoms.isPinned(slot)) {
        return 0;
    }
    // A periodic axis has no top or bottom to measure height from.
    const Vec2 gravity{world.box.x().periodic() ? 0 : world.gravity.x,
                       world.box.y().periodic() ? 0 : world.gravity.y};
    const Vec2 push = wallForce(world, slot);
    const double spring = push == Vec2() ? 0 : dot(push, push) / (2 * world.wallStiffness);
    return spring + world.fields.energyOf(atoms, slot, world.step) -
           atoms.mass(slot) * dot(gravity, atoms.position(slot));
}

double translationalEnergy(const World& world) {
    const Atoms& atoms = world.atoms;
    return sumOverAtoms(world, [&](size_t i) {
        return atoms.mass(i) * dot(atoms.velocity(i), atoms.velocity(i)) / 2;
    });
}

EnergyTotals energyTotalsOf(const Setup& setup, const World& world, const PairTotals& pairs) {
    const Atoms& atoms = world.atoms;
    EnergyTotals totals{.atoms = atoms.count,
                        .translation = translationalEnergy(world) - world.energyAlongRods(),
                        .rotation = setup.law->spins ? rotationalEnergy(setup, world) : 0,
                        .freedoms = 2 * static_cast<double>(atoms.freeCount) -
                                    world.freedomsLostToRods([](size_t) { return true; }),
                        .law = pairs.energy,
                        .external = externalEnergy(world) + setup.general.number("energy_offset"),
                        .springs = world.links.springEnergy(atoms),
                        .angles = world.links.angles().energy(atoms, world.box)};
    if (world.obstacles) {
        totals.pistons = world.obstacles->solids().kineticEnergy();
        totals.external += world.obstacles->solids().potentialEnergy();
    }
    if (world.box.periodic()) {
        totals.virial =
            pairs.virial + (world.links.springVirial(atoms) +
                            world.links.rods().virial(atoms, world.box, world.rodTensions()));
    }
    if (world.box.has(Boundary::Soft)) {
        totals.softWallForce = sumOverAtoms(world, [&](size_t i) {
            const Vec2 push = wallForce(world, i);
            return std::abs(push.x) + std::abs(push.y);
        });
    }
    return totals;
}

Sample sampleOf(const Box& box, const EnergyTotals& totals) {
    Sample sample{.atoms = static_cast<double>(totals.atoms)};
    if (totals.atoms == 0) {
        return sample;
    }
    sample.kinetic = totals.translation + totals.rotation + totals.pistons;
    sample.springs = totals.springs;
    sample.potential = totals.law + totals.external +
                       (isDefined(totals.springs) ? totals.springs : 0) + totals.angles;
    sample.total = sample.kinetic + sample.potential;
    sample.temperature = temperatureFrom(totals.translation, totals.freedoms);
    if (box.periodic()) {
        sample.pressure = (totals.translation + totals.virial / 2) / (box.width * box.height);
    } else if (box.pressedLength() > 0) {
        const double hard = box.has(Boundary::Reflect) ? totals.hardWallForce : 0;
        sample.pressure = (hard + totals.softWallForce) / box.pressedLength();
    }
    return sample;
}

} // namespace atomarium
