// Thermostats, as in engine/physics/thermostat.cpp. The table has for each its method, the share of
// a velocity or of the energy that a step loses, the temperature that it gains, and its seed.

// Above the number of its group's thermostat, a tag has one more than that of its zone.
uint thermostatOf(uint tag) {
    const uint zone = tag >> thermostatShift >> scene.zoneShift;
    return zone > 0u ? scene.firstZoneBath + zone - 1u : tag >> thermostatShift;
}

// A zone's entry has its place, its half sides, and its inner radius or −1 for a rectangle.
uint withZoneAt(ivec4 place, uint tag) {
    uint found = 0u;
    for (uint i = 0u; i < scene.zones; ++i) {
        const uint at = scene.zoneTable + 7u * i;
        const vec2 way = wayBetween(ivec4(tables[at], tables[at + 1u], tables[at + 2u], tables[at + 3u]), place);
        const vec2 halfSize = vec2(tableNumber(at + 4u), tableNumber(at + 5u));
        const float inner = tableNumber(at + 6u);
        const bool inside = inner < 0.0 ? all(lessThanEqual(abs(way), halfSize))
                                        : length(way) <= halfSize.x && length(way) >= inner;
        found = inside ? i + 1u : found;
    }
    const uint shift = thermostatShift + scene.zoneShift;
    return (tag & ((1u << shift) - 1u)) | found << shift;
}

uint methodOf(uint thermostat) { return tables[scene.thermostatTable + 4u * thermostat]; }
float lossOf(uint thermostat) { return tableNumber(scene.thermostatTable + 4u * thermostat + 1u); }
float gainOf(uint thermostat) { return tableNumber(scene.thermostatTable + 4u * thermostat + 2u); }
uint seedOf(uint thermostat) { return tables[scene.thermostatTable + 4u * thermostat + 3u]; }

float kineticEnergyOf(Motion motion) {
    return massOf(motion.tag) * dot(motion.velocity, motion.velocity) / 2.0;
}

float freedomsOf(Motion motion) {
    const float lost = (motion.tag & jointFlag) != 0u && scene.freedomColumn != none
                           ? ledgerNumber(scene.freedomColumn + motion.home)
                           : 0.0;
    return isPinned(motion.tag) ? 0.0 : 2.0 - lost;
}

vec2 thermalKick(Motion motion, uint stream) {
    const uint thermostat = thermostatOf(motion.tag);
    return normalOf(randomBits(seedOf(thermostat), stream, call.step, idOf(motion.home))) *
           sqrt(gainOf(thermostat) / massOf(motion.tag));
}

// The thermostats that take one atom at a time.
void dampAndJostle(inout Motion motion) {
    const uint method = methodOf(thermostatOf(motion.tag));
    if ((method == dampingMethod || method == langevinMethod) && !isPinned(motion.tag)) {
        motion.velocity -= motion.velocity * lossOf(thermostatOf(motion.tag));
        if (method == langevinMethod) {
            motion.velocity += thermalKick(motion, langevinStream);
        }
    }
    if (exceeds(motion.velocity, largestMagnitude)) {
        stopFor(blowUpFault);
    }
}

void dampAndJostleAtoms(uint slot) {
    if (slot < control.sorted) {
        Motion motion = motions[slot];
        dampAndJostle(motion);
        motions[slot].velocity = motion.velocity;
    }
}

// For the emitters that take the present temperature.
void takeTemperature(uint slot) {
    openGroupSums();
    if (slot < control.sorted && !isDead(motions[slot].tag)) {
        addToGroupSum(presentKineticSum, kineticEnergyOf(motions[slot]));
        addToGroupSum(presentFreedomSum, freedomsOf(motions[slot]));
    }
    closeGroupSums();
}

void weighBaths(uint slot) {
    openGroupSums();
    if (slot < control.sorted && methodOf(thermostatOf(motions[slot].tag)) == rescaleMethod) {
        const Motion motion = motions[slot];
        const uint sums = firstBathSum + 2u * thermostatOf(motion.tag);
        if (sums < groupSums) {
            addToGroupSum(sums, kineticEnergyOf(motion));
            addToGroupSum(sums + 1u, freedomsOf(motion));
        } else {
            addToSum(sums, kineticEnergyOf(motion));
            addToSum(sums + 1u, freedomsOf(motion));
        }
    }
    closeGroupSums();
}

// By Marsaglia and Tsang's method. With thousands of degrees it rejects too little to tell.
float chiSquared(float degrees, uint seed) {
    const float shape = degrees / 2.0;
    const float d = (shape < 1.0 ? shape + 1.0 : shape) - 1.0 / 3.0;
    for (uint draw = 1u; draw < 200u; draw += 2u) {
        const float x = normalOf(randomBits(seed, rescaleStream, call.step, draw)).x;
        const vec2 u = uniformOf(randomBits(seed, rescaleStream, call.step, draw + 1u));
        const float root = 1.0 + x / sqrt(9.0 * d);
        const float v = root * root * root;
        if (v > 0.0 && (d > 1000.0 || log(u.x) < x * x / 2.0 + d * (1.0 - v + log(v)))) {
            return 2.0 * d * v * (shape < 1.0 ? pow(u.y, 1.0 / shape) : 1.0);
        }
    }
    return degrees;
}

// Leaves the share by which each bath's velocities grow, or `none` if it must draw fresh ones.
void rescaleBaths(uint thermostat) {
    if (thermostat >= scene.thermostats || methodOf(thermostat) != rescaleMethod) {
        return;
    }
    const float kinetic = takeSum(firstBathSum + 2u * thermostat);
    const float freedoms = takeSum(firstBathSum + 2u * thermostat + 1u);
    const float loss = lossOf(thermostat);
    const float noise = gainOf(thermostat) / 2.0;
    uint outcome = freedoms > leastFreedoms ? none : 0u;
    if (outcome == none && kinetic > 0.01 * noise * freedoms) {
        const float first = normalOf(randomBits(seedOf(thermostat), rescaleStream, call.step, 0u)).x;
        const float others = freedoms > 1.001 ? chiSquared(freedoms - 1.0, seedOf(thermostat)) : 0.0;
        // As a change, since a factor near 1 would round a weak coupling away.
        const float change = 2.0 * first * sqrt((1.0 - loss) * noise / kinetic) +
                             noise * (first * first + others) / kinetic - loss;
        outcome = floatBitsToUint(change / (1.0 + sqrt(max(0.0, 1.0 + change))));
    }
    control.words[scene.bathWords + thermostat] = outcome;
}

void rescaleAtoms(uint slot) {
    if (slot >= control.sorted) {
        return;
    }
    const Motion motion = motions[slot];
    if (methodOf(thermostatOf(motion.tag)) == rescaleMethod && !isPinned(motion.tag)) {
        const uint outcome = control.words[scene.bathWords + thermostatOf(motion.tag)];
        motions[slot].velocity += outcome == none ? thermalKick(motion, freshVelocityStream)
                                                  : motion.velocity * uintBitsToFloat(outcome);
    }
}
