#include "ui/evolve/atlas_dialog.h"

#include "engine/editing/shelf_edits.h"
#include "engine/experiments/trial.h"
#include "engine/scene/box.h"
#include "ui/evolve/adoption.h"
#include "ui/evolve/world_grid.h"
#include "ui/rules/dice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QFormLayout>
#include <QScreen>

namespace atomarium {
namespace {

constexpr size_t mostAtomsInAnAtlasTile = 1000;
constexpr double nearnessOfMoreLikeThis = 0.1;
/// Relatives differ less than strangers, so fewer trials find their range.
constexpr size_t trialsForEachRelative = 4;

} // namespace

AtlasDialog::AtlasDialog(Document& document, QWidget* parent)
    : JobDialog(tr("Atlas"), parent), document_(document),
      scene_{document.setup(), document.state()}, grid_(new WorldGrid({56, 44})) {
    document.pause();
    back_ = addButton("atlas-back", tr("Bac&k"), [this] { goBack(); });
    back_->setToolTip(tr("Back to the map before"));
    more_ = addButton("more-like-this", tr("&More Like This"),
                      [this] { searchLike(adoptedPlace().value()); });
    more_->setToolTip(tr("Searches among the close relatives of the framed world"));
    arrange(makePlan(), grid_, tr("Search &Again"));
    connect(grid_, &WorldGrid::failed, this,
            [this](const QString& message) { showStatus(message, /*failed=*/true); });
    connect(&document, &Document::sceneReplaced, this, &QWidget::close);
    resize(QSize(1120, 760).boundedTo(screen()->availableSize() * 0.9));
    search({});
}

QWidget* AtlasDialog::makePlan() {
    auto* plan = new QWidget;
    auto* form = new QFormLayout(plan);
    const Atlas::Plan usual;
    count_ = addCountRow(*form, "worlds", tr("&Worlds"), {2, 64}, static_cast<int>(usual.count));
    trials_ = addCountRow(*form, "trials", tr("&Trials"), {2, mostTrialsInAnAtlas},
                          static_cast<int>(usual.trials));
    steps_ = addCountRow(*form, "steps", tr("Steps &for each"), {10, 1'000'000},
                         static_cast<int>(usual.steps));
    seed_ = addCountRow(*form, "seed", tr("See&d"), {0, 1'000'000}, static_cast<int>(freshSeed()));
    scatter_->setObjectName("scatter");
    scatter_->setText(tr("S&catter the atoms first"));
    scatter_->setToolTip(
        plainTip(tr("Each trial, and each world that you adopt, starts from evenly "
                    "scattered atoms and not from where they are now.")));
    // Otherwise an adopted world starts from the clumps of the last, and is not like its picture.
    // Only an open world that has not run may owe much to how its atoms lie.
    scatter_->setChecked(canBeScattered(scene_) &&
                         (scene_.state.step > 0 || !Box(scene_.setup.box).open()));
    scatter_->setEnabled(canBeScattered(scene_));
    form->addRow(scatter_);
    QLabel* help = quietLabel(tr(
        "The atlas tries many rules, and keeps those that behave most unlike each other. Similar "
        "worlds lie side by side.\n\nClick a world to give the scene its rules. Double click to "
        "close the atlas too. The + in its corner asks for more like it."));
    form->addRow(help);
    // Or the help would take room from the map.
    plan->setMaximumWidth(std::max(form->minimumSize().width(), 13 * fontMetrics().height()));
    return plan;
}

void AtlasDialog::start() {
    commitTyping(this);
    const Map& last = maps_.back();
    const bool isSamePlan =
        !last.plan.near && last.tally.tried == last.plan.trials &&
        std::cmp_equal(last.plan.count, count_->value()) &&
        std::cmp_equal(last.plan.trials, trials_->value()) && last.plan.steps == steps_->value() &&
        last.scatters == scatter_->isChecked() && std::cmp_equal(last.seed, seed_->value());
    if (isSamePlan) { // It would only give the same atlas again.
        seed_->setValue(static_cast<int>(freshSeed()));
    }
    search({});
}

void AtlasDialog::search(const std::optional<Setup>& like) {
    Map map{.plan = {.count = static_cast<size_t>(count_->value()),
                     .trials = static_cast<size_t>(trials_->value()),
                     .steps = steps_->value(),
                     .hardware = document_.spareHardware()},
            .seed = static_cast<uint32_t>(seed_->value()),
            .scatters = scatter_->isChecked()};
    if (like) {
        map.plan.near = nearnessOfMoreLikeThis;
        map.plan.trials = std::min(map.plan.trials, trialsForEachRelative * map.plan.count);
    }
    maps_.push_back(map);
    grid_->setSparing(true);
    run([this, like, map, scene = scene_](const std::stop_token& stop) mutable -> Background::Then {
        scene.setup.general.set("seed", static_cast<double>(map.seed));
        Scene trial = map.scatters ? scatteredTrialScene(scene, mostAtomsInAnAtlasTile)
                                   : trialScene(scene, mostAtomsInAnAtlasTile);
        if (like) {
            recallRules(trial.setup, *like);
        }
        Atlas atlas(trial, map.plan);
        const auto judged = [&] {
            post([this, worlds = atlas.worlds(), tally = atlas.tally()] {
                maps_.back().worlds = worlds;
                maps_.back().tally = tally;
                showMap();
            });
        };
        atlas.search(stop, judged, [&](double share) {
            post([this, share] {
                const Map& shown = maps_.back();
                showProgress(tr("%1 of %2 trials done")
                                 .arg(countText(static_cast<qlonglong>(shown.tally.tried)),
                                      countText(static_cast<qlonglong>(shown.plan.trials))),
                             share);
            });
        });
        return [this] { finish(); };
    });
    makeTiles();
}

void AtlasDialog::searchLike(size_t place) {
    nextLike_ = maps_.back().worlds[place].scene.setup;
    if (isRunning()) {
        reject(); // It stops the search.
    } else {
        // Later, since the button that asks is about to go with its tile.
        QMetaObject::invokeMethod(this, &AtlasDialog::finish, Qt::QueuedConnection);
    }
}

void AtlasDialog::finish() {
    if (nextLike_) {
        search(std::exchange(nextLike_, std::nullopt));
        return;
    }
    if (isRunning()) {
        return;
    }
    grid_->setSparing(false);
    showMap();
    const Map& map = maps_.back();
    const auto count = [](size_t number) { return countText(static_cast<qlonglong>(number)); };
    QString text = tr("Trials: %1 of %2. Dead: %3. Blown up: %4.")
                       .arg(count(map.tally.tried), count(map.plan.trials), count(map.tally.dead),
                            count(map.tally.blownUp));
    if (map.tally.tried == map.plan.trials && map.worlds.size() < map.plan.count) {
        text += ' ' + tr("Too few were alive and different to fill the map. Try more trials or "
                         "more atoms, or unlock a species.");
    }
    showStatus(text);
}

void AtlasDialog::goBack() {
    maps_.pop_back();
    seed_->setValue(static_cast<int>(maps_.back().seed));
    makeTiles();
    finish();
}

void AtlasDialog::makeTiles() {
    const size_t count = maps_.back().plan.count;
    grid_->setPlaces(count, columnsOfAtlas(count));
    for (size_t place = 0; place < count; ++place) {
        WorldTile* tile = grid_->tiles()[place];
        connect(tile, &WorldTile::clicked, this, [this, place] { adopt(place); });
        connect(tile, &WorldTile::doubleClicked, this, &QDialog::accept);
        QToolButton* more =
            iconButton("more", "plus", tr("More like this"), [this, place] { searchLike(place); });
        more->setAutoFillBackground(true);
        more->setIconSize({12, 12});
        more->setFixedSize(20, 20);
        auto* corner = new QGridLayout(tile);
        corner->setContentsMargins(3, 3, 3, 3);
        corner->addWidget(more, 0, 0, Qt::AlignRight | Qt::AlignBottom);
    }
    showMap();
}

void AtlasDialog::showMap() {
    const Map& map = maps_.back();
    std::vector<WorldGrid::World> worlds;
    worlds.reserve(map.worlds.size());
    for (const Atlas::World& world : map.worlds) {
        // By its trial, since its place changes as the map fills in.
        grid_->tiles()[worlds.size()]->setText(QString::number(world.trial + 1));
        worlds.push_back({world.trial, world.scene});
    }
    grid_->showWorlds(worlds);
    for (size_t place = 0; place < grid_->tiles().size(); ++place) {
        WorldTile* tile = grid_->tiles()[place];
        tile->setChecked(place == adoptedPlace());
        tile->findChild<QToolButton*>()->setVisible(place < worlds.size());
    }
    more_->setEnabled(adoptedPlace().has_value());
    back_->setEnabled(maps_.size() > 1 && !isRunning());
}

void AtlasDialog::adopt(size_t place) {
    Map& map = maps_.back();
    const Atlas::World& world = map.worlds[place];
    map.adopted = world.trial;
    adoptAndRun(document_,
                {tr("Adopt world %1 of the atlas").arg(world.trial + 1),
                 tr("World %1").arg(world.trial + 1), map.scatters},
                world.scene.setup);
    showMap();
}

std::optional<size_t> AtlasDialog::adoptedPlace() const {
    const Map& map = maps_.back();
    const auto found =
        std::ranges::find(map.worlds, map.adopted.value_or(SIZE_MAX), &Atlas::World::trial);
    return found == map.worlds.end() ? std::nullopt
                                     : std::optional<size_t>(found - map.worlds.begin());
}

} // namespace atomarium
