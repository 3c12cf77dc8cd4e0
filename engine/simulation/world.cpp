#include "engine/simulation/world.h"

#include "engine/ingredients/walls.h"
#include "engine/simulation/motion.h"

#include <atomic>
#include <numeric>

namespace atomarium {

World::World(const Setup& setup, const State& state, int allowedThreads)
    : threads(usefulThreads(allowedThreads, state.size())), box(setup.box),
      gravity(setup.general.vector("gravity")), atoms(setup, state),
      neighbours(box, setup.reach(), threads), wallMomentum_(blockCount(state.size())) {
    neighbours.rebuild(atoms);
}

void World::kick(Block block, double dt) {
    accelerate(atoms, block, dt, gravity);
    if (box.boundary == Boundary::Soft) {
        applySoftWalls(box, atoms, block, dt);
    }
}

void World::move(double dt, FunctionRef<void(Block)> before) {
    std::atomic<bool> stale = false;
    forEachBlock([&](Block block) {
        before(block);
        if (drift(atoms, block, dt, {box.width, box.height})) {
            wallMomentum_[block.index] += applyBoundary(box, atoms, block);
        }
        if (!neighbours.follow(atoms, block)) {
            stale.store(true, std::memory_order_relaxed);
        }
    });
    if (stale) {
        neighbours.rebuild(atoms);
    }
}

void World::scaleVelocities(double factor) {
    forEachBlock([&](Block block) {
        for (size_t i = block.begin; i < block.end; ++i) {
            atoms.setVelocity(i, atoms.velocity(i) * factor);
        }
    });
}

double World::takeWallMomentum() {
    const double total = std::accumulate(wallMomentum_.begin(), wallMomentum_.end(), 0.0);
    std::ranges::fill(wallMomentum_, 0);
    return total;
}

} // namespace atomarium
