#include "ui/evolve/by_eye_dialog.h"

#include "engine/experiments/evolution.h"
#include "engine/experiments/trial.h"
#include "engine/scene/genes.h"
#include "engine/support/random.h"
#include "ui/evolve/adoption.h"
#include "ui/evolve/world_grid.h"
#include "ui/rules/dice.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QScreen>

namespace atomarium {

namespace {

constexpr int tilesAcross = 3;
constexpr size_t tileCount = size_t{tilesAcross} * tilesAcross;
constexpr size_t mostAtomsInATile = 1500;

} // namespace

ByEyeDialog::ByEyeDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), trial_(trialScene(document.scene(), mostAtomsInATile)),
      grid_(new WorldGrid({160, 100})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Evolve by Eye"));
    document.pause();
    grid_->setPlaces(tileCount, tilesAcross);
    for (size_t i = 0; i < tileCount; ++i) {
        WorldTile* tile = grid_->tiles()[i];
        tile->setShortcut(Qt::Key_1 + static_cast<int>(i));
        tile->setMark("♥");
        connect(tile, &WorldTile::doubleClicked, this, [this, i] { adopt(i); });
        connect(tile, &WorldTile::toggled, this, &ByEyeDialog::enableButtons);
    }
    connect(grid_, &WorldGrid::failed, generation_, &QLabel::setText);
    auto* column = new QVBoxLayout(this);
    column->addWidget(quietLabel(
        tr("Click the ones that you like, or press their numbers, and breed them. Favourites come "
           "first in the next generation. Double click one to adopt it.")));
    column->addWidget(grid_, 1);
    column->addLayout(makeControls());
    resize(QSize(1100, 800).boundedTo(screen()->availableSize() * 0.9));

    breed({trial_.setup});
}

QLayout* ByEyeDialog::makeControls() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* id, const QString& text,
                               const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    back_ = addButton("generation-back", tr("Bac&k"), [this] {
        generations_.pop_back();
        showGeneration();
    });
    back_->setToolTip(tr("Back to the generation before"));
    row->addWidget(generation_, 1);
    auto* mutationName = new QLabel(tr("&Mutation"));
    mutationName->setBuddy(mutation_);
    mutation_->setRange(1, 50);
    mutation_->setValue(15);
    mutation_->setFixedWidth(120);
    row->addWidget(mutationName);
    row->addWidget(mutation_);
    addButton("strangers", tr("&Roll the Rest"), [this] {
        rollStrangers();
    })->setToolTip(tr("Keeps the favourites, and gives the others random rules"));
    breed_ = addButton("breed", tr("&Breed"), [this] {
        std::vector<Setup> parents;
        for (const size_t i : picked()) {
            parents.push_back(generations_.back().rules[i]);
        }
        breed(parents);
    });
    breed_->setDefault(true);
    row->addSpacing(16);
    adopt_ = addButton("adopt", tr("&Adopt"), [this] { adopt(picked().front()); });
    adopt_->setToolTip(tr("Gives the scene the rules of the one favourite"));
    addButton("close", tr("Close"), [this] { reject(); });
    return row;
}

std::vector<size_t> ByEyeDialog::picked() const {
    std::vector<size_t> indices;
    for (size_t i = 0; i < tileCount; ++i) {
        if (grid_->tiles()[i]->isChecked()) {
            indices.push_back(i);
        }
    }
    return indices;
}

void ByEyeDialog::breed(const std::vector<Setup>& parents) {
    if (!generations_.empty()) {
        generations_.back().picked = picked();
    }
    RandomSequence draws(Random(freshSeed(), Stream::Breeding, 0));
    // However many favourites there are, most places go to children.
    Generation next{
        {parents.begin(), parents.begin() + std::min<ptrdiff_t>(std::ssize(parents), tilesAcross)}};
    for (size_t child = 0; next.rules.size() < tileCount; ++child) {
        const Setup& other = parents[draws.below(parents.size())];
        next.rules.push_back(
            bred(parents[child % parents.size()], other, mutation_->value() / 100.0, draws));
    }
    generations_.push_back(std::move(next));
    showGeneration();
}

void ByEyeDialog::rollStrangers() {
    generations_.back().picked = picked();
    Generation next = generations_.back();
    for (size_t i = 0; i < tileCount; ++i) {
        if (!grid_->tiles()[i]->isChecked()) {
            rollRules(next.rules[i], freshSeed());
        }
    }
    generations_.push_back(std::move(next));
    showGeneration();
}

void ByEyeDialog::showGeneration() {
    const Generation& shown = generations_.back();
    std::vector<WorldGrid::World> worlds;
    worlds.reserve(tileCount);
    for (size_t i = 0; i < tileCount; ++i) {
        worlds.push_back({++worldsShown_, {shown.rules[i], trial_.state}});
        grid_->tiles()[i]->setChecked(std::ranges::count(shown.picked, i) > 0);
    }
    grid_->showWorlds(worlds);
    generation_->setText(tr("Generation %1").arg(generations_.size()));
    enableButtons();
}

void ByEyeDialog::enableButtons() {
    back_->setEnabled(generations_.size() > 1);
    breed_->setEnabled(!picked().empty());
    adopt_->setEnabled(picked().size() == 1);
}

void ByEyeDialog::adopt(size_t index) {
    adoptAndRun(document_, {tr("Adopt bred rules"), tr("Bred by eye")},
                generations_.back().rules[index]);
    accept();
}

} // namespace atomarium
