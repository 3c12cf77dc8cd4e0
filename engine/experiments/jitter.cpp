#include "engine/experiments/jitter.h"

#include "engine/editing/atom_edits.h"
#include "engine/scene/box.h"
#include "engine/support/random.h"

namespace atomarium {

void jitterAtoms(Scene& scene, double restDistances) {
    const Box box(scene.setup.box);
    Numbers furthest;
    for (size_t species = 0; species < scene.setup.species.size(); ++species) {
        // A product would round otherwise, and change the runs that scripts have made.
        furthest.push_back(scene.setup.restDistance(species, species) / (1 / restDistances));
    }
    RandomSequence draws(Random(scene.setup.seed(), Stream::Edit, -1));
    editAtoms(scene.state, AtomIds(scene.state.id), [&](Atom& atom) {
        if (!atom.pinned) {
            atom.position = box.confined(atom.position + (draws.uniform() * 2 - Vec2{1, 1}) *
                                                             furthest[atom.species]);
        }
    });
}

} // namespace atomarium
