#include "engine/editing/selections.h"

#include "engine/measure/molecules.h"

#include <algorithm>

namespace atomarium {

AtomIds together(const AtomIds& a, const AtomIds& b) {
    std::vector<AtomId> both;
    std::ranges::set_union(a, b, std::back_inserter(both));
    return both;
}

AtomIds without(const AtomIds& atoms, const AtomIds& removed) {
    std::vector<AtomId> rest;
    std::ranges::set_difference(atoms, removed, std::back_inserter(rest));
    return rest;
}

bool includes(const AtomIds& atoms, AtomId atom) {
    return std::ranges::binary_search(atoms, atom);
}

AtomIds atomsWhere(const State& state, FunctionRef<bool(size_t index)> test) {
    std::vector<AtomId> found;
    for (size_t i = 0; i < state.size(); ++i) {
        if (test(i)) {
            found.push_back(state.id[i]);
        }
    }
    return found;
}

AtomIds existingAtoms(const State& state, const AtomIds& atoms) {
    std::vector<AtomId> found;
    std::ranges::set_intersection(atoms, state.id, std::back_inserter(found));
    return found;
}

AtomIds atomsOfSpecies(const State& state, size_t species) {
    return atomsWhere(state, [&](size_t i) { return state.species[i] == species; });
}

AtomIds atomsAlong(const Scene& scene, Vec2 from, Vec2 to, double radius) {
    const State& state = scene.state;
    const std::vector<double> radii = scene.setup.perSpecies("radius");
    const Vec2 line = to - from;
    const double perLengthSquared = line == Vec2() ? 0 : 1 / dot(line, line);
    return atomsWhere(state, [&](size_t i) {
        const Vec2 way = state.position(i) - from;
        const Vec2 off = way - line * std::clamp(dot(way, line) * perLengthSquared, 0.0, 1.0);
        const double reach = radius + radii[state.species[i]];
        return dot(off, off) < reach * reach;
    });
}

std::optional<size_t> atomAt(const Scene& scene, Vec2 point, double tolerance) {
    const State& state = scene.state;
    const std::vector<double> radii = scene.setup.perSpecies("radius");
    std::optional<size_t> nearest;
    double least = infinity;
    for (size_t i = 0; i < state.size(); ++i) {
        const Vec2 way = state.position(i) - point;
        const double reach = radii[state.species[i]] + tolerance;
        if (dot(way, way) <= std::min(reach * reach, least)) {
            least = dot(way, way);
            nearest = i;
        }
    }
    return nearest;
}

AtomIds wholeMolecules(const Scene& scene, const AtomIds& atoms) {
    const State& state = scene.state;
    const Molecules molecules = clustersOf(scene.setup, state);
    std::vector<bool> wanted(state.size());
    for (const size_t index : state.indicesOf(atoms)) {
        wanted[molecules.leader[index]] = true;
    }
    return atomsWhere(state, [&](size_t i) -> bool { return wanted[molecules.leader[i]]; });
}

} // namespace atomarium
