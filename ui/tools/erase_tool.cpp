#include "ui/tools/erase_tool.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/selections.h"

namespace atomarium {

Tool::Description EraseTool::description() const {
    return {"erase-tool", tr("Erase"), Qt::Key_E, "erase"};
}

QString EraseTool::hint() const {
    return tr("Click or drag over atoms to delete them.");
}

void EraseTool::press() {
    last_ = pointer().world;
    erased_ = {};
    drag();
}

void EraseTool::drag() {
    const Vec2 from = std::exchange(last_, pointer().world);
    const AtomIds all = together(erased_, atomsAlong(document().scene(), from, last_, radius()));
    if (all.size() > std::exchange(erased_, all).size()) {
        gesture().update(tr("Erase %Ln atom(s)", nullptr, static_cast<int>(all.size())),
                         [all](Edit& edit) { deleteAtoms(edit.scene, all); });
    }
}

} // namespace atomarium
