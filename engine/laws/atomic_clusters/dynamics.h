#pragma once

#include "engine/laws/atomic_clusters/collisions.h"
#include "engine/laws/atomic_clusters/junctions.h"
#include "engine/laws/atomic_clusters/magnetism.h"
#include "engine/physics/dynamics.h"

namespace atomarium {

/// One step of Atomic Clusters: forces, limits, collisions, any junctions, move.
class ClusterDynamics final : public Dynamics {
public:
    explicit ClusterDynamics(const Setup& setup) : rules_(setup), magnetism_(rules_) {}

    void resume(const State& state) override;
    void copyInto(State& state) const override { junctions_.copyInto(state); }
    void follow(const World& world, const Turnover& turnover) override;
    void computeForces(World& world) override;
    void step(World& world) override;
    std::vector<Bond> bonds(const World& world) override;

private:
    void limit(Atoms& atoms, size_t slot) const;

    ClusterRules rules_;
    Magnetism magnetism_;
    Collisions collisions_;
    Junctions junctions_;
};

} // namespace atomarium
