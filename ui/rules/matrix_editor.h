#pragma once

#include "ui/document/document.h"

#include <QTableWidget>

namespace atomarium {

/// One of the law's matrices, with a row and a column for each species.
class MatrixEditor : public QTableWidget {
    Q_OBJECT

public:
    MatrixEditor(Document& document, const Parameter& parameter, QWidget* parent = nullptr);

private:
    void commit(const QTableWidgetItem* cell);
    void refresh();

    Document& document_;
    const Parameter& parameter_;
};

} // namespace atomarium
