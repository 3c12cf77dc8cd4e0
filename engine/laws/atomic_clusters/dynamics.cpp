#include "engine/laws/atomic_clusters/dynamics.h"

#include "engine/laws/atomic_clusters/bonds.h"

namespace atomarium {

void ClusterDynamics::resume(const State& state) {
    if (rules_.locking) {
        junctions_.resume(rules_, state);
    }
}

void ClusterDynamics::follow(const World& world, const Turnover& turnover) {
    if (rules_.locking) {
        junctions_.follow(rules_, world, turnover);
    }
}

void ClusterDynamics::computeForces(World& world) {
    magnetism_.compute(rules_, world, junctions_.silentCharges());
}

void ClusterDynamics::step(World& world) {
    Atoms& atoms = world.atoms;
    if (rules_.locking) {
        junctions_.form(rules_, world);
    }
    computeForces(world);
    world.forEachBlock([&](Block block) {
        world.kick(block, 1);
        for (size_t slot = block.begin; slot < block.end; ++slot) {
            atoms.spin[slot] += atoms.isPinned(slot) ? 0 : magnetism_.turning()[slot];
            limit(atoms, slot);
        }
    });
    collisions_.resolve(rules_, magnetism_.contacts(), world);
    if (rules_.locking) {
        junctions_.hold(rules_, world);
    }
    world.move(rules_.smoothing, [&](Block block) {
        for (size_t slot = block.begin; slot < block.end; ++slot) {
            atoms.angle[slot] += atoms.spin[slot];
            atoms.spin[slot] *= 1 - rules_.spinFriction;
        }
    });
    world.scaleVelocities(1 - rules_.friction);
}

std::vector<Bond> ClusterDynamics::bonds(const World& world) {
    return findBonds(rules_, world);
}

void ClusterDynamics::limit(Atoms& atoms, size_t slot) const {
    const Vec2 velocity = atoms.velocity(slot);
    if (dot(velocity, velocity) > rules_.maxSpeed * rules_.maxSpeed) {
        atoms.setVelocity(slot, velocity * (rules_.maxSpeed / length(velocity)));
    }
    atoms.spin[slot] = std::clamp(atoms.spin[slot], -rules_.maxSpin, rules_.maxSpin);
}

} // namespace atomarium
