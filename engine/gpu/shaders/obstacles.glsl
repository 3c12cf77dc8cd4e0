// Obstacles that no atom moves, as in engine/physics/obstacles/tracer.cpp and
// engine/scene/obstacle_shape.cpp. This pass ends the move, and applies the box's walls too.

// A solid's entry has its place, where its two entries lie in the script's row or `none`, its
// temperature or −1, and where its margins begin.
uint solidEntry(uint solid) { return scene.solidTable + 7u * solid; }

struct Piece {
    uint solid;
    vec2 centre;
    vec2 along;
    vec2 halfSize;
    float radius;
    float hole;
    vec2 extent;
};

vec2 tablePair(uint at) { return vec2(tableNumber(at), tableNumber(at + 1u)); }

Piece pieceNumber(uint piece) {
    const uint at = scene.pieceTable + 11u * piece;
    return Piece(tables[at], tablePair(at + 1u), tablePair(at + 3u), tablePair(at + 5u),
                 tableNumber(at + 7u), tableNumber(at + 8u), tablePair(at + 9u));
}

// At the start of the move.
ivec4 placeOfSolid(uint solid) {
    const uint at = solidEntry(solid);
    return tables[at + 4u] != none ? script[scriptRow() + tables[at + 4u]]
                                   : ivec4(tables[at], tables[at + 1u], tables[at + 2u], tables[at + 3u]);
}

vec2 travelOfSolid(uint solid) {
    const uint entry = tables[solidEntry(solid) + 4u];
    return entry != none ? intBitsToFloat(script[scriptRow() + entry + 1u].xy) : vec2(0.0);
}

// A meeting is a normal and a share of the way. This share stands for none.
const vec3 noMeeting = vec3(0.0, 0.0, 2.0);

// The normal, and then the distance.
vec3 clearance(Piece piece, vec2 point) {
    const vec2 own = turned(point, piece.along * vec2(1.0, -1.0));
    const vec2 beyond = abs(own) - piece.halfSize;
    vec3 found = beyond.x > beyond.y ? vec3(1.0, 0.0, beyond.x) : vec3(0.0, 1.0, beyond.y);
    if (min(beyond.x, beyond.y) > 0.0 && length(beyond) > 0.0) {
        found = vec3(normalize(beyond), length(beyond));
    }
    const vec2 normal = turned(mix(found.xy, -found.xy, lessThan(own, vec2(0.0))), piece.along);
    return piece.hole > 0.0 && 2.0 * found.z < piece.hole + piece.radius
               ? vec3(-normal, piece.hole - found.z)
               : vec3(normal, found.z - piece.radius);
}

vec3 enterCircle(vec2 from, vec2 way, float radius) {
    const float closing = -dot(from, way);
    const float outside = (length(from) - radius) * (length(from) + radius);
    const float square = closing * closing - dot(way, way) * outside;
    if (closing <= 0.0 || square <= 0.0) {
        return noMeeting;
    }
    const float share = max(0.0, outside / (closing + sqrt(square)));
    return vec3(normalize(from + way * share), share);
}

vec3 leaveCircle(vec2 from, vec2 way, float radius) {
    const float room = max(0.0, radius - length(from)) * (radius + length(from));
    const float outward = dot(from, way);
    const float root = sqrt(max(0.0, outward * outward + dot(way, way) * room));
    const float share = outward > 0.0 ? room / (root + outward) : (root - outward) / dot(way, way);
    const vec2 point = from + way * min(share, 2.0);
    return length(point) > 0.0 ? vec3(-normalize(point), share) : noMeeting;
}

vec3 enterRoundedBox(vec2 from, vec2 way, vec2 halfSize, float radius) {
    vec3 entry = vec3(0.0);
    float leaving = 1.0;
    for (int axis = 0; axis < 2; ++axis) {
        const float side = halfSize[axis] + radius;
        if (abs(way[axis]) < 1e-30) {
            leaving = abs(from[axis]) < side ? leaving : -1.0;
            continue;
        }
        const float ahead = side * sign(way[axis]);
        const float share = (-ahead - from[axis]) / way[axis];
        if (share >= entry.z) {
            entry = vec3(0.0, 0.0, share);
            entry[axis] = -sign(way[axis]);
        }
        leaving = min(leaving, (ahead - from[axis]) / way[axis]);
    }
    if (entry.z > leaving) {
        return noMeeting;
    }
    const vec2 point = from + way * entry.z;
    if (radius > 0.0 && all(greaterThanEqual(abs(point), halfSize))) {
        return enterCircle(from - halfSize * sign(point), way, radius);
    }
    return entry.xy != vec2(0.0) ? entry : noMeeting;
}

// A few roundings of a place beside the piece. A bounce lifts an atom by as much, so that roundings
// cannot add up to carry it through.
float roundingAt(Piece piece, float margin) {
    return 4e-7 * (piece.halfSize.x + piece.halfSize.y + piece.radius + margin);
}

// `from` leads from the piece's centre.
vec3 meetPiece(Piece piece, vec2 from, vec2 way, float margin) {
    const vec3 start = clearance(piece, from);
    if (dot(way, way) < 1e-30 || start.z - margin > 2.0 * (abs(way.x) + abs(way.y))) {
        return noMeeting;
    }
    if (piece.hole > 0.0 && dot(start.xy, from) <= 0.0) {
        return leaveCircle(from, way, piece.hole - margin);
    }
    if (start.z <= margin + roundingAt(piece, margin)) {
        return -dot(way, start.xy) > 1e-6 * length(way) ? vec3(start.xy, 0.0) : noMeeting;
    }
    const vec2 back = piece.along * vec2(1.0, -1.0);
    // Or an atom that slides along the box's wall could slip past a piece that ends flush with it.
    const vec2 grown = piece.halfSize + 0.5 * roundingAt(piece, margin);
    const vec3 found =
        enterRoundedBox(turned(from, back), turned(way, back), grown, piece.radius + margin);
    return vec3(turned(found.xy, piece.along), found.z);
}

struct Course {
    ivec4 start;
    uint tag;
    // From the start to where it is at `time`.
    vec2 gone;
    float time;
    vec2 velocity;
    vec2 travel;
};

struct Hit {
    float time;
    vec2 normal;
    // `none` for a wall of the box.
    uint piece;
    float hollow;
    float lift;
};

void tryPiece(Course course, uint number, inout Hit first) {
    const Piece piece = pieceNumber(number);
    const float margin = tableNumber(tables[solidEntry(piece.solid) + 6u] + speciesIn(course.tag));
    const vec2 travel = travelOfSolid(piece.solid);
    const float rest = scene.moveTime - course.time;
    const vec2 way = (course.travel - travel) * rest;
    const vec2 apart = wayBetween(placeOfSolid(piece.solid), course.start) - piece.centre +
                       (course.gone - travel * course.time);
    const vec2 reach = (piece.extent + margin) * 1.00001 + abs(way);
    const bvec2 wraps = greaterThan(scene.period, ivec2(0));
    if (margin < 0.0 || (!wraps.x && abs(apart.x) > reach.x) || (!wraps.y && abs(apart.y) > reach.y)) {
        return;
    }
    const vec2 period = max(vec2(scene.period), 1.0) / scene.cellsPerLength;
    const vec2 lowest = mix(vec2(0.0), max(ceil((-reach - apart) / period), -64.0), wraps);
    const vec2 highest = mix(vec2(0.0), min(floor((reach - apart) / period), 64.0), wraps);
    for (float i = lowest.x; i <= highest.x; ++i) {
        for (float j = lowest.y; j <= highest.y; ++j) {
            const vec2 image = apart + vec2(i, j) * period;
            const vec3 found = meetPiece(piece, image, way, margin);
            const float time = course.time + found.z * rest;
            // A tie must not depend on the order in which the grid names the pieces.
            if (found.z <= 1.0 && (time < first.time || (time == first.time && number < first.piece))) {
                const vec2 there = image + way * found.z;
                const bool inHole = piece.hole > 0.0 && dot(there, found.xy) < 0.0;
                first = Hit(time, found.xy, number, inHole ? length(there) : 0.0,
                            roundingAt(piece, margin));
            }
        }
    }
}

void tryWalls(Course course, inout Hit first) {
    const vec2 whole = course.gone + course.travel * (scene.moveTime - course.time);
    for (int axis = 0; axis < 2; ++axis) {
        const vec2 room = roomAround(course.start, axis) + vec2(whole[axis], -whole[axis]);
        const float inward = room.x < 0.0 ? 1.0 : -1.0;
        const float closing = ((room.x < 0.0 ? 0.0 : wallSpeed()[axis]) - course.travel[axis]) * inward;
        if (isHard(axis) && min(room.x, room.y) < 0.0 && closing > 0.0) {
            const float time = max(course.time, scene.moveTime + min(room.x, room.y) / closing);
            if (time < first.time) {
                // The rounding of that time must not leave it beyond the wall.
                first = Hit(time, axis == 0 ? vec2(inward, 0.0) : vec2(0.0, inward), none, 0.0,
                            4e-7 * closing * scene.moveTime);
            }
        }
    }
}

// The pieces that move come first, and the grid has the others.
Hit nextHit(Course course) {
    Hit first = Hit(2.0 * scene.moveTime, vec2(0.0), none, 0.0, 0.0);
    const vec2 furthest = abs(course.gone) + abs(course.travel) * (scene.moveTime - course.time);
    const bool near = max(furthest.x, furthest.y) < scene.gridSlack;
    const ivec2 cell = ivec2(clamp((coordinatesOf(course.start) - scene.gridLow) * scene.gridScale,
                                   vec2(0.0), vec2(scene.gridCells - 1)));
    const uint list = scene.gridTable + uint(cell.y * scene.gridCells.x + cell.x);
    const uint count = near ? scene.movingPieces + tables[list + 1u] - tables[list] : scene.pieces;
    for (uint i = 0u; i < count; ++i) {
        const bool listed = near && i >= scene.movingPieces;
        tryPiece(course, listed ? tables[tables[list] + i - scene.movingPieces] : i, first);
    }
    tryWalls(course, first);
    return first;
}

void setAlong(inout vec2 vector, vec2 normal, float wanted) {
    vector += normal * (wanted - dot(vector, normal));
}

// Returns for how long the pull before the bounce has been mirrored.
float turnExactly(inout Course course, vec2 normal, float surface, float bounce, vec2 acceleration) {
    const float closing = dot(course.travel, normal) - surface;
    const float pull = dot(acceleration, normal);
    const float gained = pull * (course.time - scene.moveTime / 2.0);
    const float leaving = -bounce * (closing + gained);
    if (2.0 * leaving < -pull * shortestHop * scene.moveTime) {
        const float atRest = scene.verlet ? scene.moveTime / 2.0 : 0.0;
        setAlong(course.travel, normal, surface);
        setAlong(course.velocity, normal, surface - pull * atRest);
        return atRest;
    }
    const float parting = leaving > gained ? leaving - gained : -bounce * closing;
    setAlong(course.travel, normal, surface + parting);
    setAlong(course.velocity, normal, surface + parting);
    return course.time;
}

void sendOffWarm(inout Course course, vec2 normal, vec2 surface, float temperature,
                 vec2 acceleration, uint seed, uint id) {
    const float spread = sqrt(temperature * mobilityOf(course.tag));
    const vec2 gained = acceleration * (course.time - scene.moveTime / 2.0);
    const vec2 tangent = vec2(-normal.y, normal.x);
    const float away = spread * length(normalOf(randomBits(seed, heatedWallStream, call.step, id)));
    const float aside = spread * normalOf(randomBits(seed + 0x9E3779B9u, heatedWallStream, call.step, id)).x;
    const float mean = away - dot(gained, normal);
    course.travel = surface + normal * (mean > 0.0 ? mean : away) + tangent * (aside - dot(gained, tangent));
    course.velocity = course.travel;
}

// Returns the normal times the root of the mirrored time, or `mirrored` if it has none.
vec2 turnAt(inout Course course, Hit hit, vec2 surface, vec2 acceleration, uint number, uint home,
            vec2 mirrored) {
    const bool exact = scene.bounceColumn != none;
    const float along = dot(surface, hit.normal);
    if (hit.piece != none) {
        const float temperature = tableNumber(solidEntry(pieceNumber(hit.piece).solid) + 5u);
        if (temperature >= 0.0) {
            sendOffWarm(course, hit.normal, surface, temperature, acceleration,
                        scene.seed + 2u * number * 0x9E3779B9u, idOf(home));
            return vec2(0.0);
        }
    }
    const bool reflects = scene.boundary[hit.normal.x != 0.0 ? 0 : 1] == reflectBoundary;
    if (hit.piece != none || (exact && reflects)) {
        const float time =
            turnExactly(course, hit.normal, along, hit.piece != none ? 1.0 : scene.bounce, acceleration);
        return exact ? hit.normal * sqrt(time) : vec2(0.0);
    }
    const float coming = dot(course.velocity, hit.normal) - along;
    if (reflects && coming < 0.0) {
        setAlong(course.velocity, hit.normal, along - scene.bounce * coming);
    }
    setAlong(course.travel, hit.normal, along);
    return mirrored;
}

void noteKnock(Hit hit, vec2 momentum) {
    if (hit.piece == none) {
        addToSum(wallMomentumSum, abs(dot(momentum, hit.normal)));
    } else {
        const uint sums = scene.firstSolidSum + 2u * pieceNumber(hit.piece).solid;
        addToSum(sums, momentum.x);
        addToSum(sums + 1u, momentum.y);
    }
}

void traceAtom(ivec4 start, inout ivec4 place, inout Motion motion) {
    Course course = Course(start, motion.tag, vec2(0.0), 0.0, motion.velocity, motion.velocity);
    const vec2 acceleration = scene.bounceColumn != none ? bounceEntry(motion.home, 1u) : vec2(0.0);
    vec2 mirrored = vec2(0.0);
    vec2 carrier = vec2(0.0);
    uint bounces = 0u;
    while (bounces < mostBounces + mostSlides) {
        const Hit hit = nextHit(course);
        if (hit.time > 1.5 * scene.moveTime) {
            break;
        }
        course.gone += course.travel * (hit.time - course.time) + hit.normal * hit.lift;
        course.time = min(hit.time, scene.moveTime);
        const vec2 surface = hit.piece != none ? travelOfSolid(pieceNumber(hit.piece).solid)
                                               : wallSpeed() * max(-hit.normal, 0.0);
        const vec2 before = course.velocity;
        carrier = surface != vec2(0.0) ? surface : carrier;
        if (bounces < mostBounces) {
            mirrored = turnAt(course, hit, surface, acceleration, bounces, motion.home, mirrored);
        } else {
            setAlong(course.travel, hit.normal, dot(surface, hit.normal));
        }
        if (hit.hollow > 0.0) {
            const vec2 along = course.travel - surface;
            const float lift = 0.51 * dot(along, along) * (scene.moveTime - course.time) / hit.hollow;
            if (dot(along, hit.normal) < lift && lift < 0.1 * length(along)) {
                setAlong(course.travel, hit.normal, dot(surface, hit.normal) + lift);
            }
        }
        if (++bounces == mostBounces) {
            course.travel = carrier;
        } else if (bounces == mostBounces + mostSlides) {
            course.travel = vec2(0.0);
        }
        noteKnock(hit, (before - course.velocity) / mobilityOf(motion.tag));
    }
    if (bounces == 0u) {
        return;
    }
    place = shifted(start, course.gone + course.travel * (scene.moveTime - course.time));
    if (mirrored != vec2(0.0)) {
        motion.tag |= bouncedFlag;
        setBounceEntry(motion.home, 0u, course.velocity);
        setBounceEntry(motion.home, 2u, mirrored);
    }
    // Under Euler the old velocity stays until then, as at the box's walls.
    if (mirrored == vec2(0.0) || scene.verlet) {
        motion.velocity = course.velocity;
    }
}

void passObstacles(uint slot) {
    if (slot >= control.sorted) {
        return;
    }
    ivec4 place = nextPlaces[slot];
    Motion motion = nextMotions[slot];
    takeWallMargin(motion.tag);
    if (!isPinned(motion.tag) && scene.moveTime > 0.0 &&
        !exceeds(motion.velocity * scene.moveTime, scene.longestOffset)) {
        traceAtom(places[slot], place, motion);
    }
    if (!isPinned(motion.tag) || driveOf(motion) != vec2(0.0)) {
        place = withinHardWalls(place);
    }
    endMove(slot, place, motion);
}
