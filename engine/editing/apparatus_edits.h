#pragma once

#include "engine/scene/items.h"
#include "engine/scene/scene.h"

namespace atomarium {

/// The ready kinds. All but the last are obstacles.
enum class Apparatus : uint8_t { Wall, Piston, Membrane, HeatedWall, Zone };

/// An obstacle that is several things at once counts as the first of them in that list, after Wall.
Apparatus kindOfObstacle(const Settings& obstacle);
std::string nameOf(Apparatus kind);

/// What the user has drawn.
struct Sketch {
    /// A bar runs from end to end, a rectangle and a frame from corner to corner, and the others
    /// from the centre to the rim. A zone takes a bar and a frame for a rectangle.
    enum class Shape : uint8_t { Bar, Rectangle, Frame, Disc, Ring };

    Apparatus kind = Apparatus::Wall;
    Shape shape = Shape::Bar;
    Vec2 from;
    /// If it is `from`, a bar spans the box, and the others take a usual size.
    Vec2 to;
    /// What a membrane lets through.
    size_t species = 0;
};

/// Adds it with values that suit the scene. The end of a bar or a corner that lies near a wall of
/// the box goes onto that wall, and a piston's load balances the gas.
ItemRef addApparatus(Scene& scene, const Sketch& sketch);

/// The part of `way` that leaves no gap beside an obstacle that spans the box. For any other item
/// it is the whole.
Vec2 wayThatKeepsSeal(const Scene& scene, ItemRef item, Vec2 way);

/// Moves the atoms that an obstacle covers to the nearest free place beside it. Pinned and linked
/// atoms stay. Returns the others that found no room. Any other item covers nothing.
AtomIds makeRoomFor(Scene& scene, ItemRef item);

} // namespace atomarium
