#pragma once

#include "engine/physics/obstacles/piece_grid.h"
#include "engine/physics/walls.h"

namespace atomarium {

/// The momentum that an obstacle has taken from an atom.
struct Knock {
    size_t obstacle;
    Vec2 momentum;
};

/// The way of one atom through one move, from bounce to bounce.
struct Course {
    /// After so many bounces in a move an atom only slides, and after a few more it stands still.
    static constexpr int mostBounces = 32;
    static constexpr int mostSlides = 4;

    enum class Manner : uint8_t {
        /// It bounces with the velocity that it has at that very moment, which keeps energy.
        Exact,
        /// It is mirrored at obstacles, and stays on a wall of the box for the rest of the move.
        Plain,
        /// Surfaces only guide it, and leave its velocity alone.
        Sliding
    };

    size_t slot;
    AtomId id;
    uint8_t species;
    double mass;
    Manner manner;
    /// 0 unless the manner is exact.
    Vec2 acceleration;
    /// Where it is at `time`.
    Vec2 position;
    /// The velocity that it ends the move with, and the one by which its place changes. They
    /// differ once a surface has held it.
    Vec2 velocity;
    Vec2 travel;

    double time = 0;
    int bounces = 0;
    /// The travel of the last moving solid that it met.
    Vec2 carrier;
    /// Of its last exact bounce. See `Bounce`.
    Vec2 normal;
    double mirroredTime = 0;
    double wallMomentum = 0;
};

/// The next surface on an atom's course.
struct Hit {
    /// Infinite if there is none in this move.
    double time = infinity;
    Vec2 normal;
    /// Null for a wall of the box.
    const Solid* solid = nullptr;
    /// The radius of a hole's rim, or 0.
    double hollow = 0;
    /// A bit for each piston that might get in its way, by its obstacle's number modulo 64.
    uint64_t pistons = 0;

    [[nodiscard]] bool comes() const { return time < infinity; }
};

inline uint64_t bitOf(const Solid& piston) {
    return uint64_t{1} << piston.obstacle % 64;
}

/// What gives way in a bounce, beside the atom.
struct Yielding {
    /// The velocity that a unit of momentum gives it along each axis.
    Vec2 mobility;
    Vec2 acceleration;
};

/// Follows atoms through one move, among obstacles and the hard walls of the box.
struct Tracer {
    const PieceGrid& grid;
    std::span<const Solid> solids;
    const Walls& walls;
    /// By species, or empty.
    std::span<const double> wallMargins;
    uint32_t seed;
    int64_t step;

    /// From the time `now` on, which does not lie before the course's own.
    [[nodiscard]] Hit nextHit(const Course& course, double now) const;
    /// Takes the atom there and turns it. Returns the momentum that the surface takes.
    Vec2 bounce(Course& course, const Hit& hit, Yielding yielding = {}) const;
    /// Where it ends the move if it meets nothing more.
    [[nodiscard]] Vec2 endOf(const Course& course) const;

private:
    void meetPiece(const Course& course, double now, PieceGrid::Entry entry, Hit& first) const;
    void meetWalls(const Course& course, double now, Hit& first) const;
    [[nodiscard]] Vec2 wallMarginOf(const Course& course) const;
    [[nodiscard]] Vec2 velocityOf(const Hit& hit) const;
    void turnAtBoxWall(Course& course, const Hit& hit) const;
    void turnExactly(Course& course, const Hit& hit, Yielding yielding) const;
    void sendOffWarm(Course& course, const Hit& hit, Yielding yielding) const;
};

/// How fast two things part after a bounce at `time` within a move of `dt`. Both velocities are
/// means over the move, along the normal, and `pull` is how that velocity grows. Nothing if they
/// would meet again at once, and so come to rest.
std::optional<double> partingSpeed(double velocity, double pull, double bounce, double time,
                                   double dt);

} // namespace atomarium
