#pragma once

#include "ui/window/selection_menu.h"

namespace atomarium {

/// Ways of selecting, and named groups.
class SelectMenu : public SelectionMenu {
    Q_OBJECT

public:
    SelectMenu(Document& document, QWidget* parent);

private:
    void selectSameSpecies();
    void askForGroupName();
    void listGroups();
    void listItems();

    QMenu* groups_ = nullptr;
    QMenu* ungroup_ = nullptr;
    QMenu* items_ = nullptr;
};

} // namespace atomarium
