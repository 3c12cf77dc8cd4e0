// The box's walls, as in engine/physics/walls.cpp. Each function takes one axis.

bool isHard(int axis) { return scene.boundary[axis] == reflectBoundary || scene.boundary[axis] == clampBoundary; }

// How far the centre of the atom at hand stays from the hard walls.
float wallMargin = 0.0;

void takeWallMargin(uint tag) {
    const bool keepsIt = scene.wallMarginTable != none && !isPinned(tag) && (tag & jointFlag) == 0u;
    wallMargin = keepsIt ? tableNumber(scene.wallMarginTable + speciesIn(tag)) : 0.0;
}

// How far a place lies inside the low wall, and inside the high one.
vec2 roomAround(ivec4 place, int axis) {
    return vec2(coordinatesOf(place)[axis], straightWay(place, farCorner())[axis]) - wallMargin;
}

bool isBeyondWalls(ivec4 place, int axis) {
    const vec2 room = roomAround(place, axis);
    return isHard(axis) && min(room.x, room.y) < 0.0;
}

// The place that lies `depth` inside a wall.
ivec4 offWall(ivec4 place, int axis, bool high, float depth) {
    depth += 1.00001 * wallMargin; // Rounding must not leave it within the margin.
    const ivec4 inside = shifted(high ? farCorner() : ivec4(0), vec2(high ? -depth : depth));
    return axis == 0 ? ivec4(inside.x, place.y, inside.z, place.w)
                     : ivec4(place.x, inside.y, place.z, inside.w);
}

// For a place beyond a wall.
bool isAtHighWall(ivec4 place, int axis) { return place[axis] >= 0 && roomAround(place, axis).x >= 0.0; }

ivec4 withinHardWalls(ivec4 place) {
    for (int axis = 0; axis < 2; ++axis) {
        if (isBeyondWalls(place, axis)) {
            place = offWall(place, axis, isAtHighWall(place, axis), 0.0);
        }
    }
    return place;
}

// The way out of the soft walls.
vec2 softDepth(ivec4 place) {
    const vec2 depth = max(softMargin - coordinatesOf(place), 0.0) -
                       max(softMargin - straightWay(place, farCorner()), 0.0);
    return mix(vec2(0.0), depth, equal(scene.boundary, ivec2(softBoundary)));
}

// What the law's force and the ingredients do to an atom, rods and hard walls aside.
vec2 accelerationOf(uint slot, ivec4 place, uint tag, vec2 force) {
    if (scene.hasIngredientForces) {
        force += forces[scene.capacity + slot];
    }
    if (scene.wallStiffness > 0.0) {
        force += softDepth(place) * scene.wallStiffness;
    }
    return isPinned(tag) ? vec2(0.0) : force * mobilityOf(tag) + scene.gravity;
}

// For a wall at rest at 0, and a move that has ended below it: the place, the velocity at the middle
// of the move, and for how long the pull before the bounce has been mirrored.
vec3 rebound(float place, float velocity, float pull) {
    const float halfKick = pull * scene.moveTime / 2.0;
    const float last = velocity + halfKick;
    const float impact = sqrt(max(0.0, last * last - 2.0 * pull * place));
    const float since = impact > last ? min(scene.moveTime, -2.0 * place / (impact - last)) : 0.0;
    const float leaving = scene.bounce * impact;
    if (2.0 * leaving < -pull * shortestHop * scene.moveTime) {
        return scene.verlet ? vec3(0.0, -halfKick, scene.moveTime / 2.0) : vec3(0.0);
    }
    return vec3(since * (leaving + pull * since / 2.0), leaving + pull * since - halfKick,
                scene.moveTime - since);
}

// Returns the sum of the changes of speed.
float meetWalls(int axis, bool exactly, float pull, inout ivec4 place, inout float velocity,
                inout float mirrored) {
    float change = 0.0;
    for (uint met = 0u; met < mostWallsInAMove && isBeyondWalls(place, axis); ++met) {
        const bool high = isAtHighWall(place, axis);
        const float inward = high ? -1.0 : 1.0;
        const float wall = high ? wallSpeed()[axis] : 0.0;
        const float seen = (velocity - wall) * inward;
        vec3 after = vec3(0.0, seen, 0.0);
        if (scene.boundary[axis] == reflectBoundary) {
            const vec2 room = roomAround(place, axis);
            after = exactly ? rebound(min(room.x, room.y), seen, pull * inward)
                            : vec3(0.0, seen < 0.0 ? -scene.bounce * seen : seen, 0.0);
        }
        place = offWall(place, axis, high, after.x);
        velocity = after.y == seen ? velocity : wall + after.y * inward;
        mirrored = after.z;
        change += abs(after.y - seen);
    }
    return change;
}

// In the ledger, a bounce has the velocity after it, the acceleration before it, and the mirrored
// times.
vec2 bounceEntry(uint home, uint entry) {
    const uint at = scene.bounceColumn + 6u * home + 2u * entry;
    return vec2(ledgerNumber(at), ledgerNumber(at + 1u));
}

void setBounceEntry(uint home, uint entry, vec2 value) {
    setLedgerNumber(scene.bounceColumn + 6u * home + 2u * entry, value.x);
    setLedgerNumber(scene.bounceColumn + 6u * home + 2u * entry + 1u, value.y);
}

// The bounce took the acceleration as constant. This mends what its change has done to the energy.
vec2 velocityAfterBounce(uint home, vec2 acceleration) {
    const vec2 change = acceleration - bounceEntry(home, 1u);
    const vec2 mirrored = bounceEntry(home, 2u);
    // Among obstacles, that is the normal times the root of the time.
    return bounceEntry(home, 0u) - mirrored * (scene.solids > 0u ? vec2(dot(change, mirrored)) : change);
}

void applyWalls(ivec4 start, vec2 acceleration, inout ivec4 place, inout Motion motion) {
    const bool joint = (motion.tag & jointFlag) != 0u;
    vec2 velocity = motion.velocity;
    vec2 mirrored = vec2(0.0);
    float change = 0.0;
    // Under RATTLE a joint bounces along with its rods.
    for (int axis = 0; axis < 2 && !(joint && scene.rigidRods); ++axis) {
        // It never met the wall if it began outside.
        const vec2 room = roomAround(start, axis);
        const float wallMove = wallSpeed()[axis] * scene.moveTime;
        const bool exactly = scene.bounceColumn != none && !joint && room.x >= 0.0 &&
                             room.y - wallMove >= -1e-4 * abs(wallMove);
        change += meetWalls(axis, exactly, acceleration[axis], place, velocity[axis], mirrored[axis]);
    }
    place = withinHardWalls(place);
    addToSum(wallMomentumSum, massOf(motion.tag) * change);
    if (mirrored != vec2(0.0)) {
        motion.tag |= bouncedFlag;
        setBounceEntry(motion.home, 0u, velocity);
        setBounceEntry(motion.home, 1u, acceleration);
        setBounceEntry(motion.home, 2u, mirrored);
    }
    // Under Euler the old velocity stays until then, so that only the new place changes a force.
    if (mirrored == vec2(0.0) || scene.verlet) {
        motion.velocity = velocity;
    }
}
