#pragma once

#include "engine/physics/obstacles/near_pieces.h"
#include "engine/physics/obstacles/tracer.h"
#include "engine/physics/rods.h"

namespace atomarium {

class RodResponse;
class World;

/// What obstacles do to the atoms of a World on the CPU. Where there are any, it also applies the
/// box's boundary, since a bounce off a wall may lead into one of them.
class Obstacles {
public:
    /// What the walls of the box and the bounces leave behind in one block.
    struct Outcome {
        double& wallMomentum;
        std::vector<Bounce>& bounces;
    };

    Obstacles(const Setup& setup, const State& state);

    [[nodiscard]] const Solids& solids() const { return solids_; }

    /// `world.box` is still that before the move. Unless it `advances`, obstacles stand still.
    /// `manner` is that of atoms without rods.
    void beginMove(const World& world, const Walls& walls, Course::Manner manner, bool advances);
    /// Moves each atom of the block by `dt`·v, except those that can reach a piston.
    void moveBlock(World& world, Block block, Outcome outcome);
    [[nodiscard]] bool hasPistonsToMove() const { return hasPistons_; }
    /// Moves the pistons and those atoms, and ends the move.
    void endMove(World& world, Outcome outcome);

    /// Lets `hold` move the joints as their rods demand, but through no obstacle.
    void guardJoints(World& world, FunctionRef<void()> hold);
    /// Between two steps: turns each rigid molecule that is about to meet an obstacle, as Rattle
    /// does at the walls.
    void bounceJoints(World& world);

    /// Adds the momentum that each obstacle has taken since the last call.
    void takeMomenta(std::span<Vec2> momenta);

private:
    [[nodiscard]] Tracer tracerIn(const World& world) const;
    [[nodiscard]] Course courseOf(const World& world, size_t slot, Vec2 start) const;
    /// False if the atom can reach a piston.
    bool trace(const Tracer& tracer, Course& course, std::vector<Knock>& knocks) const;
    void bounceJoint(World& world, size_t joint, const Hit& hit, RodResponse& response);

    Solids solids_;
    PieceGrid grid_;
    /// The size of the box for which the grid was built.
    std::optional<Vec2> gridBox_;
    NearPieces near_;
    std::vector<double> wallMargins_;
    bool weighsAtoms_;
    Walls walls_;
    Course::Manner manner_ = Course::Manner::Plain;
    bool advances_ = false;
    bool hasPistons_ = false;
    /// Both by block.
    std::vector<std::vector<Course>> waiting_;
    std::vector<std::vector<Knock>> knocks_;
    /// By obstacle.
    std::vector<Vec2> momenta_;
};

} // namespace atomarium
