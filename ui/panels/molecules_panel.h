#pragma once

#include "engine/measure/creature_tracker.h"
#include "ui/document/document.h"
#include "ui/widgets/background.h"

#include <QLabel>
#include <QListWidget>

namespace atomarium {

class Throttle;

/// The kinds of molecule that are present, each with a picture and a count. In a scene without
/// bonds, links or reactions, the clusters, each with its life so far.
class MoleculesPanel : public QWidget {
    Q_OBJECT

public:
    explicit MoleculesPanel(Document& document, QWidget* parent = nullptr);

signals:
    /// For the selection.
    void followWanted();
    void stampWanted(const atomarium::AtomIds& atoms);

private:
    struct Row {
        uint64_t signature;
        size_t size;
        size_t count;
        /// Every atom of the kind, and those of one molecule.
        AtomIds all;
        AtomIds one;
        Stamp picture;
        QString formula;
        /// Its age, speed, splits and merges, if it is one creature.
        QString life;
    };

    struct Census {
        const Law* law;
        std::vector<Row> rows;
        size_t kinds;
        size_t molecules;
        bool byKind;
        CreatureTracker tracker;
    };

    static Census takeCensus(const Frame& frame, CreatureTracker tracker);
    static QString lifeOf(const Creature& creature, int64_t step);
    void recount();
    void display(const Census& census);
    [[nodiscard]] const Row* currentRow() const;

    Document& document_;
    QListWidget* list_ = new QListWidget;
    QLabel* summary_;
    Throttle* throttle_;
    std::vector<Row> rows_;
    CreatureTracker tracker_;
    /// How many scenes have been opened. A census of an earlier one is dropped.
    int scenes_ = 0;
    /// Weak, so that an old frame's memory is freed.
    std::weak_ptr<const Frame> counted_;
    Background background_;
};

} // namespace atomarium
