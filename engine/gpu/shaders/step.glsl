// The passes that call on the law.

void moveAtoms(uint slot) {
    beginSort(slot);
    if (slot >= control.sorted) {
        return;
    }
    const ivec4 start = places[slot];
    Motion motion = motions[slot];
    // Others may still read this atom, but the move writes only the next places and motions.
    const vec2 force = movesAfterSumming ? lawForce(slot) : forces[slot];
    const vec2 acceleration = accelerationOf(slot, start, motion.tag, force);
    motion.velocity = lawVelocity(slot, acceleration);
#ifdef movesInParts
    const vec2 drive = isLastMove() ? driveOf(motion) : vec2(0.0);
    const vec2 offset = (movesNow(slot) ? motion.velocity * scene.moveTime : vec2(0.0)) + drive * scene.timeStep;
#else
    const vec2 drive = driveOf(motion);
    const vec2 offset = motion.velocity * scene.moveTime + drive * scene.timeStep;
#endif
    if (exceeds(offset, scene.longestOffset)) {
        stopFor(blowUpFault);
    }
    ivec4 place = shifted(start, offset);
    if (scene.solids > 0u) {
        // `passObstacles` goes on from here.
        nextPlaces[slot] = place;
        nextMotions[slot] = motion;
        if (scene.bounceColumn != none) {
            setBounceEntry(motion.home, 1u, acceleration);
        }
        return;
    }
    takeWallMargin(motion.tag);
    if (isBeyondWalls(place, 0) || isBeyondWalls(place, 1)) {
        if (!isPinned(motion.tag)) {
            applyWalls(start, acceleration, place, motion);
        } else if (drive != vec2(0.0)) {
            place = withinHardWalls(place);
        }
    }
    if (scene.hasRods) {
        nextPlaces[slot] = place;
        nextMotions[slot] = motion;
    } else {
        endMove(slot, place, motion);
    }
}

// Under velocity Verlet. The forces that a run starts from come from this same pass, because a
// driver may round the same formula differently in another.
void forceAndKick(uint slot) {
    if (slot >= control.sorted) {
        return;
    }
    const vec2 force = lawForce(slot);
    forces[slot] = force;
    if (isCalled(stepping)) {
        Motion motion = motions[slot];
        const vec2 acceleration = accelerationOf(slot, places[slot], motion.tag, force);
        if ((motion.tag & bouncedFlag) != 0u) {
            motion.velocity = velocityAfterBounce(motion.home, acceleration);
            atomicAnd(motions[slot].tag, ~bouncedFlag);
        }
        motion.velocity += acceleration * scene.kickTime;
        motion.velocity -= motion.velocity * scene.friction;
        if (!scene.rigidRods) {
            dampAndJostle(motion);
        }
        motions[slot].velocity = motion.velocity;
    }
}

// Under Euler no other pass works out the forces at the end of a step.
void weighBounces(uint slot) {
    if (slot < control.sorted && (motions[slot].tag & bouncedFlag) != 0u) {
        if (scene.hasIngredientForces) {
            forces[scene.capacity + slot] = ingredientForce(slot);
        }
        const vec2 acceleration = accelerationOf(slot, places[slot], motions[slot].tag, lawForce(slot));
        setBounceEntry(motions[slot].home, 0u, velocityAfterBounce(motions[slot].home, acceleration));
    }
}

// Leaves each home's energy in `sorting`.
void measureAtoms(uint slot) {
    openGroupSums();
    if (slot < control.sorted) {
        const ivec4 place = places[slot];
        const Motion motion = motions[slot];
        const vec2 share = lawEnergyAndVirial(slot);
        const float kinetic = kineticEnergyOf(motion);
        sorting[motion.home] = floatBitsToUint(share.x + (scene.hasInertia ? kinetic : 0.0));
        addToGroupSum(kineticSum, kinetic);
        addToGroupSum(freedomSum, freedomsOf(motion));
        addToGroupSum(lawEnergySum, share.x);
        addToGroupSum(virialSum, share.y);
        if (scene.spinColumn != none) {
            const float rimSpeed = radiusOf(motion.tag) * spinOf(motion.home);
            addToGroupSum(rotationSum, massOf(motion.tag) * rimSpeed * rimSpeed / 4.0);
        }
        if (!isPinned(motion.tag)) {
            const vec2 depth = softDepth(place);
            const vec2 weight = massOf(motion.tag) * scene.gravityWithHeight;
            addToGroupSum(wallForceSum, scene.wallStiffness * (abs(depth.x) + abs(depth.y)));
            addToGroupSum(externalSum, scene.wallStiffness * dot(depth, depth) / 2.0 +
                                           fieldEnergy(place, motion) - dot(weight, coordinatesOf(place)));
        }
    }
    closeGroupSums();
}

// Leaves each home's force in `sorting`, with that of the ingredients if the argument says so.
void listForces(uint slot) {
    if (slot < control.sorted) {
        const vec2 force = lawForce(slot) + (call.arguments.x != 0u ? ingredientForce(slot) : vec2(0.0));
        sorting[2u * motions[slot].home] = floatBitsToUint(force.x);
        sorting[2u * motions[slot].home + 1u] = floatBitsToUint(force.y);
    }
}
