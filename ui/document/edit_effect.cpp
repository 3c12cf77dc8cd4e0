#include "ui/document/edit_effect.h"

#include "engine/scene/box.h"
#include "engine/scene/protocol.h"

namespace atomarium {
namespace {

/// Atoms that have run on would not fit the old species, protocol, groups, apparatus or counts of
/// reactions.
bool changesWhatAtomsRelyOn(const Setup& before, const Setup& after) {
    return after.law != before.law || after.species.size() != before.species.size() ||
           after.protocol != before.protocol || after.protocolOrigins != before.protocolOrigins ||
           scheduleOf(after).empty() != scheduleOf(before).empty() ||
           after.obstacles.size() != before.obstacles.size() ||
           after.zones.size() < before.zones.size() || after.groups.size() < before.groups.size() ||
           after.reactions.size() != before.reactions.size();
}

State withMotionOf(State state, const State& other) {
    state.vx = other.vx;
    state.vy = other.vy;
    state.spin = other.spin;
    return state;
}

} // namespace

bool isSameSpace(const Setup& a, const Setup& b) {
    const Box one(a.box);
    const Box other(b.box);
    return one.x() == other.x() && one.y() == other.y();
}

EditEffect effectOf(const Setup& setup, const State& state, const Scene& edited) {
    const bool placesAtoms =
        withMotionOf(edited.state, state) != state || !isSameSpace(edited.setup, setup);
    const bool movesAtoms = placesAtoms || edited.state != state;
    return {.changesSetup = edited.setup != setup,
            .movesAtoms = movesAtoms,
            .placesAtoms = placesAtoms,
            .needsCheckpoint = movesAtoms || changesWhatAtomsRelyOn(setup, edited.setup)};
}

} // namespace atomarium
