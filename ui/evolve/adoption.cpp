#include "ui/evolve/adoption.h"

#include "engine/editing/arrangements.h"
#include "engine/editing/shelf_edits.h"
#include "engine/experiments/trial.h"

namespace atomarium {

void adoptAndRun(Document& document, const Adoption& adoption, const Setup& rules) {
    document.edit(adoption.label, [adoption, rules](Edit& edit) {
        Scene& scene = edit.scene;
        shelveFirstRules(scene);
        recallRules(scene.setup, rules);
        shelveRules(scene.setup, adoption.name.toStdString());
        if (adoption.scatters && canBeScattered(scene)) {
            arrangeAtoms(scene, StartingArrangement::Uniform, scene.setup.seed());
        } else {
            prepareForNewRules(scene, scene.setup.seed());
        }
    });
    document.run();
}

void shelveFirstRules(Scene& scene) {
    if (scene.setup.shelf.empty() && scene.state.size() > 0) {
        shelveRules(
            scene.setup,
            QCoreApplication::translate("atomarium::ShelfPanel", "First rules").toStdString());
    }
}

} // namespace atomarium
