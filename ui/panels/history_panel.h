#pragma once

#include "ui/document/document.h"

#include <QListWidget>

namespace atomarium {

/// The undo entries by name. Choosing one goes back or forward to it.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& document_;
};

} // namespace atomarium
