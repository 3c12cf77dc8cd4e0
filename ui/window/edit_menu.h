#pragma once

#include "ui/view/scene_dock.h"
#include "ui/window/selection_menu.h"

namespace atomarium {

/// Undo, the clipboard and deleting.
class EditMenu : public SelectionMenu {
    Q_OBJECT

public:
    EditMenu(Document& document, SceneDock& dock, QWidget* parent);

    /// Makes Paste use this place and not the pointer's, as a context menu must.
    void setPastePlace(std::optional<Vec2> place) { pastePlace_ = place; }

signals:
    /// The clipboard holds a world with a law of its own, which cannot join this one.
    void worldPasted(const std::string& text);

private:
    void copy();
    void remove();
    void paste(std::string sceneBytes, Vec2 place);
    void duplicate();
    void nameHistoryCommands();

    SceneDock& dock_;
    QAction* undo_;
    QAction* redo_;
    std::optional<Vec2> pastePlace_;
};

} // namespace atomarium
