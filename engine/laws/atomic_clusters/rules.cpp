#include "engine/laws/atomic_clusters/rules.h"

namespace atomarium {

ClusterRules::ClusterRules(const Setup& setup)
    : variant(setup.rules.choice<Variant>("variant")),
      locking(setup.rules.text("bonding") == "locking"),
      magneticStrength(setup.rules.number("magnetic_strength")), range(setup.rules.number("range")),
      maxSpeed(setup.rules.number("max_speed")), maxSpin(setup.rules.number("max_spin")),
      attraction(setup.rules.number("attraction")), repulsion(setup.rules.number("repulsion")),
      collisionTransfer(setup.rules.number("collision_transfer")),
      maxCollision(setup.rules.number("max_collision")), friction(setup.rules.number("friction")),
      spinFriction(setup.rules.number("spin_friction")), arm(setup.rules.number("arm")),
      smoothing(setup.rules.number("smoothing")) {
    for (const Settings& one : setup.species) {
        species.push_back(
            {one.number("radius"), one.number("mass"), one.number("magnetism"), chargesOf(one)});
        largestRadius = std::max(largestRadius, species.back().radius);
    }
    const size_t types = setup.rules.count("charge_types");
    for (size_t a = 0; a < types; ++a) {
        for (size_t b = 0; b < types; ++b) {
            const Relation relation = relationOf(setup.rules, a, b);
            attracts[a] |= relation == Relation::Attract ? 1 << b : 0;
            repels[a] |= relation == Relation::Repel ? 1 << b : 0;
        }
    }
}

} // namespace atomarium
