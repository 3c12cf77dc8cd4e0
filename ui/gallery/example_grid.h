#pragma once

#include "ui/gallery/catalogue.h"

#include <QListWidget>

namespace atomarium {

/// Every example as a picture, under the heading of its group.
class ExampleGrid : public QListWidget {
    Q_OBJECT

public:
    /// A heading has no example.
    struct Entry {
        const ExampleGroup* group = nullptr;
        const Example* example = nullptr;
    };

    explicit ExampleGrid(QWidget* parent = nullptr);

    /// Leaves the examples whose text has every word of `typed`, and chooses the best of them.
    void narrow(const QString& typed);
    /// Empty if nothing has been found.
    [[nodiscard]] Entry chosen() const { return entries_.value(currentRow()); }

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    /// The example in the next line above or below that is nearest to the current one.
    [[nodiscard]] int rowAcross(int way) const;
    /// The next example on show, or −1.
    [[nodiscard]] int rowBeside(int row, int way) const;

    QList<Entry> entries_;
};

} // namespace atomarium
