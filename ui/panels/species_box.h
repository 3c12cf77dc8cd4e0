#pragma once

#include "ui/document/document.h"

#include <QComboBox>

namespace atomarium {

/// A choice among the scene's species, which keeps itself up to date.
class SpeciesBox : public QComboBox {
    Q_OBJECT

public:
    explicit SpeciesBox(const Document& document, QWidget* parent = nullptr);

    /// The box after its label, lined up with the inspector's other rows.
    QWidget* labelled();
};

QIcon swatchOf(const Settings& species);

} // namespace atomarium
