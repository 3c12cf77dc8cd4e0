// Springs, attractors, electric fields, drag, turbulence and propulsion, as in engine/physics.

ivec4 attractorPlace(uint attractor) { return script[scriptRow() + 2u + attractor]; }

// Strength, near, far, and the radius within which it absorbs. One that pulls like a spring has its
// stiffness for a strength, and a near of 0. Then comes the id of its only atom.
vec4 attractorNumbers(uint attractor) {
    const uint at = scene.attractorTable + 5u * attractor;
    return vec4(tableNumber(at), tableNumber(at + 1u), tableNumber(at + 2u), tableNumber(at + 3u));
}

bool attractorPulls(uint attractor, uint home) {
    const uint only = tables[scene.attractorTable + 5u * attractor + 4u];
    return only == none || only == idOf(home);
}

// The attractors' force, and their energy.
vec3 attraction(ivec4 place, uint home) {
    vec3 sums = vec3(0.0);
    for (uint i = 0u; i < scene.attractors; ++i) {
        if (!attractorPulls(i, home)) {
            continue;
        }
        const vec4 attractor = attractorNumbers(i);
        const vec2 way = wayBetween(place, attractorPlace(i));
        const float apart = length(way);
        if (attractor.y == 0.0) {
            sums += attractor.x * vec3(way, apart * apart / 2.0);
            continue;
        }
        const float felt = clamp(apart, attractor.y, attractor.z);
        sums.xy += apart > 0.0 ? way * (attractor.x / (felt * felt * apart)) : vec2(0.0);
        sums.z += attractor.x * (1.0 / attractor.z - 1.0 / felt + (apart - felt) / (felt * felt));
    }
    return sums;
}

// A region is its place, half its sides and its inner radius, which is negative for a rectangle.
// `way` gets the way from its lower left corner.
bool regionContains(uint at, ivec4 place, out vec2 way) {
    way = wayBetween(ivec4(tables[at], tables[at + 1u], tables[at + 2u], tables[at + 3u]), place);
    const vec2 extent = vec2(tableNumber(at + 4u), tableNumber(at + 5u));
    const float inner = tableNumber(at + 6u);
    const bool inside = inner < 0.0 ? all(lessThanEqual(abs(way), extent))
                                    : dot(way, way) <= extent.x * extent.x &&
                                          dot(way, way) >= inner * inner;
    way += extent;
    return inside;
}

// The force and the energy of the electric fields. Each is a region and two numbers.
vec3 electricTerms(ivec4 place, uint tag) {
    vec3 sums = vec3(0.0);
    for (uint i = 0u; i < scene.electricFields; ++i) {
        const uint at = scene.electricFieldTable + 9u * i;
        const vec2 force = vec2(tableNumber(at + 7u), tableNumber(at + 8u)) *
                           tableNumber(scene.fieldChargeTable + speciesIn(tag));
        vec2 way;
        if (regionContains(at, place, way)) {
            sums += vec3(force, -dot(force, way));
        }
    }
    return sums;
}

float fieldEnergy(ivec4 place, Motion motion) {
    return attraction(place, motion.home).z + electricTerms(place, motion.tag).z;
}

// A drag zone is a region and its drag.
vec2 dragOn(ivec4 place, Motion motion) {
    float drag = 0.0;
    for (uint i = 0u; i < scene.dragZones; ++i) {
        const uint at = scene.dragZoneTable + 8u * i;
        vec2 way;
        drag += regionContains(at, place, way) ? tableNumber(at + 7u) : 0.0;
    }
    const float viscous = scene.viscousDragTable == none
                              ? 0.0
                              : tableNumber(scene.viscousDragTable + speciesIn(motion.tag));
    if (drag + viscous == 0.0 || isPinned(motion.tag)) {
        return vec2(0.0);
    }
    const float stopping = 1.0 / (scene.timeStep * mobilityOf(motion.tag));
    return -motion.velocity * min(drag * length(motion.velocity) + viscous, stopping);
}

bool isWhole(Link link) {
    return (link.flags & brokenLink) == 0u && slotOf(link.homes.x) != none &&
           slotOf(link.homes.y) != none;
}

vec2 wayAlong(Link link) {
    return wayBetween(places[slotOf(link.homes.x)], places[slotOf(link.homes.y)]);
}

// The table has a stretch for each home, whose entries are twice a link's number plus the end.
vec2 springForce(ivec4 place, Motion motion) {
    vec2 force = vec2(0.0);
    if (scene.springTable == none || motion.home >= scene.firstNewHome) {
        return force;
    }
    const uint end = tables[scene.springTable + motion.home + 1u];
    for (uint entry = tables[scene.springTable + motion.home]; entry < end; ++entry) {
        const Link spring = links[tables[entry] / 2u];
        const bool atFirst = tables[entry] % 2u == 0u;
        const uint other = slotOf(atFirst ? spring.homes.y : spring.homes.x);
        if (other == none || (spring.flags & brokenLink) != 0u) {
            continue;
        }
        const vec2 way = wayBetween(place, places[other]);
        const float apart = length(way);
        if (apart > 0.0) {
            const float stretch = apart - (atFirst ? spring.ownLength : spring.otherLength);
            const float parting = dot(motions[other].velocity - motion.velocity, way) / apart;
            force += way * ((spring.stiffness * stretch + spring.damping * parting) / apart);
        }
    }
    return force;
}

vec2 ingredientForce(uint slot) {
    const ivec4 place = places[slot];
    const Motion motion = motions[slot];
    vec2 force = attraction(place, motion.home).xy + dragOn(place, motion) + springForce(place, motion);
    force += bendingForce(motion.home) + electricTerms(place, motion.tag).xy;
    if (scene.turbulence > 0.0) {
        const uvec2 bits = randomBits(scene.seed, turbulenceStream, call.step, idOf(motion.home));
        force += (2.0 * uniformOf(bits) - 1.0) * scene.turbulence;
    }
    if (scene.propulsionTable != none) {
        force += direction(angleOf(motion.home)) * tableNumber(scene.propulsionTable + speciesIn(motion.tag));
    }
    return force;
}

void turnHeadings(uint slot) {
    if (slot < control.sorted && !isPinned(motions[slot].tag)) {
        const Motion motion = motions[slot];
        const float turn = normalOf(randomBits(scene.seed, turningStream, call.step, idOf(motion.home))).x *
                           tableNumber(scene.turningTable + speciesIn(motion.tag));
        setLedgerNumber(scene.angleColumn + motion.home, withinHalfATurn(angleOf(motion.home) + turn));
    }
}

void sumIngredients(uint slot) {
    if (slot < control.sorted) {
        forces[scene.capacity + slot] = ingredientForce(slot);
    }
}

// The host sorts the rods and exclusions anew when one of their links has gone.
void breakLinks(uint index) {
    if (index >= scene.links || links[index].breakStrain <= 0.0 || !isWhole(links[index])) {
        return;
    }
    const Link link = links[index];
    const float apart = length(wayAlong(link));
    const float longest = max(link.ownLength, link.otherLength);
    if (longest > 0.0 && apart - longest > link.breakStrain * longest) {
        links[index].flags |= brokenLink;
        if ((link.flags & structuralLink) != 0u) {
            stopFor(restructureFault);
        }
    }
}

void measureSprings(uint index) {
    openGroupSums();
    if (index < scene.links && (links[index].flags & springLink) != 0u && isWhole(links[index])) {
        const Link spring = links[index];
        const float apart = length(wayAlong(spring));
        const float stretch = apart - (spring.ownLength + spring.otherLength) / 2.0;
        addToGroupSum(springCountSum, 1.0);
        addToGroupSum(springEnergySum, spring.stiffness * stretch * stretch / 2.0);
        addToGroupSum(linkVirialSum, -spring.stiffness * stretch * apart);
    }
    closeGroupSums();
}
