#include "engine/editing/motion_edits.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/selections.h"
#include "engine/physics/dynamics.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/exact_rods.h"
#include "engine/scene/headings.h"
#include "engine/support/orderless_sum.h"
#include "engine/support/random.h"

namespace atomarium {
namespace {

double shortestRestDistance(const Setup& setup) {
    double shortest = infinity;
    for (size_t i = 0; i < setup.species.size(); ++i) {
        shortest = std::min(shortest, setup.restDistance(i, i));
    }
    return shortest;
}

/// The speed that takes an atom across `count` neighbours in a second of watching.
double watchedSpeed(const Setup& setup, double count) {
    return count * shortestRestDistance(setup) / (setup.law->pace * setup.timeStep());
}

/// Slides downhill with momentum, and stops whenever the way leads uphill. No move is longer than
/// `longestMove`, so overlapping atoms part gently.
void descend(World& world, Dynamics& dynamics, double longestMove, size_t rounds) {
    Atoms& atoms = world.atoms;
    const auto force = [&](size_t i) {
        const Vec2 own = Vec2{atoms.fx[i], atoms.fy[i]} +
                         (world.extraForces.empty() ? Vec2() : world.extraForces[i]);
        return atoms.isPinned(i) || !std::isfinite(length(own)) ? Vec2() : own;
    };
    double stride = longestMove * longestMove;
    for (size_t round = 0; round < rounds; ++round) {
        dynamics.computeForces(world);
        world.updateExtraForces();
        const bool uphill = orderlessSum(world.threads, atoms.count, [&](size_t i) {
                                return dot(force(i), atoms.velocity(i));
                            }) < 0;
        stride = uphill ? stride / 2 : std::min(stride * 1.05, 4 * longestMove * longestMove);
        world.slide([&](Block block) {
            for (size_t i = block.begin; i < block.end; ++i) {
                const Vec2 kept = atoms.velocity(i) * (uphill ? 0 : 0.97);
                atoms.setVelocity(i, atMost(kept + force(i) * stride, longestMove));
            }
        });
    }
}

/// For a law with no energy to lower: runs it with heavy friction.
void runDamped(World& world, Dynamics& dynamics, size_t rounds) {
    for (size_t round = 0; round < rounds; ++round) {
        world.updateExtraForces();
        dynamics.step(world);
        world.scaleVelocities(0.5);
        for (double& spin : world.atoms.spin) {
            spin *= 0.5;
        }
    }
}

/// Motion along a rigid rod would count as heat, and be gone after one step.
void fitVelocitiesToRods(Scene& scene, const AtomIds& chosen) {
    if (scene.state.links.empty() || !hasExactRods(*scene.setup.law, scene.state.links)) {
        return;
    }
    World world(scene.setup, scene.state, 1);
    Rattle(scene.setup).holdVelocities({world.links.rods(), world.box, {}}, world.atoms);
    const std::vector<size_t> rows = scene.state.indicesOf(chosen);
    auto row = rows.begin();
    editAtoms(scene.state, chosen, [&](Atom& atom) {
        atom.velocity = world.atoms.velocity(world.atoms.slotOf[*row++]);
    });
}

} // namespace

void setTemperature(Scene& scene, const AtomIds& atoms, double temperature) {
    if (temperature > 0 && temperatureOf(scene, atoms) == 0) {
        const std::vector<double> masses = scene.setup.perSpecies("mass");
        RandomSequence draws(Random(scene.setup.seed(), Stream::Edit, scene.state.step));
        editAtoms(scene.state, atoms, [&](Atom& atom) {
            atom.velocity = draws.normal() / std::sqrt(masses[atom.species]);
        });
    }
    fitVelocitiesToRods(scene, atoms);
    if (const double present = temperatureOf(scene, atoms); present > 0) {
        const double factor = std::sqrt(temperature / present);
        editAtoms(scene.state, atoms, [&](Atom& atom) { atom.velocity = atom.velocity * factor; });
    }
}

double mildTemperature(const Setup& setup) {
    const double speed = watchedSpeed(setup, 1.5);
    return setup.species.front().number("mass") * speed * speed / 2;
}

void scaleMotion(State& state, const AtomIds& atoms, double factor) {
    editAtoms(state, atoms, [&](Atom& atom) {
        atom.velocity = atom.velocity * factor + Vec2(); // Adding 0 turns −0 into 0.
        atom.spin = atom.spin * factor + 0.0;
    });
}

void relaxAtoms(Scene& scene, const AtomIds& atoms) {
    scaleMotion(scene.state, atoms, 0);
    Setup setup = scene.setup;
    setup.general.set("gravity", Numbers{0, 0});
    setup.general.set("turbulence", 0.0);
    stopPropulsion(setup);
    setup.attractors.clear();
    setup.dragZones.clear();
    setup.electricFields.clear();
    setup.groups.clear();
    const double reach = setup.reach();
    Bounds near;
    for (const size_t i : scene.state.indicesOf(atoms)) {
        near.include(scene.state.position(i), 4 * reach);
    }
    if (near.empty()) {
        return;
    }
    State local = scene.state;
    if (!Box(setup.box).wraps() && local.links.empty() && local.angles.empty() &&
        !hasCoulomb(setup)) {
        local.keepRows(local.indicesOf(
            atomsWhere(local, [&](size_t i) { return near.contains(local.position(i)); })));
    }
    editAtoms(local, without(local.id, atoms), [](Atom& atom) { atom.pinned = true; });

    World world(setup, local, 1);
    const auto dynamics = setup.law->makeDynamics(setup);
    dynamics->resume(local);
    // A large selection gets fewer rounds, so that the edit stays quick. It can be repeated.
    const size_t rounds = std::clamp<size_t>(10'000'000 / local.size(), 20, 2000);
    if (setup.law->hasInertia && isDefined(dynamics->pairTotals(world).energy)) {
        descend(world, *dynamics, 0.02 * shortestRestDistance(setup), rounds);
    } else {
        runDamped(world, *dynamics, rounds / 4);
    }
    world.atoms.copyInto(1, local);

    const std::vector<size_t> rows = local.indicesOf(atoms);
    auto row = rows.begin();
    editAtoms(scene.state, atoms, [&](Atom& atom) {
        atom.position = local.position(*row);
        atom.angle = local.angle[*row++];
    });
}

void applyTouch(Scene& scene, const Touch& touch) {
    const Setup& setup = scene.setup;
    const Box box(setup.box);
    // Without inertia the next step would forget a velocity, so the atom is moved at once.
    const auto give = [&](Atom& atom, Vec2 velocity) {
        atom.velocity = velocity;
        if (!setup.law->hasInertia && !atom.pinned) {
            atom.position = box.confined(
                atom.position + velocity * (std::max(1.0, touch.steps) * setup.timeStep()));
        }
    };
    if (touch.mode == Touch::Mode::Grab) {
        const Vec2 way = box.separation(centreOf(scene, touch.held), touch.point);
        const double catchUpTime = 3 * std::max(1.0, touch.steps) * setup.timeStep();
        const Vec2 velocity = atMost(way / catchUpTime, watchedSpeed(setup, 30));
        editAtoms(scene.state, touch.held, [&](Atom& atom) { give(atom, velocity); });
        return;
    }
    const double speed = watchedSpeed(setup, 10);
    editAtoms(
        scene.state, atomsAlong(scene, touch.point, touch.point, touch.radius), [&](Atom& atom) {
            const Vec2 out = atom.position - touch.point;
            const double distance = length(out);
            if (distance == 0 || distance >= touch.radius) {
                return;
            }
            const Vec2 heading =
                touch.mode == Touch::Mode::Stir
                    ? Vec2{-out.y, out.x} / distance
                    : out / (touch.mode == Touch::Mode::Push ? distance : -distance);
            // Steers toward a speed, so that holding still does not heat without end.
            const double lacking = std::max(0.0, speed - dot(atom.velocity, heading));
            give(atom, atom.velocity + heading * (0.3 * lacking * (1 - distance / touch.radius)));
        });
}

} // namespace atomarium
