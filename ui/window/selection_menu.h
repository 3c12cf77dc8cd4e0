#pragma once

#include "ui/document/document.h"
#include "ui/widgets/controls.h"

namespace atomarium {

/// A menu whose commands work on the selected atoms, and are enabled only when they can.
class SelectionMenu : public QMenu {
    Q_OBJECT

public:
    SelectionMenu(const QString& title, Document& document, QWidget* parent);

protected:
    enum class Needs : uint8_t {
        Selection,
        /// Selected atoms, or a selected item.
        AnySelection,
        /// It works on the selection, or with none, on every atom.
        Atoms
    };

    using AtomsEdit = std::function<void(Scene&, const AtomIds&)>;
    /// Names an edit of so many atoms.
    using Label = std::function<QString(int atoms)>;

    [[nodiscard]] Document& document() const { return document_; }
    void add(QMenu* menu, Needs needs, const CommandSpec& spec, const std::function<void()>& run);
    void addEdit(QMenu* menu, Needs needs, const CommandSpec& spec, const Label& label,
                 const AtomsEdit& edit);
    void editSelection(const Label& label, const AtomsEdit& edit);

private:
    void enableCommands();

    Document& document_;
    std::vector<std::pair<QAction*, Needs>> commands_;
};

} // namespace atomarium
