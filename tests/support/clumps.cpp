#include "tests/support/clumps.h"

#include "engine/scene/box.h"
#include "tests/support/scenes.h"

namespace atomarium {

Scene clumpScene(const std::vector<Clump>& clumps) {
    Scene scene =
        sceneFrom("{'law': {'name': 'clusters', 'f1': [[0]]}, 'species': [{'friction': 0, "
                  "'radius': 1}], 'box': {'boundary': 'periodic', 'width': 1000, 'height': 1000}}");
    const Box box(scene.setup.box);
    for (const Clump& clump : clumps) {
        std::vector<Atom> atoms(clump.atoms);
        for (size_t i = 0; i < atoms.size(); ++i) {
            const size_t row = i / 4;
            const Vec2 place{static_cast<double>(i % 4) - 1.5,
                             static_cast<double>(row) + 0.5 - static_cast<double>(clump.atoms) / 8};
            atoms[i].position = box.wrapped(clump.centre + place * 4);
            atoms[i].velocity = clump.velocity;
        }
        scene.state.append(atoms);
    }
    return scene;
}

} // namespace atomarium
