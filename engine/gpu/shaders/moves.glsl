// The end of a move, and what the passes that depend on the law share with those that do not.

bool isLastMove() { return call.arguments.x == 0u; }

void endMove(uint slot, ivec4 place, Motion motion) {
    if (scene.zones > 0u) {
        motion.tag = withZoneAt(place, motion.tag);
    }
    if (!scene.verlet && isLastMove() && scene.bounceColumn == none) {
        motion.velocity -= motion.velocity * scene.friction;
        dampAndJostle(motion);
    }
    enrol(slot, place, motion);
}

// With rods, the move ends only after they have been solved.
void endHeldMoves(uint slot) {
    if (slot < control.sorted) {
        endMove(slot, nextPlaces[slot], nextMotions[slot]);
    }
}

// Under Euler, after `weighBounces`.
void endBounces(uint slot) {
    if (slot < control.sorted) {
        Motion motion = motions[slot];
        if ((motion.tag & bouncedFlag) != 0u) {
            motion = Motion(bounceEntry(motion.home, 0u), motion.tag & ~bouncedFlag, motion.home);
        }
        motion.velocity -= motion.velocity * scene.friction;
        dampAndJostle(motion);
        motions[slot] = motion;
    }
}

// The velocity that its groups give a pinned atom.
vec2 driveOf(Motion motion) {
    const uint at = scene.driveColumn + 2u * motion.home;
    return scene.driveColumn != none && isPinned(motion.tag)
               ? vec2(ledgerNumber(at), ledgerNumber(at + 1u))
               : vec2(0.0);
}
