// Absorbing, ageing and emitting. The host has drawn each tick's candidates into the script, since
// they depend on the seed and the step alone. Which of them are born is decided here.

// In `control.words`, an emitter has its credit as a whole part and a fraction, the number of its
// living atoms, and for this tick the number of its first newborn and how many it has.
uint emitterMemory(uint emitter) { return scene.emitterWords + emitterMemorySize * emitter; }

// In the table: its rate as the credit is kept, the most that may live, its first candidate and
// how many there are, its species, their lifetime, and whether they take the present temperature.
uint emitterEntry(uint emitter, uint entry) {
    return tables[scene.emitterTable + emitterTableSize * emitter + entry];
}

// A candidate has two entries: its place, and then its velocity, angle and fate.
uint candidateAt(uint candidate) {
    return scriptRow() + 2u + scene.attractors + 2u * candidate;
}
uint emitterOf(uint candidate) { return tables[scene.candidateTable + candidate]; }

// Whether some candidates may be turned away.
bool choosesCandidates() { return scene.solid || scene.solids > 0u; }

void reapAtoms(uint slot) {
    if (slot >= control.sorted) {
        return;
    }
    const Motion motion = motions[slot];
    // Steps are counted from the upload, and 0 is never.
    const uint expires = ledger[scene.emissionColumn + 3u * motion.home + 1u];
    bool dies = expires != 0u && expires <= call.step.x - scene.firstStep;
    for (uint i = 0u; i < scene.attractors && !isPinned(motion.tag); ++i) {
        const vec2 way = wayBetween(places[slot], attractorPlace(i));
        dies = dies || dot(way, way) < attractorNumbers(i).w * attractorNumbers(i).w;
    }
    if (dies) {
        motions[slot].tag |= deadFlag;
        ledger[scene.slotColumn + motion.home] = none;
        const uint emitter = ledger[scene.emissionColumn + 3u * motion.home + 2u];
        if (emitter != 0u) {
            atomicAdd(control.words[emitterMemory(emitter - 1u) + 2u], none);
        }
        atomicExchange(control.turnoverTick, call.tick);
        if ((motion.tag & structuralFlag) != 0u) {
            stopFor(restructureFault);
        }
    }
}

bool overlap(vec2 way, uint tag, uint otherTag) {
    const float touching = 0.999 * (radiusOf(tag) + radiusOf(otherTag));
    return dot(way, way) < touching * touching;
}

void vetCandidates(uint candidate) {
    if (candidate >= scene.candidates) {
        return;
    }
    const ivec4 place = script[candidateAt(candidate)];
    const uint species = emitterEntry(emitterOf(candidate), 5u);
    vec2 way;
    FOR_EACH_NEAR(place) {
        if (!isDead(motions[other].tag) && overlap(way, species, motions[other].tag)) {
            script[candidateAt(candidate) + 1u].w = -1;
        }
    }
}

// Gives each of an emitter's first candidates that has room its number among the newborn. Those
// so far are listed in `sorting`.
uint claimRoom(uint emitter, uint wanted, uint born) {
    const uint first = emitterEntry(emitter, 3u);
    for (uint candidate = first; candidate < first + wanted; ++candidate) {
        const uint at = candidateAt(candidate);
        bool fits = script[at + 1u].w >= 0;
        for (uint i = 0u; i < born && fits && scene.solid; ++i) {
            const uint rival = sorting[i];
            fits = !overlap(wayBetween(script[at], script[candidateAt(rival)]),
                            emitterEntry(emitter, 5u), emitterEntry(emitterOf(rival), 5u));
        }
        if (fits) {
            sorting[born++] = candidate;
            script[at + 1u].w = int(born);
        }
    }
    return born;
}

void admitCandidates(uint thread) {
    if (thread != 0u) {
        return;
    }
    uint born = 0u;
    for (uint emitter = 0u; emitter < scene.emitters; ++emitter) {
        const uint memory = emitterMemory(emitter);
        const uvec2 rate = uvec2(emitterEntry(emitter, 0u), emitterEntry(emitter, 1u));
        if (rate == uvec2(0u)) {
            continue;
        }
        // One that has had to wait goes on at its rate, and not with a burst.
        uvec2 credit = rate.x > 0u ? rate : uvec2(1u, 0u);
        if (control.words[memory] == 0u) {
            credit.y = uaddCarry(control.words[memory + 1u], rate.y, credit.x);
            credit.x += rate.x;
        }
        const uint most = emitterEntry(emitter, 2u);
        const uint room = min(most - min(most, control.words[memory + 2u]),
                              scene.mostHomes - control.homes - born);
        const uint wanted = min(min(credit.x, room), emitterEntry(emitter, 4u));
        const uint count = (choosesCandidates() ? claimRoom(emitter, wanted, born) : born + wanted) - born;
        control.words[memory] = credit.x - count;
        control.words[memory + 1u] = credit.y;
        control.words[memory + 2u] += count;
        control.words[memory + 3u] = born;
        control.words[memory + 4u] = count;
        born += count;
    }
    const float kinetic = takeSum(presentKineticSum);
    const float freedoms = takeSum(presentFreedomSum);
    const uint births = scene.birthWords;
    control.words[births] = control.sorted;
    control.words[births + 1u] = control.homes;
    control.words[births + 2u] =
        floatBitsToUint(freedoms > 0.0 ? 2.0 * kinetic / freedoms : targetTemperature());
    control.sorted += born;
    control.homes += born;
    if (born > 0u) {
        control.turnoverTick = call.tick;
    }
}

void bearAtoms(uint candidate) {
    if (candidate >= scene.candidates) {
        return;
    }
    const uint emitter = emitterOf(candidate);
    const uint memory = emitterMemory(emitter);
    const uint own = candidate - emitterEntry(emitter, 3u);
    const ivec4 drawn = script[candidateAt(candidate) + 1u];
    if (choosesCandidates() ? drawn.w <= 0 : own >= control.words[memory + 4u]) {
        return;
    }
    const uint number = choosesCandidates() ? uint(drawn.w) - 1u : control.words[memory + 3u] + own;
    const uint slot = control.words[scene.birthWords] + number;
    const uint home = control.words[scene.birthWords + 1u] + number;
    const float temperature =
        emitterEntry(emitter, 7u) != 0u ? uintBitsToFloat(control.words[scene.birthWords + 2u]) : 1.0;
    const ivec4 place = script[candidateAt(candidate)];
    places[slot] = place;
    // Until now, the place of its id has held its thermostat.
    motions[slot] = Motion(intBitsToFloat(drawn.xy) * sqrt(temperature),
                           emitterEntry(emitter, 5u) | ledger[home] << thermostatShift, home);

    const uint now = call.step.x - scene.firstStep;
    const uint lifetime = emitterEntry(emitter, 6u);
    ledger[home] = scene.firstNewId + (home - scene.firstNewHome);
    ledger[scene.emissionColumn + 3u * home] = now;
    ledger[scene.emissionColumn + 3u * home + 1u] = lifetime > 0u ? now + lifetime : 0u;
    ledger[scene.emissionColumn + 3u * home + 2u] = emitter + 1u;
    if (scene.angleColumn != none) {
        ledger[scene.angleColumn + home] = uint(drawn.z);
    }
    for (uint k = 0u; k < 4u && scene.originColumn != none; ++k) {
        ledger[scene.originColumn + 4u * home + k] = uint(place[k]);
    }
}
