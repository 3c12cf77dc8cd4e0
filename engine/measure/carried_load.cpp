#include "engine/measure/carried_load.h"

#include "engine/measure/molecules.h"
#include "engine/scene/box.h"
#include "engine/scene/headings.h"
#include "engine/scene/middle.h"
#include "engine/simulation/simulation.h"

#include <algorithm>

namespace atomarium {

namespace {

/// Fields act on an atom from outside, so they are no part of the force across a cut.
Setup withForcesBetweenAtomsOnly(Setup setup) {
    setup.general.set("turbulence", 0.0);
    stopPropulsion(setup);
    setup.attractors.clear();
    setup.dragZones.clear();
    setup.electricFields.clear();
    for (Settings& species : setup.species) {
        if (species.has("viscous_drag")) {
            species.set("viscous_drag", Unset());
        }
    }
    setup.protocol.clear();
    setup.protocolOrigins.clear();
    setup.charts.clear();
    return setup;
}

/// The rows on the grip's side of the cut.
std::vector<size_t> sideOfGrip(const Setup& setup, const State& state,
                               std::span<const size_t> grip) {
    // Grips that merely touch each other hold nothing together.
    const Molecules pieces = clustersOf(setup, state, /*joinsPinned=*/false);
    std::vector<bool> held(state.size());
    for (const size_t row : grip) {
        held[pieces.leader[row]] = true;
    }
    std::vector<size_t> loose;
    std::vector<size_t> anchors;
    for (size_t row = 0; row < state.size(); ++row) {
        if (held[pieces.leader[row]] && !std::ranges::binary_search(grip, row)) {
            (state.pinned[row] != 0 ? anchors : loose).push_back(row);
        }
    }
    if (!anchors.empty()) {
        const Box box(setup.box);
        const Vec2 own = middleOfRows(box, state, grip);
        const Vec2 other = middleOfRows(box, state, anchors);
        std::erase_if(loose, [&](size_t row) {
            return length(box.separation(other, state.position(row))) <=
                   length(box.separation(own, state.position(row)));
        });
    }
    loose.insert(loose.end(), grip.begin(), grip.end());
    return loose;
}

} // namespace

Vec2 carriedLoad(const Setup& setup, const State& state, size_t group) {
    std::vector<size_t> grip = state.indicesOf(setup.groups.at(group).atoms);
    std::erase_if(grip, [&](size_t row) { return state.pinned[row] == 0; });
    if (grip.empty()) {
        return {};
    }
    // The forces within the side cancel, and those across the cut remain.
    const Setup plain = withForcesBetweenAtomsOnly(setup);
    const std::vector<Vec2> loads = Simulation(plain, state).loads();
    Vec2 sum;
    for (const size_t row : sideOfGrip(setup, state, grip)) {
        sum += loads[row];
    }
    std::vector<size_t> pinnedRows;
    for (size_t row = 0; row < state.size(); ++row) {
        if (state.pinned[row] != 0) {
            pinnedRows.push_back(row);
        }
    }
    State grips = state;
    grips.keepRows(pinnedRows);
    return sum - Simulation(plain, grips).groupForces()[group];
}

} // namespace atomarium
