#include "ui/tools/spray_tool.h"

#include "engine/editing/scatter.h"

namespace atomarium {

SprayTool::SprayTool(ToolContext& context) : BrushTool(context, 60) {
    holding_.setInterval(80);
    connect(&holding_, &QTimer::timeout, this,
            [this] { gesture().isOpen() ? puff() : holding_.stop(); });
}

Tool::Description SprayTool::description() const {
    return {"spray-tool", tr("Spray"), Qt::Key_S, "spray"};
}

QString SprayTool::hint() const {
    return tr("Drag to spray the palette's current species. Go slowly for more.");
}

void SprayTool::press() {
    puffs_.clear();
    puff();
    holding_.start();
}

void SprayTool::drag() {
    if (length(pointer().world - puffs_.back()) > radius() / 2) {
        puff();
    }
}

void SprayTool::puff() {
    puffs_.push_back(pointer().world);
    gesture().update({}, [puffs = puffs_, radius = radius(),
                          species = document().currentSpecies()](Edit& edit) {
        const AtomIds added = sprayAtoms(edit.scene, static_cast<uint8_t>(species), puffs, radius);
        edit.label = tr("Spray %Ln atom(s)", nullptr, static_cast<int>(added.size()));
    });
}

} // namespace atomarium
