#pragma once

#include "ui/document/document.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/tile_list.h"

#include <QVBoxLayout>

namespace atomarium {

/// The species, to place and to edit. Saved structures go below them.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Document& document, QWidget* stamps, QWidget* parent = nullptr);

signals:
    /// The user wants to place the current species.
    void speciesPicked();

protected:
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeButtons();
    QWidget* makeElementButton();
    QLayout* makeCountRow();
    void addSpecies(bool copy);
    void deleteSpecies();
    void showSpecies();
    void showCounts();

    Document& document_;
    TileList* tiles_;
    NumberField* count_ = new NumberField;
    QWidget* delete_ = nullptr;
};

} // namespace atomarium
