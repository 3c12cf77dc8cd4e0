#include "ui/panels/molecules_panel.h"

#include "engine/editing/selections.h"
#include "engine/editing/stamps.h"
#include "engine/measure/linked_molecules.h"
#include "engine/measure/molecules.h"
#include "engine/measure/symbols.h"
#include "ui/render/scene/thumbnails.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"

#include <QVBoxLayout>

namespace atomarium {
namespace {

constexpr size_t mostKindsShown = 60;
constexpr int pictureSize = 44;

AtomIds idsOf(const State& state, std::span<const uint32_t> rows) {
    std::vector<AtomId> ids(rows.size());
    std::ranges::transform(rows, ids.begin(), [&](uint32_t row) { return state.id[row]; });
    std::ranges::sort(ids);
    return ids;
}

} // namespace

MoleculesPanel::MoleculesPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), summary_(quietLabel()),
      throttle_(new Throttle(this, 500, [this] { recount(); })) {
    describeControl(list_, tr("Kinds of molecule"), tr("Choose an entry to select its atoms."));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIconSize({pictureSize, pictureSize});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto withCurrent = [this](const std::function<void(const Row&)>& use) {
        return [this, use] {
            if (const Row* row = currentRow()) {
                use(*row);
            }
        };
    };
    const auto selectKind = withCurrent(
        [this](const Row& row) { document_.select(existingAtoms(document_.state(), row.all)); });
    connect(list_, &QListWidget::pressed, this, selectKind);
    connect(list_, &QListWidget::activated, this, selectKind);

    QToolButton* follow =
        iconButton("follow-molecule", "follow", tr("Follow one molecule of this kind"),
                   withCurrent([this](const Row& row) {
                       document_.select(existingAtoms(document_.state(), row.one));
                       emit followWanted();
                   }));
    QToolButton* stamp =
        iconButton("stamp-molecule", "stamp", tr("Keep one molecule of this kind as a stamp"),
                   withCurrent([this](const Row& row) {
                       emit stampWanted(existingAtoms(document_.state(), row.one));
                   }));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 2, 2, 2);
    top->addWidget(summary_, 1);
    for (QToolButton* button : {follow, stamp}) {
        button->setEnabled(false);
        connect(list_, &QListWidget::currentRowChanged, button,
                [button](int row) { button->setEnabled(row >= 0); });
        top->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(list_);
    connect(&document, &Document::sceneReplaced, this, [this] {
        tracker_ = {};
        ++scenes_;
        throttle_->request();
    });
    connect(&document, &Document::frameChanged, throttle_, &Throttle::request);
}

MoleculesPanel::Census MoleculesPanel::takeCensus(const Frame& frame, CreatureTracker tracker) {
    const State& state = frame.scene.state;
    const bool byKind = hasTrueMolecules(frame.scene.setup, state);
    const std::vector<Bond> bonds =
        byKind ? withLinks(state, frame.pictureData.bonds) : std::vector<Bond>();
    const Molecules clusters =
        byKind ? Molecules(state.size(), bonds) : clustersOf(frame.scene.setup, state);
    const std::vector<MoleculeKind> kinds =
        byKind ? moleculeKinds(state, bonds) : eachCluster(clusters);
    tracker.watch(frame.scene.setup, state, clusters);
    Census census{frame.scene.setup.law, {}, kinds.size(), 0, byKind};
    for (const MoleculeKind& kind : kinds) {
        census.molecules += kind.count();
        if (census.rows.size() < mostKindsShown) {
            const AtomIds one = idsOf(state, std::span(kind.members).first(kind.size));
            census.rows.push_back({kind.signature, kind.size, kind.count(),
                                   idsOf(state, kind.members), one,
                                   makeStamp(frame.scene, one, {})});
            census.rows.back().formula =
                qt(sumFormula(frame.scene.setup, state, std::span(kind.members).first(kind.size)));
            const auto creature = std::ranges::find(tracker.creatures(), one, &Creature::atoms);
            if (kind.count() == 1 && creature != tracker.creatures().end()) {
                Row& row = census.rows.back();
                row.life = lifeOf(*creature, state.step);
                // So that it stays the chosen one while its atoms change.
                row.signature = byKind ? row.signature : ~creature->number;
            }
        }
    }
    census.tracker = std::move(tracker);
    return census;
}

QString MoleculesPanel::lifeOf(const Creature& creature, int64_t step) {
    const QString age = countText(step - creature.since);
    return tr("Age %1, speed %2\nSplits %3, merges %4")
        .arg(creature.wasFound ? "≥ " + age : age, numberText(length(creature.velocity), 2),
             countText(creature.splits), countText(creature.merges));
}

void MoleculesPanel::recount() {
    if (background_.isBusy()) {
        return;
    }
    counted_ = document_.sharedFrame();
    background_.start(
        [this, frame = document_.sharedFrame(), tracker = tracker_, scenes = scenes_] {
            return [this, scenes, census = takeCensus(*frame, tracker)] {
                if (scenes == scenes_) {
                    tracker_ = census.tracker;
                    display(census);
                }
                if (counted_.lock() != document_.sharedFrame()) {
                    throttle_->request();
                }
            };
        },
        [this](const QString& message) { summary_->setText(message); });
}

void MoleculesPanel::display(const Census& census) {
    const Setup& setup = document_.setup();
    if (census.law != setup.law) {
        return;
    }
    const uint64_t current = currentRow() ? currentRow()->signature : 0;
    rows_ = census.rows;
    while (list_->count() > std::ssize(rows_)) {
        delete list_->takeItem(list_->count() - 1);
    }
    int currentIndex = -1;
    for (int i = 0; i < std::ssize(rows_); ++i) {
        const Row& row = rows_[static_cast<size_t>(i)];
        if (i == list_->count()) {
            list_->addItem(QString());
        }
        QIcon icon(QPixmap::fromImage(thumbnail(
            setup, row.picture, qRound(pictureSize * devicePixelRatio()), isDark(palette()))));
        list_->item(i)->setIcon(icon);
        const QString atoms = tr("%Ln atom(s)", nullptr, static_cast<int>(row.size));
        list_->item(i)->setText(
            census.byKind
                ? QString("%1 × %2").arg(countText(static_cast<qlonglong>(row.count)), atoms)
                : atoms);
        // The many species of a cluster would make a formula that nobody reads.
        constexpr qsizetype longestRead = 8;
        const bool readable = census.byKind || row.life.isEmpty() ||
                              (row.formula.size() <= longestRead && row.picture.species.size() > 1);
        QStringList lines{list_->item(i)->text(), readable ? row.formula : QString(), row.life};
        lines.removeAll(QString());
        list_->item(i)->setText(lines.join('\n'));
        list_->item(i)->setToolTip(plainTip(row.formula));
        currentIndex = row.signature == current ? i : currentIndex;
    }
    list_->setAutoScroll(false); // The list must not jump about as the counts change.
    list_->setCurrentRow(currentIndex);
    list_->setAutoScroll(true);
    if (!census.byKind) {
        summary_->setText(tr("%Ln cluster(s)", nullptr, static_cast<int>(census.molecules)));
    } else if (rows_.empty()) {
        summary_->setText(tr("No atoms are bonded yet."));
    } else {
        summary_->setText(
            tr("%1 of %Ln kind(s)", nullptr, static_cast<int>(census.kinds))
                .arg(tr("%Ln molecule(s)", nullptr, static_cast<int>(census.molecules))));
    }
}

const MoleculesPanel::Row* MoleculesPanel::currentRow() const {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(rows_) ? &rows_[static_cast<size_t>(row)] : nullptr;
}

} // namespace atomarium
