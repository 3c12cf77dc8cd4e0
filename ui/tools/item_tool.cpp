#include "ui/tools/item_tool.h"

#include "engine/editing/item_edits.h"
#include "ui/tools/tool_options.h"
#include "ui/widgets/controls.h"

namespace atomarium {

Tool::Description ItemTool::description() const {
    return {"item-tool", tr("Sources and Fields"), Qt::Key_I, "source"};
}

QString ItemTool::hint() const {
    const std::array hints{
        tr("Click to place an attractor, or drag out the circle where it pulls hardest."),
        tr("Click to place an emitter of the palette's current species, or drag to aim it."),
        tr("Click to place a zone that slows atoms, or drag out its size."),
        tr("Click to place a field that pushes charged atoms, or drag out its size.")};
    return hints[static_cast<size_t>(list_->currentIndex())];
}

void ItemTool::addOptions(QBoxLayout* bar) {
    list_ = addChoice(bar, "item-kind", tr("What to place"),
                      {tr("Attractor"), tr("Emitter"), tr("Drag zone"), tr("Electric field")});
    list_->setCurrentIndex(ItemRef::Emitters);
    connect(list_, &QComboBox::currentIndexChanged, this, &Tool::changed);
}

void ItemTool::place(Vec2 way) {
    gesture().update({}, [list = static_cast<ItemRef::List>(list_->currentIndex()),
                          at = pressedAt().world, way,
                          species = document().currentSpecies()](Edit& edit) {
        Setup& setup = edit.scene.setup;
        const ItemRef added =
            addItem(setup, list,
                    usualItem(setup, list, at, way, std::min(species, setup.species.size() - 1)));
        edit.selectedItem = added;
        edit.label = tr("Add %1").arg(qt(added.in(setup).text("name")));
    });
}

} // namespace atomarium
