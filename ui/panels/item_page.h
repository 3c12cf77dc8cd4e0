#pragma once

#include "ui/document/document.h"
#include "ui/panels/species_box.h"

#include <QLabel>
#include <QWidget>

namespace atomarium {

/// The values of the selected item.
class ItemPage : public QWidget {
    Q_OBJECT

public:
    explicit ItemPage(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& document_;
    QLabel* heading_;
    SpeciesBox* species_;
    QWidget* speciesRow_;
};

} // namespace atomarium
