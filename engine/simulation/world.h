#pragma once

#include "engine/ingredients/box.h"
#include "engine/neighbours/neighbour_list.h"
#include "engine/simulation/atoms.h"
#include "engine/support/parallel.h"

namespace atomarium {

/// What a law works on. It moves atoms through `kick` and `move`, which bring in the ingredients
/// and keep the neighbour list whole, so a law knows nothing of either.
class World {
public:
    World(const Setup& setup, const State& state, int allowedThreads);

    const int threads;
    const Box box;
    const Vec2 gravity;
    Atoms atoms;
    NeighbourList neighbours;

    void forEachBlock(FunctionRef<void(Block)> task) const {
        atomarium::forEachBlock(threads, atoms.count, task);
    }

    /// Lets the law's forces (`fx`, `fy`) and the ingredients' act for the time `dt`.
    void kick(Block block, double dt);

    /// Moves each atom by `dt`·v and applies the boundary. `before` runs on each block first,
    /// while it is in the cache. Slots may change. Throws BlowUp if a position is out of bounds.
    void move(double dt, FunctionRef<void(Block)> before);

    void scaleVelocities(double factor);

    /// The momentum that hard walls have taken since the last call.
    double takeWallMomentum();

private:
    std::vector<double> wallMomentum_;
};

} // namespace atomarium
