#include "ui/window/selection_menu.h"

namespace atomarium {

SelectionMenu::SelectionMenu(const QString& title, Document& document, QWidget* parent)
    : QMenu(title, parent), document_(document) {
    connect(&document, &Document::frameChanged, this, &SelectionMenu::enableCommands);
    connect(&document, &Document::selectionChanged, this, &SelectionMenu::enableCommands);
}

void SelectionMenu::add(QMenu* menu, Needs needs, const CommandSpec& spec,
                        const std::function<void()>& run) {
    commands_.emplace_back(addCommand(menu, spec, run), needs).first->setEnabled(false);
}

void SelectionMenu::addEdit(QMenu* menu, Needs needs, const CommandSpec& spec, const Label& label,
                            const AtomsEdit& edit) {
    add(menu, needs, spec, [this, label, edit] { editSelection(label, edit); });
}

void SelectionMenu::editSelection(const Label& label, const AtomsEdit& edit) {
    const AtomIds atoms =
        document_.selection().empty() ? document_.state().id : document_.selection();
    document_.edit(label(static_cast<int>(atoms.size())),
                   [atoms, edit](Edit& made) { edit(made.scene, atoms); });
}

void SelectionMenu::enableCommands() {
    for (const auto& command : commands_) {
        const std::array met{!document_.selection().empty(), document_.hasSelection(),
                             document_.state().size() > 0};
        command.first->setEnabled(met[static_cast<size_t>(command.second)]);
    }
}

} // namespace atomarium
