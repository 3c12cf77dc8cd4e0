#pragma once

#include "ui/document/document.h"

#include <QMenu>

namespace atomarium {

/// Quick ways to change the colours. The inspector has the whole look.
class LookMenu : public QMenu {
    Q_OBJECT

public:
    LookMenu(Document& document, QWidget* parent);

private:
    void addColourings();
    void addMaps();
    void addPalette(const char* id, const QString& name, const QList<QColor>& stops);

    Document& document_;
};

} // namespace atomarium
