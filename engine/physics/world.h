#pragma once

#include "engine/physics/atoms.h"
#include "engine/physics/fields.h"
#include "engine/physics/links.h"
#include "engine/physics/neighbours/neighbour_list.h"
#include "engine/physics/neighbours/pair_table.h"
#include "engine/physics/pliant_rods.h"
#include "engine/physics/rattle.h"
#include "engine/physics/walls.h"
#include "engine/scene/box.h"
#include "engine/support/parallel.h"

namespace atomarium {

class Obstacles;

/// What a law works on. It moves atoms through `kick` and `move`, which bring in the ingredients
/// and keep the neighbour list whole, so a law knows nothing of either.
class World {
public:
    /// The neighbour list reaches as far as the law, or to `leastReach` for whatever else looks at
    /// pairs. A law ignores the partners beyond its own reach.
    World(const Setup& setup, const State& state, int allowedThreads, double leastReach = 0);

    const int threads;
    /// Only a move changes it, and then only where its walls stand.
    Box box;
    const double wallStiffness;
    const Vec2 gravity;
    const uint32_t seed;
    const Fields fields;
    /// The step that is being made, or was made last.
    int64_t step;
    Atoms atoms;
    NeighbourList neighbours;
    Links links;
    /// Null in a scene without any.
    std::shared_ptr<Obstacles> obstacles;
    /// The square of each pair's cutoff, where the pair loop must sieve out single pairs.
    std::optional<PairTable> cutoffsSquared;
    /// The force of springs and fields on each slot. Empty in a scene without any.
    std::vector<Vec2> extraForces;

    void forEachBlock(FunctionRef<void(Block)> task) const {
        atomarium::forEachBlock(threads, atoms.count, task);
    }

    /// A law that kicks again after it has moved calls it in between.
    void updateExtraForces();
    /// The same for the start of a step. It keeps those of the last step that still hold.
    void renewExtraForces();

    /// Lets the law's forces (`fx`, `fy`) and the ingredients' act for the time `dt`.
    void kick(Block block, double dt);

    /// Moves each atom by `dt`·v and applies the boundary and the rods. `before` runs on each block
    /// first, while it is in the cache. Slots may change. Throws BlowUp if a position is out of
    /// bounds.
    void move(double dt, FunctionRef<void(Block)> before);

    /// A move by v that is no step of the law: walls and rods only keep atoms in their place.
    void slide(FunctionRef<void(Block)> before);
    /// A move by v that is not the step's last one, so driven atoms wait.
    void movePartly(FunctionRef<void(Block)> before);
    /// The next move takes the walls there. A periodic axis must keep its size.
    void moveWallsTo(Vec2 size) { nextSize_ = size; }

    /// Follows the law's step, and completes its bounces. They need the law's forces at the new
    /// positions, and call `computeForces` unless the step has left those.
    void finishBounces(FunctionRef<void()> computeForces);
    /// Follows that, and each later change of velocities. If rods are exact, it makes
    /// the velocities fit the rods.
    void holdRodVelocities();

    void scaleVelocities(double factor);

    /// What the law's last forces and the ingredients do to an atom, rods and hard walls aside.
    [[nodiscard]] Vec2 acceleration(size_t slot) const;
    /// The force in each rod. For exact ones, all other forces must be up to date.
    [[nodiscard]] std::vector<double> rodTensions() const;
    /// The kinetic energy that an edit has put along rods, which the next step takes away.
    [[nodiscard]] double energyAlongRods() const;
    /// The degrees of freedom that each of the rods' joints has left. Empty where rods take none.
    [[nodiscard]] std::span<const double> jointFreedoms() const {
        return links.hasExactRods() ? links.rods().freedoms(atoms) : std::span<const double>();
    }
    /// The degrees of freedom that rods take from the free atoms in the slots that `counts`.
    [[nodiscard]] double freedomsLostToRods(FunctionRef<bool(size_t)> counts) const;

    // These come between two steps. Each costs by the atoms and links that it changes, and leaves
    // the world as one made from the changed State would be.

    void apply(const Turnover& turnover);
    /// The links' atoms must exist.
    void addLinks(std::span<const Link> added);
    /// By their numbers in the table, which may change afterwards.
    void removeLinks(std::span<const uint32_t> removed);

    /// The momentum that hard walls have taken since the last call.
    double takeWallMomentum();

private:
    enum class Rules : uint8_t { Authors, ExactWalls, Molecular };

    static Rules rulesOf(const Law& law);
    void moveBy(Rules rules, double dt, bool movesObstacles, FunctionRef<void(Block)> before);
    void holdRodLengths(bool rigid, double dt);
    /// Returns the momentum that walls took.
    double applyBoundary(Rules rules, const Walls& walls, Block block);
    /// The same for an atom that meets the walls with its rim.
    double keepMargin(Rules rules, Walls walls, Block block, size_t slot);
    void moveDrivenAtoms();
    void dropLink(uint32_t link);
    void noteRelinked(LinkRows rows);
    void updateExtraForces(Block block);
    [[nodiscard]] Rattle::Frame rodFrame() const { return {links.rods(), box, driven_}; }

    Rules rules_;
    double timeStep_;
    Vec2 nextSize_;
    Vec2 wallSpeed_;
    std::vector<double> wallMargins_;
    std::vector<DrivenAtom> driven_;
    PliantRods pliantRods_;
    Rattle rattle_;
    double jointsWallMomentum_ = 0;
    /// Whether the extra forces are up to date, but for the rows whose links have changed.
    bool extraForcesHold_ = false;
    std::vector<uint32_t> relinkedRows_;
    /// Both by block.
    std::vector<double> wallMomentum_;
    std::vector<std::vector<Bounce>> bounces_;
};

} // namespace atomarium
