// Puts the recorded functions of a Rule to work. steering.h describes them.

// All atoms turn at once, so each leaves its old heading for the others to see.
void noteHeading(uint slot) {
    const uvec2 bits = floatBitsToUint(direction(angleOf(motions[slot].home)));
    scratch[2u * slot] = bits.x;
    scratch[2u * slot + 1u] = bits.y;
    forces[slot] = vec2(0.0);
}

vec2 notedHeading(uint slot) {
    return uintBitsToFloat(uvec2(scratch[2u * slot], scratch[2u * slot + 1u]));
}

// As in heading_maths.h. Vulkan lets its own arc tangent be far less exact.
float angleAlong(vec2 way) {
    if (way == vec2(0.0)) {
        return 0.0;
    }
    const float rough = halfTurn / 2.0 * (1.0 - way.x / (abs(way.x) + abs(way.y)));
    float angle = way.y < 0.0 ? -rough : rough;
    for (int i = 0; i < 2; ++i) {
        angle += crossOf(direction(angle), way) / dot(direction(angle), way);
    }
    return angle;
}

float steeredAngle(uint slot) {
    const ivec4 own = places[slot];
    const vec2 heading = notedHeading(slot);
    float sums[2] = float[2](0.0, 0.0);
    vec2 way;
    FOR_EACH_NEAR(own) {
        if (dot(way, way) < scene.reachSquared && dot(way, way) > 0.0) {
            const vec2 seen = notedHeading(other);
            float terms[2];
            termsOfPartner(float[3](crossOf(heading, way), seen.x, seen.y), terms);
            sums[0] += terms[0];
            sums[1] += terms[1];
        }
    }
    float turn[1];
    turnOfSums(sums, turn);
#ifdef aimOfSumsResults
    float aim[2];
    aimOfSums(float[4](heading.x, heading.y, sums[0], sums[1]), aim);
    turn[0] += angleAlong(turned(vec2(aim[0], aim[1]), vec2(heading.x, -heading.y)));
#endif
    return angleOf(ownHome) + turn[0];
}

bool headsIntoWall(ivec4 place, int axis, float stride) {
    const vec2 room = roomAround(place, axis);
    return scene.boundary[axis] == reflectBoundary &&
           (stride < 0.0 ? room.x < -stride : stride > 0.0 && room.y < stride);
}

vec2 lawForce(uint slot) { return vec2(0.0); }
vec2 lawEnergyAndVirial(uint slot) { return vec2(0.0); }

vec2 lawVelocity(uint slot, vec2 acceleration) {
    if (isPinned(motions[slot].tag)) {
        return vec2(0.0);
    }
    attendTo(slot);
    float angle = withinHalfATurn(steeredAngle(slot));
    const vec2 stride = direction(angle) * steeredSpeed;
    angle = headsIntoWall(places[slot], 0, stride.x) ? halfTurn - angle : angle;
    angle = withinHalfATurn(headsIntoWall(places[slot], 1, stride.y) ? -angle : angle);
    setLedgerNumber(scene.angleColumn + ownHome, angle);
    return direction(angle) * steeredSpeed + acceleration;
}
