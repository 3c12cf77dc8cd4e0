// Hunar's particle life, as in hunar.cpp. Each move of a step is one of its passes.

// This makes `moveAtoms` ask `movesNow`.
#define movesInParts

uint passNumber() { return scene.species * scene.species - 1u - call.arguments.x; }

bool movesNow(uint slot) { return speciesIn(motions[slot].tag) == passNumber() / scene.species; }

// The pull of the partners of one species, or of all if `seen` is `none`.
vec2 pullOn(uint slot, uint seen) {
    const ivec4 own = places[slot];
    vec2 sum = vec2(0.0);
    vec2 way;
    FOR_EACH_NEAR(own) {
        partnerSpecies = speciesIn(motions[other].tag);
        if ((seen == none || seen == partnerSpecies) && dot(way, way) > 0.0) {
            float pull[1];
            pullOverDistance(float[5](way.x, way.y, dot(way, way), 0.0, 0.0), pull);
            sum += pull[0] * way;
        }
    }
    return sum;
}

// Within a step, `lawVelocity` takes the sums.
vec2 lawForce(uint slot) {
    attendTo(slot);
    return isCalled(stepping) ? vec2(0.0) : pullOn(slot, none);
}

vec2 lawEnergyAndVirial(uint slot) { return vec2(0.0); }

vec2 lawVelocity(uint slot, vec2 acceleration) {
    const vec2 velocity = motions[slot].velocity + (passNumber() == 0u ? acceleration : vec2(0.0));
    if (!movesNow(slot) || isPinned(motions[slot].tag)) {
        return velocity;
    }
    attendTo(slot);
    partnerSpecies = passNumber() % scene.species;
    float seen[1];
    seenInPass(float[5](0.0, 0.0, 0.0, 0.0, 0.0), seen);
    return (velocity + pullOn(slot, uint(seen[0]))) * retainedInPass;
}
