#pragma once

#include "engine/scene/obstacles.h"

namespace atomarium {

/// An obstacle that is switched on, in a running scene.
struct Solid {
    Solid(const Setup& setup, size_t obstacle, const ObstacleMotion& motion);

    /// Its number in the scene's list.
    size_t obstacle;
    std::vector<Piece> pieces;
    /// Half the sides of the upright rectangle around it.
    Vec2 extent;
    /// By species, and negative for one that passes.
    std::vector<double> margins;
    double widestMargin = 0;
    std::optional<double> temperature;
    double mass;
    /// 1 along an axis on which a piston can move, and else 0.
    Vec2 slides;
    Vec2 force;
    /// What that force and gravity do to a piston.
    Vec2 acceleration;
    double friction;
    double bounce;
    ObstacleMotion motion;

    // The rest describes the present move.

    /// Whether atoms push it about.
    bool yields = false;
    /// It stands at `origin + travel·time`.
    Vec2 origin;
    Vec2 travel;
    /// How far from its start it can get.
    double leash = 0;

    [[nodiscard]] Vec2 placeAt(double time) const { return origin + travel * time; }
};

/// A solid's meeting with another, or with a wall of the box.
struct Collision {
    Meeting meeting;
    /// Null for a wall.
    const Solid* other;
    /// That of the other, or of the wall.
    Vec2 velocity;
};

/// The obstacles of a running scene, and how they move when no atom acts on them. Both devices
/// use it.
class Solids {
public:
    Solids(const Setup& setup, const State& state);

    [[nodiscard]] std::span<const Solid> all() const { return solids_; }
    [[nodiscard]] std::span<Solid> all() { return solids_; }
    /// False if it is going to stand still until the scene is changed.
    [[nodiscard]] bool mayMove(const Solid& solid) const;
    /// Whether a hand or a protocol is moving it.
    [[nodiscard]] bool isHeld(const Solid& solid) const;
    [[nodiscard]] bool mayAnyMove() const { return mayAnyMove_; }

    /// Plans a move of the time `dt`, in which the right and the top wall go on from `box` at
    /// `wallSpeed`. Pistons get half a kick.
    void beginMove(const Box& box, Vec2 wallSpeed, double dt);
    /// Takes each to the end of its way, and gives pistons the other half.
    void endMove();

    /// What a piston meets first from `time` on, as a share of the rest of the move.
    [[nodiscard]] std::optional<Collision> nextCollision(const Solid& piston, double time) const;
    /// Whether something that does not yield lies right against it in that direction.
    [[nodiscard]] bool isBacked(const Solid& piston, double time, Vec2 direction) const;

    /// Whether a new atom would lie within one's margin.
    [[nodiscard]] bool block(const Box& box, Vec2 point, size_t species) const;
    [[nodiscard]] double kineticEnergy() const;
    /// That of gravity, and of each piston's force since the place that its parameters name.
    [[nodiscard]] double potentialEnergy() const;
    void copyInto(State& state) const;

private:
    /// A solid on a straight way, which takes the time `duration` from `time` on.
    struct Sweep {
        const Solid& solid;
        Vec2 from;
        Vec2 way;
        double time;
        double duration;
    };

    void kick(Solid& piston) const;
    void drive(Solid& solid);
    [[nodiscard]] Vec2 wishOf(const Solid& solid) const;
    [[nodiscard]] std::optional<Collision> firstCollision(const Sweep& sweep) const;
    [[nodiscard]] std::optional<Collision> firstWall(const Sweep& sweep) const;
    [[nodiscard]] std::optional<Meeting> meetSolid(const Sweep& sweep, const Solid& other) const;

    std::vector<Solid> solids_;
    /// Of all obstacles, those that are switched off too.
    std::vector<ObstacleMotion> motions_;
    std::optional<Grip> grip_;
    Vec2 gravity_;
    /// The usual distance between atoms.
    double spacing_;
    double widestWallMargin_ = 0;
    bool mayAnyMove_ = false;
    Box box_;
    Vec2 wallSpeed_;
    double dt_ = 1;
};

} // namespace atomarium
