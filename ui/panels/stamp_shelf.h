#pragma once

#include "ui/document/document.h"
#include "ui/widgets/tile_list.h"

#include <QLabel>

namespace atomarium {

/// The saved structures that suit the scene's law: its own, the user's library, and the built-in.
class StampShelf : public QWidget {
    Q_OBJECT

public:
    explicit StampShelf(Document& document, QWidget* parent = nullptr);

    /// Asks for a name and a place, and keeps these atoms as a stamp.
    void keep(const AtomIds& atoms);
    void unpick() { tiles_->clearSelection(); }

signals:
    /// The user wants to place this stamp.
    void picked(const atomarium::Stamp& stamp);
    void failed(const QString& message);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Entry {
        Stamp stamp;
        /// Empty for one of the scene's own.
        QString file;
    };

    void readLibrary();
    void refresh();
    void addToScene(const Stamp& stamp);
    void addToLibrary(const Stamp& stamp);
    void remove(const Entry& entry);
    void showMenu(QPoint place);

    Document& document_;
    TileList* tiles_;
    QLabel* hint_;
    /// From files, with the law of each.
    std::vector<std::pair<const Law*, Entry>> library_;
    std::vector<Entry> shown_;
};

} // namespace atomarium
