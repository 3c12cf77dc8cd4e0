#pragma once

#include "ui/document/document.h"

#include <QTableWidget>

namespace atomarium {

/// A Swarm Chemistry recipe: a column for each species, with its count and its eight numbers.
class RecipeTable : public QTableWidget {
    Q_OBJECT

public:
    explicit RecipeTable(Document& document, QWidget* parent = nullptr);

    void copy() const;
    /// Starts afresh with the clipboard's recipe, or with half of it and half of the scene's.
    void paste(bool mix);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit(const QTableWidgetItem* cell);
    void refresh();

    Document& document_;
};

} // namespace atomarium
