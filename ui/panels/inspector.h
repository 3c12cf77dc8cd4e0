#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace atomarium {

/// The selection's values, or the world's when nothing is selected.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeWorldPage();
    QWidget* makeReadings();

    Document& document_;
};

} // namespace atomarium
