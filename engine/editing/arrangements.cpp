#include "engine/editing/arrangements.h"

#include "engine/editing/atom_edits.h"
#include "engine/scene/box.h"
#include "engine/scene/headings.h"
#include "engine/support/random.h"

namespace atomarium {
namespace {

/// In a square from −1 to 1. `kind` runs from 0 to 1 over the species, each of which takes a
/// `share`.
Vec2 placeIn(StartingArrangement arrangement, double kind, double share, Vec2 squeeze,
             RandomSequence& draws) {
    const Vec2 uniform = draws.uniform();
    const auto round = [&](Vec2 point) { return Vec2{point.x * squeeze.x, point.y * squeeze.y}; };
    const Vec2 inDisc = direction(fullTurn * uniform.x) * std::sqrt(uniform.y);
    switch (arrangement) {
    case StartingArrangement::Uniform:
        break;
    case StartingArrangement::Disc:
        return round(inDisc * 0.6);
    case StartingArrangement::Ring:
        return round(direction(fullTurn * uniform.x) * (0.7 + 0.15 * uniform.y));
    case StartingArrangement::Stripes:
        return {2 * (kind + share * uniform.x) - 1, 2 * uniform.y - 1};
    case StartingArrangement::Blobs:
        return direction(fullTurn * kind) * (share < 1 ? 0.6 : 0) +
               round(inDisc * (0.5 * std::sqrt(share)));
    case StartingArrangement::Edges: {
        const Vec2 onSide{2 * uniform.x - 1, 1 - 0.08 * uniform.y};
        return turned(onSide, direction(fullTurn / 4 * static_cast<double>(draws.below(4))));
    }
    }
    return uniform * 2 - Vec2{1, 1};
}

} // namespace

void arrangeAtoms(Scene& scene, StartingArrangement arrangement, uint32_t seed) {
    const Setup& setup = scene.setup;
    const size_t species = setup.species.size();
    if (scene.state.size() == 0) {
        std::vector<Atom> atoms(setup.law->usualCount);
        for (size_t i = 0; i < atoms.size(); ++i) {
            atoms[i].species = static_cast<uint8_t>(i % species);
        }
        scene.state.append(atoms);
    }
    const Box box(setup.box);
    const double side =
        1.45 * setup.restDistance(0, 0) * std::sqrt(static_cast<double>(scene.state.size()));
    const Bounds space = box.boundsOr({Vec2{-side, -side} / 2, Vec2{side, side} / 2});
    const Vec2 half = space.size() / 2;
    const double share = 1 / static_cast<double>(species);
    const bool turns = hasAngles(setup);
    RandomSequence draws(Random(seed, Stream::Edit, 0));
    editAtoms(scene.state, AtomIds(scene.state.id), [&](Atom& atom) {
        if (!atom.pinned) {
            const Vec2 place =
                placeIn(arrangement, atom.species * share, share,
                        Vec2{1 / half.x, 1 / half.y} * std::min(half.x, half.y), draws);
            atom = {atom.species,
                    box.confined(space.centre() + Vec2{place.x * half.x, place.y * half.y}),
                    {},
                    turns ? fullTurn * draws.uniform().x : 0,
                    0,
                    false,
                    atom.state};
        }
    });
    scene.state.junctions = {};
    for (const std::string& key : setup.law->columns) {
        scene.state.extras.erase(key);
    }
}

} // namespace atomarium
