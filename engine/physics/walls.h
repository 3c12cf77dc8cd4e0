#pragma once

#include "engine/physics/atoms.h"
#include "engine/scene/box.h"

namespace atomarium {

/// An atom that has bounced in this step. It was moved as if its acceleration stayed the same. Of
/// what that changes in the step, the part before the bounce counts mirrored, or else a body
/// pressed against a wall would gain energy.
struct Bounce {
    uint32_t row;
    /// Both are from before the bounce.
    Vec2 velocity;
    Vec2 acceleration;
    /// Along each axis, for how long the change of acceleration has to be taken back.
    Vec2 mirroredTime;
    /// The first of those axes. An obstacle's is its normal.
    Vec2 axis{1, 0};
};

/// The boundary in one move, which has taken each atom `dt`·v further. Each function is for an atom
/// that has left the box, and returns the momentum that walls took from it.
struct Walls {
    /// An atom that would be back at the wall within so many steps comes to rest there.
    static constexpr double shortestHop = 1.5;
    static constexpr int mostWallsInAMove = 8;

    /// As it is after the move.
    Box box;
    /// That of the right and the top wall.
    Vec2 speed;
    double dt;
    /// Whether half a kick is still to come in this step, as in velocity Verlet.
    bool kickFollows;

    /// Throws BlowUp for an atom that has crossed the box many times, which the box would hide.
    void checkSpeed(const Atoms& atoms, size_t slot) const;

    /// Puts the atom on the wall, and turns its velocity there. That is the rule of the living
    /// laws' authors. It loses the rest of the step, and with it some energy.
    double putBack(Atoms& atoms, size_t slot) const;

    /// Follows the parabola that `acceleration` gives the atom, through the moment of its bounce.
    /// A bounce is added to `bounces`.
    double bounce(Atoms& atoms, size_t slot, Vec2 acceleration, std::vector<Bounce>& bounces) const;
};

} // namespace atomarium
