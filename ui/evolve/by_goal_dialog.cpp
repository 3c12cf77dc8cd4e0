#include "ui/evolve/by_goal_dialog.h"

#include "engine/experiments/trial.h"
#include "engine/measure/measurements.h"
#include "ui/evolve/adoption.h"
#include "ui/evolve/world_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QFormLayout>

namespace atomarium {

namespace {

constexpr size_t mostAtomsInATrial = 5000;
constexpr size_t fittestShown = 4;

enum AimOfGoal : uint8_t { Highest, Lowest, NearestTo };

Plot emptyFitnessPlot() {
    return {ByGoalDialog::tr("Generation"),
            ByGoalDialog::tr("Fitness"),
            {{ByGoalDialog::tr("Best"), "#e69f00", Plot::Series::Style::Marks},
             {ByGoalDialog::tr("Mean"), "#3d9be0", Plot::Series::Style::Marks}},
            true};
}

} // namespace

ByGoalDialog::ByGoalDialog(Document& document, QWidget* parent)
    : JobDialog(tr("Evolve toward a Goal"), parent), document_(document),
      grid_(new WorldGrid({110, 110})) {
    document.pause();
    adopt_ = addButton("adopt", tr("&Adopt"), [this] { adopt(); });
    adopt_->setToolTip(tr("Gives the scene the rules of the framed world"));
    adopt_->setEnabled(false);
    arrange(makePlan(), makeResults(), tr("&Start"));
    showStatus(tr("Every candidate is judged from the scene's atoms, and from other starts like "
                  "them. Locked species keep their rules."));
    resize(940, 520);
}

QWidget* ByGoalDialog::makePlan() {
    auto* plan = new QWidget;
    auto* form = new QFormLayout(plan);
    goal_->setObjectName("goal");
    for (const Goal& goal : allGoals()) {
        goal_->addItem(qt(goal.label));
    }
    goal_->addItem(tr("A measurement"));
    measurement_->setObjectName("measurement");
    for (const Quantity& quantity : allQuantities()) {
        if (quantity.takes != Quantity::Takes::Group && quantity.key != "time") {
            measurement_->addItem(qt(labelOf(quantity, document_.setup())), qt(quantity.key));
        }
    }
    measurement_->setCurrentIndex(measurement_->findData("psi6"));
    aim_->setObjectName("aim");
    aim_->addItems({tr("As high as can be"), tr("As low as can be"), tr("Near a value")});
    target_ = new NumberField;
    target_->setObjectName("target");
    target_->setValue(0);
    connect(target_, &NumberField::typed, target_, &NumberField::setValue);
    connect(target_, &NumberField::stepped, target_, &NumberField::setValue);
    QLabel* help = quietLabel();
    help->setAlignment(Qt::AlignTop);
    help->setMinimumHeight(3 * help->fontMetrics().height());
    form->addRow(tr("&Goal"), goal_);
    form->addRow(tr("&Measure"), measurement_);
    form->addRow(tr("A&im"), aim_);
    form->addRow(tr("&Value"), target_);
    form->addRow(help);
    const auto followGoal = [this, form, help] {
        const bool measures = goal_->currentIndex() == std::ssize(allGoals());
        form->setRowVisible(measurement_, measures);
        form->setRowVisible(aim_, measures);
        form->setRowVisible(target_, measures && aim_->currentIndex() == NearestTo);
        help->setText(qt(chosenGoal().help));
    };
    for (QComboBox* box : {goal_, measurement_, aim_}) {
        connect(box, &QComboBox::currentIndexChanged, this, followGoal);
    }
    followGoal();
    generations_ = addCountRow(*form, "generations", tr("G&enerations"), {1, 1'000'000}, 12);
    population_ = addCountRow(*form, "population", tr("&Population"), {2, 10'000}, 16);
    steps_ = addCountRow(*form, "steps", tr("Steps &for each"), {1, 1'000'000}, 600);
    starts_ = addCountRow(*form, "starts", tr("S&tarts for each"), {1, mostStarts}, usualStarts);
    starts_->setToolTip(tr("Rules that do well from several starts do not owe it to luck."));
    seed_ = addCountRow(*form, "seed", tr("See&d"), {0, 1'000'000}, 1);
    return plan;
}

QWidget* ByGoalDialog::makeResults() {
    chart_->setPlot(emptyFitnessPlot());
    chart_->setMinimumSize(380, 200);
    connect(grid_, &WorldGrid::failed, this,
            [this](const QString& message) { showStatus(message, /*failed=*/true); });
    grid_->setPlaces(fittestShown, fittestShown);
    for (size_t i = 0; i < fittestShown; ++i) {
        WorldTile* tile = grid_->tiles()[i];
        connect(tile, &WorldTile::clicked, this, [this, i] { pick(fittest_[i].number); });
        connect(tile, &WorldTile::doubleClicked, this, &ByGoalDialog::adopt);
    }
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->addWidget(chart_, 3);
    column->addWidget(quietLabel(tr("The fittest so far, each with its fitness")));
    column->addWidget(grid_, 2);
    return results;
}

Goal ByGoalDialog::chosenGoal() const {
    if (goal_->currentIndex() < std::ssize(allGoals())) {
        return allGoals()[static_cast<size_t>(goal_->currentIndex())];
    }
    const std::string key = measurement_->currentData().toString().toStdString();
    return goalFrom(aim_->currentIndex() == NearestTo
                        ? key + '=' + exactText(target_->value().value_or(0))
                        : (aim_->currentIndex() == Lowest ? "min:" : "max:") + key,
                    document_.setup());
}

void ByGoalDialog::start() {
    commitTyping(this);
    Scene scene = document_.scene();
    scene.setup.general.set("seed", static_cast<double>(seed_->value()));
    const Goal goal = chosenGoal();
    goalLabel_ = qt(goal.label);
    fittest_.clear();
    grid_->showWorlds({});
    grid_->setSparing(true);
    pick(0);
    chart_->setPlot(emptyFitnessPlot());
    run([this, scene, goal, generations = generations_->value(),
         plan = Evolution::Plan{nullptr, static_cast<size_t>(population_->value()), steps_->value(),
                                document_.spareHardware(), static_cast<size_t>(starts_->value())}](
            const std::stop_token& stop) mutable -> Background::Then {
        plan.goal = &goal;
        Evolution evolution(trialScene(scene, mostAtomsInATrial), plan);
        const auto report = [&](double share) {
            post([this, share, generations, done = evolution.generations()] {
                showProgress(tr("Generation %1 of %2").arg(done + 1).arg(generations),
                             (done + share) / generations);
            });
        };
        while (evolution.generations() < generations && evolution.advance(stop, report)) {
            const auto fittest =
                std::span(evolution.population()).first(std::min(plan.population, fittestShown));
            post([this, number = evolution.generations(), mean = evolution.meanFitness(),
                  shown = std::vector(fittest.begin(), fittest.end())] {
                showGeneration(number, mean, shown);
            });
        }
        return [this, finished = evolution.generations() == generations] {
            grid_->setSparing(false);
            showStatus(finished ? tr("Done. Pick a world, and adopt it.") : tr("Stopped."));
        };
    });
}

void ByGoalDialog::showGeneration(int number, double mean,
                                  const std::vector<Evolution::Candidate>& fittest) {
    if (const double best = fittest.front().fitness.value(); isDefined(best)) {
        Plot plot = chart_->plot();
        plot.series[0].points.push_back({static_cast<double>(number), best});
        plot.series[1].points.push_back({static_cast<double>(number), mean});
        chart_->setPlot(std::move(plot));
    }
    fittest_ = fittest;
    std::vector<WorldGrid::World> worlds;
    worlds.reserve(fittest.size());
    for (const Evolution::Candidate& candidate : fittest) {
        grid_->tiles()[worlds.size()]->setText(numberText(candidate.fitness.value(), 3));
        worlds.push_back({candidate.number, {candidate.setup, candidate.verdict.end}});
    }
    grid_->showWorlds(worlds);
    pick(picked_);
}

void ByGoalDialog::pick(uint64_t candidate) {
    picked_ =
        std::ranges::count(fittest_, candidate, &Evolution::Candidate::number) > 0 ? candidate : 0;
    for (size_t i = 0; i < fittestShown; ++i) {
        grid_->tiles()[i]->setChecked(i < fittest_.size() &&
                                      (picked_ == 0 ? i == 0 : fittest_[i].number == picked_));
    }
    adopt_->setEnabled(!fittest_.empty());
}

void ByGoalDialog::adopt() {
    const auto picked = std::ranges::find(fittest_, picked_, &Evolution::Candidate::number);
    adoptAndRun(document_, {tr("Adopt rules bred for: %1").arg(goalLabel_), goalLabel_},
                (picked == fittest_.end() ? fittest_.front() : *picked).setup);
    accept();
}

} // namespace atomarium
