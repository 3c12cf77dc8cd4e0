#include "ui/evolve/shelf_panel.h"

#include "engine/editing/shelf_edits.h"
#include "engine/experiments/planned_run.h"
#include "engine/experiments/trial.h"
#include "engine/support/errors.h"
#include "ui/evolve/shelf_tiles.h"
#include "ui/render/scene/portrait.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"
#include "ui/widgets/value_slider.h"

#include <QGridLayout>

namespace atomarium {
namespace {

constexpr size_t mostAtomsInAShelfPicture = 700;
constexpr double secondsBeforeAShelfPicture = 6;

/// Null if the rules do not fit the scene, or blow up.
QImage shelfPicture(Scene trial, const Setup& rules, QSize size, const std::stop_token& stop) {
    try {
        for (Settings& species : trial.setup.species) {
            if (species.has("locked")) {
                species.set("locked", false);
            }
        }
        recallRules(trial.setup, rules);
        const auto steps = static_cast<int64_t>(secondsBeforeAShelfPicture * rules.law->pace);
        PlannedRun run(trial, steps, {}, stop);
        run.advanceTo(steps);
        return Portrait().draw({trial.setup, run.simulation().state()},
                               pictureDataOf(run.simulation()), size);
    } catch (const Error&) {
        return {};
    }
}

} // namespace

ShelfPanel::ShelfPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), tiles_(new ShelfTiles), summary_(quietLabel()),
      share_(new ValueSlider(fraction, false)),
      throttle_(new Throttle(this, 100, [this] { refresh(); })), gesture_(document) {
    tiles_->setObjectName("shelf");
    describeControl(tiles_, tr("Shelf of rules"),
                    tr("Click a picture to recall its rules, or its star to keep it for good. F2 "
                       "renames it."));
    connect(tiles_, &ShelfTiles::chosen, this, &ShelfPanel::recall);
    connect(tiles_, &ShelfTiles::starClicked, this, &ShelfPanel::toggleStar);
    connect(tiles_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        editEntry(tiles_->row(item), tr("Rename on the shelf"),
                  [name = item->text().simplified().toStdString()](Scene& scene, size_t index) {
                      scene.setup.shelf[index].name = name;
                  });
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeButtons());
    column->addWidget(tiles_, 1);
    column->addLayout(makeMorph());
    connect(&document, &Document::setupChanged, this, &ShelfPanel::followSetup);
    connect(&document, &Document::sceneReplaced, this, [this] {
        forgetPictures();
        stocked_ = !document_.setup().shelf.empty();
        throttle_->request();
    });
    throttle_->request();
}

void ShelfPanel::keepPresentRules(Document& document) {
    document.edit(tr("Keep the rules on the shelf"), [](Edit& edit) {
        Setup& setup = edit.scene.setup;
        int number = 1;
        const auto name = [&] { return tr("Kept %1").arg(number).toStdString(); };
        while (std::ranges::count(setup.shelf, name(), &ShelvedRules::name) > 0) {
            ++number;
        }
        if (ShelvedRules* entry = shelveRules(setup, name())) {
            entry->starred = true;
        } else {
            edit.remark = tr("The shelf is full of starred rules. Take some off first.");
        }
    });
}

QLayout* ShelfPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 2, 2);
    row->addWidget(summary_, 1);
    row->addWidget(iconButton("shelf-keep", "plus", tr("Keep the present rules on the shelf"),
                              [this] { keepPresentRules(document_); }));
    star_ = iconButton("shelf-star", "star", tr("Give the chosen rules a star, or take it away"),
                       [this] { toggleStar(tiles_->currentRow()); });
    remove_ =
        iconButton("shelf-remove", "delete", tr("Take the chosen rules off the shelf"), [this] {
            editEntry(tiles_->currentRow(), tr("Take off the shelf"),
                      [](Scene& scene, size_t index) {
                          scene.setup.shelf.erase(scene.setup.shelf.begin() +
                                                  static_cast<ptrdiff_t>(index));
                      });
        });
    for (QToolButton* button : {star_, remove_}) {
        button->setEnabled(false);
        connect(tiles_, &QListWidget::currentRowChanged, button,
                [button](int current) { button->setEnabled(current >= 0); });
        row->addWidget(button);
    }
    return row;
}

QLayout* ShelfPanel::makeMorph() {
    fromBox_->setObjectName("morph-from");
    toBox_->setObjectName("morph-to");
    share_->setObjectName("morph");
    describeControl(fromBox_, tr("Morph from"));
    describeControl(toBox_, tr("Morph into"));
    describeControl(share_, tr("Morph"),
                    tr("Glides from the rules on the left to those on the right."));
    for (const auto& [box, end] : {std::pair(fromBox_, &from_), std::pair(toBox_, &to_)}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        ignoreWheel(box);
        connect(box, &QComboBox::activated, this, [this, chosen = end](int row) {
            *chosen = shown_[static_cast<size_t>(row)].rules;
            showMorph();
        });
    }
    connect(share_, &ValueSlider::moved, this, &ShelfPanel::morph);
    connect(share_, &QSlider::sliderPressed, this, [this] { gesture_.begin(); });
    connect(share_, &QSlider::sliderReleased, this, [this] { gesture_.finish(); });
    connect(share_, &ValueSlider::cancelled, this, [this] { gesture_.cancel(); });
    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->addWidget(new QLabel(tr("Morph")), 0, 0, 2, 1);
    grid->addWidget(fromBox_, 0, 1);
    grid->addWidget(toBox_, 0, 2);
    grid->addWidget(share_, 1, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    return grid;
}

void ShelfPanel::followSetup() {
    if (!document_.setup().shelf.empty() && !std::exchange(stocked_, true)) {
        emit stocked();
    }
    throttle_->request();
}

void ShelfPanel::refresh() {
    const Setup& setup = document_.setup();
    std::vector<Value> look{setup.law->name};
    for (const Settings& species : setup.species) {
        look.push_back(species.value("color"));
    }
    for (const std::string& key : setup.look.keys()) {
        look.push_back(setup.look.value(key));
    }
    if (std::exchange(picturesLook_, look) != look) {
        forgetPictures();
    }
    const int currentRow = tiles_->currentRow();
    Rules current = currentRow >= 0 ? shown_[static_cast<size_t>(currentRow)].rules : nullptr;
    const auto isShown = [this](const Rules& rules) {
        return std::ranges::count(shown_, rules, &ShelvedRules::rules) > 0;
    };
    const bool hasNews = !setup.shelf.empty() && !isShown(setup.shelf.back().rules);
    shown_.assign(setup.shelf.rbegin(), setup.shelf.rend());
    std::erase_if(pictures_, [&](const auto& entry) { return !isShown(entry.first); });
    if (hasNews || !isShown(from_) || !isShown(to_)) {
        to_ = shown_.empty() ? nullptr : shown_.front().rules;
        from_ = shown_.size() > 1 ? shown_[1].rules : to_;
        const auto inUse =
            std::ranges::find_if(shown_, std::bind_front(hasRulesOf, std::cref(setup)));
        from_ = inUse != shown_.end() && inUse->rules != to_ ? inUse->rules : from_;
    }
    current = hasNews ? to_ : current;
    {
        const QSignalBlocker quiet(tiles_);
        while (tiles_->count() > std::ssize(shown_)) {
            delete tiles_->takeItem(tiles_->count() - 1);
        }
        for (int row = 0; const ShelvedRules& entry : shown_) {
            QListWidgetItem* item =
                row < tiles_->count() ? tiles_->item(row) : new QListWidgetItem(tiles_);
            const auto picture = pictures_.find(entry.rules);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(qt(entry.name));
            item->setData(Qt::DecorationRole,
                          picture == pictures_.end() ? QPixmap() : picture->second);
            item->setData(ShelfTiles::Starred, entry.starred);
            item->setData(ShelfTiles::InUse, hasRulesOf(setup, entry));
            item->setData(Qt::AccessibleDescriptionRole, entry.starred ? tr("Starred") : QString());
            ++row;
        }
    }
    const auto place = std::ranges::find(shown_, current, &ShelvedRules::rules);
    tiles_->setCurrentRow(place == shown_.end() ? -1 : static_cast<int>(place - shown_.begin()));
    star_->setEnabled(place != shown_.end());
    remove_->setEnabled(place != shown_.end());
    summary_->setText(shown_.empty() ? tr("Each roll lands here.") : tr("Click to recall"));
    fillEnd(*fromBox_, from_);
    fillEnd(*toBox_, to_);
    showMorph();
    drawNextPicture();
}

void ShelfPanel::fillEnd(QComboBox& end, const Rules& chosen) {
    end.clear();
    for (const ShelvedRules& entry : shown_) {
        const auto picture = pictures_.find(entry.rules);
        end.addItem(picture == pictures_.end() ? QIcon() : QIcon(picture->second), qt(entry.name));
        if (entry.rules == chosen) {
            end.setCurrentIndex(end.count() - 1);
        }
    }
    end.view()->setIconSize(ShelfTiles::pictureSize / 2);
    end.view()->setMinimumWidth(end.view()->sizeHintForColumn(0) + 24);
    end.setEnabled(shown_.size() > 1);
}

void ShelfPanel::showMorph() {
    share_->setEnabled(from_ != to_);
    if (from_ != to_ && hasRulesOf(document_.setup(), {.rules = from_})) {
        share_->display(0);
    } else if (from_ != to_ && hasRulesOf(document_.setup(), {.rules = to_})) {
        share_->display(1);
    }
}

void ShelfPanel::drawNextPicture() {
    const auto due = std::ranges::find_if(
        shown_, [this](const ShelvedRules& entry) { return !pictures_.contains(entry.rules); });
    if (due == shown_.end() || background_.isBusy()) {
        return;
    }
    const auto keep = [this, rules = due->rules, stop = stop_.get_token()](
                          const QImage& image, const std::optional<Scene>& trial) {
        if (!stop.stop_requested()) {
            pictures_[rules] = QPixmap::fromImage(image);
            trial_ = trial;
        }
        throttle_->request();
    };
    background_.start(
        [keep, rules = due->rules, known = trial_,
         scene = Scene{document_.setup(), document_.state()},
         size = ShelfTiles::pictureSize * devicePixelRatio(),
         stop = stop_.get_token()]() -> Background::Then {
            const Scene trial =
                known ? *known : scatteredTrialScene(scene, mostAtomsInAShelfPicture);
            return [keep, trial, image = shelfPicture(trial, *rules, size, stop)] {
                keep(image, trial);
            };
        },
        [keep](const QString& /*message*/) { keep({}, {}); });
}

void ShelfPanel::forgetPictures() {
    std::exchange(stop_, {}).request_stop();
    pictures_.clear();
    trial_.reset();
}

void ShelfPanel::editEntry(int row, const QString& label,
                           const std::function<void(Scene&, size_t)>& change) {
    document_.edit(label, [change, rules = shown_[static_cast<size_t>(row)].rules](Edit& edit) {
        const auto& shelf = edit.scene.setup.shelf;
        if (const auto found = std::ranges::find(shelf, rules, &ShelvedRules::rules);
            found != shelf.end()) {
            change(edit.scene, static_cast<size_t>(found - shelf.begin()));
        }
    });
}

void ShelfPanel::recall(int row) {
    const ShelvedRules& entry = shown_[static_cast<size_t>(row)];
    // The morph then lies between the two that were looked at last.
    if (entry.rules != to_) {
        from_ = std::exchange(to_, entry.rules);
        throttle_->request();
    }
    editEntry(row, tr("Recall %1").arg(qt(shown_[static_cast<size_t>(row)].name)),
              [](Scene& scene, size_t index) {
                  recallPlaceOnShelf(scene.setup, static_cast<double>(index));
                  prepareForNewRules(scene, scene.setup.seed());
              });
}

void ShelfPanel::toggleStar(int row) {
    const ShelvedRules& entry = shown_[static_cast<size_t>(row)];
    editEntry(row, (entry.starred ? tr("Take the star off %1") : tr("Star %1")).arg(qt(entry.name)),
              [](Scene& scene, size_t index) {
                  bool& starred = scene.setup.shelf[index].starred;
                  starred = !starred;
              });
}

void ShelfPanel::morph(double share) {
    if (!share_->isSliderDown()) {
        gesture_.prolong();
    }
    gesture_.update(tr("Morph %1 into %2").arg(fromBox_->currentText(), toBox_->currentText()),
                    [from = from_, to = to_, share](Edit& edit) {
                        morphRules(edit.scene.setup, *from, *to, share);
                    });
}

} // namespace atomarium
