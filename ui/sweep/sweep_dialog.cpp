#include "ui/sweep/sweep_dialog.h"

#include "engine/formats/overrides.h"
#include "engine/measure/measurements.h"
#include "engine/scene/protocol.h"
#include "ui/charts/plots.h"
#include "ui/render/scene/portrait.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QFormLayout>
#include <QKeyEvent>

namespace atomarium {
namespace {

/// The first columns of a log count steps and time, which no one charts.
constexpr size_t firstCharted = 2;
constexpr QSize leastSweepChart(380, 240);
constexpr QSize leastFoldedChart(280, 190);

} // namespace

SweepDialog::SweepDialog(Scene scene, Hardware hardware, QWidget* parent)
    : JobDialog(tr("Sweep"), parent), scene_(std::move(scene)), hardware_(hardware),
      first_(new AxisRow(sweepableKeys(scene_), false, Units(scene_.setup))),
      second_(new AxisRow(sweepableKeys(scene_), true, Units(scene_.setup))),
      choiceText_(quietLabel()) {
    scene_.chart = {};
    scene_.experiment.reset();
    unfold_ = addButton("show-plan", tr("Show the &Plan"), [this] { unfold(); });
    save_ = addButton("save-table", tr("Save &Table…"), [this] { saveTable(); });
    save_->setEnabled(false);
    arrange(makePlan(), makeResults(), tr("&Start"));
    unfold_->hide(); // Adding a button shows all those before it again.
    replot_.setSingleShot(true);
    replot_.setInterval(200);
    connect(&replot_, &QTimer::timeout, this, &SweepDialog::showPlot);
    planChanged();
    showChoice();
    resize(900, 540);
}

void SweepDialog::keyPressEvent(QKeyEvent* event) {
    // An Escape that comes too late to stop the sweep must not throw its results away.
    if (event->key() != Qt::Key_Escape || isRunning() || !sweep_) {
        JobDialog::keyPressEvent(event);
    }
}

QWidget* SweepDialog::makePlan() {
    auto* plan = planPage_ = new QWidget;
    auto* form = new QFormLayout(plan);
    first_->setObjectName("first");
    second_->setObjectName("second");
    form->addRow(tr("&Vary"), first_);
    form->addRow(tr("&And"), second_);
    seeds_->setObjectName("seeds");
    seeds_->setRange(1, 10'000);
    seeds_->setValue(3);
    form->addRow(tr("See&ds"), seeds_);
    jitter_->setObjectName("jitter");
    jitter_->setText(tr("&Jitter the atoms for each seed"));
    jitter_->setToolTip(plainTip(tr("Shifts each atom by up to a hundredth of its size. Without "
                                    "this, seeds differ only where something is random.")));
    jitter_->setChecked(true);
    form->addRow(QString(), jitter_);
    steps_->setObjectName("steps");
    steps_->setRange(1, 1'000'000'000);
    const int64_t left = stepsLeftInProtocol(scene_.setup, scene_.state);
    steps_->setValue(left > 0 ? static_cast<int>(std::min<int64_t>(left, INT_MAX)) : 1000);
    form->addRow(tr("Steps &for each"), steps_);
    measure_->setObjectName("measure");
    measure_->addItem(tr("Nothing else"));
    for (const std::string& key : measurementKeys()) {
        measure_->addItem(qt(Gauge(key).labelIn(scene_.setup)), qt(key));
    }
    measure_->setToolTip(plainTip(tr("Energies, temperature and pressure are always measured.")));
    form->addRow(tr("Also &measure"), measure_);

    for (AxisRow* row : {first_, second_}) {
        connect(row, &AxisRow::changed, this, &SweepDialog::planChanged);
    }
    for (QSpinBox* box : {seeds_, steps_}) {
        connect(box, &QSpinBox::valueChanged, this, &SweepDialog::planChanged);
    }
    connect(jitter_, &QCheckBox::toggled, this, &SweepDialog::planChanged);
    connect(measure_, &QComboBox::currentIndexChanged, this, &SweepDialog::planChanged);
    return plan;
}

QWidget* SweepDialog::makeResults() {
    column_->setObjectName("column");
    column_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    column_->setAccessibleName(tr("Quantity to chart"));
    connect(column_, &QComboBox::currentIndexChanged, this, &SweepDialog::showPlot);
    chart_->setMinimumSize(leastSweepChart);
    connect(chart_, &PlotView::pointClicked, this, [this](size_t series, size_t point) {
        if (series < plot_.runs.size()) {
            choice_->setValue(static_cast<int>(plot_.runs[series][point]) + 1);
        }
    });
    choice_->setObjectName("choice");
    choice_->setPrefix(tr("Run "));
    choice_->setAccessibleName(tr("Run"));
    choice_->setRange(1, 1);
    connect(choice_, &QSpinBox::valueChanged, this, &SweepDialog::showPlot);
    choiceText_->setObjectName("choice-text");
    open_->setObjectName("open-run");
    open_->setText(tr("&Open This Run"));
    open_->setAutoDefault(false);
    open_->setToolTip(plainTip(tr("Opens the run in the workbench, and plays it to its end.")));
    connect(open_, &QPushButton::clicked, this, &SweepDialog::openChoice);

    strip_->hide();
    connect(strip_, &RunStrip::chosen, this,
            [this](size_t run) { choice_->setValue(static_cast<int>(run) + 1); });
    connect(strip_, &RunStrip::openWanted, this, &SweepDialog::openChoice);
    connect(choice_, &QSpinBox::valueChanged, this,
            [this](int run) { strip_->choose(static_cast<size_t>(run - 1)); });

    auto* top = new QHBoxLayout;
    top->addWidget(column_);
    top->addWidget(quietLabel(tr("Means over the second half of each run")), 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(choice_);
    bottom->addWidget(choiceText_, 1);
    bottom->addWidget(open_);
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(chart_, 1);
    column->addWidget(strip_);
    column->addLayout(bottom);
    return results;
}

SweepPlan SweepDialog::planned() const {
    SweepPlan plan{.seeds = static_cast<size_t>(seeds_->value()),
                   .steps = steps_->value(),
                   .every = std::clamp(steps_->value() / 100, 1, 100),
                   .jitter = jitter_->isChecked()};
    for (const AxisRow* row : {first_, second_}) {
        if (const auto axis = row->axis()) {
            plan.axes.push_back(*axis);
        }
    }
    if (measure_->currentIndex() > 0) {
        plan.measure = {measure_->currentData().toString().toStdString()};
    }
    return plan;
}

void SweepDialog::planChanged() {
    resumable_ = false;
    setStartText(tr("&Start"));
    const SweepPlan plan = planned();
    size_t runs = plan.seeds;
    for (const SweepAxis& axis : plan.axes) {
        runs *= axis.values.size();
    }
    showStatus(tr("Runs: %1. Each starts from the scene as it was when this dialog opened.")
                   .arg(countText(static_cast<qlonglong>(runs))));
}

void SweepDialog::start() {
    commitTyping(this);
    if (resumable_) {
        perform();
        return;
    }
    run([this, scene = scene_, plan = planned()](const std::stop_token& stop) -> Background::Then {
        StringSink file;
        atomsFormat().write(scene, file);
        return [this, stop, sweep = std::make_shared<const Sweep>(std::move(file.text), plan)] {
            begin(sweep);
            stop.stop_requested() ? showOutcome() : perform();
        };
    });
}

void SweepDialog::begin(const std::shared_ptr<const Sweep>& sweep) {
    sweep_ = sweep;
    results_.assign(sweep->size(), {});
    runsDone_ = 0;
    strip_->clear();
    strip_->setHidden(planPage_->isHidden());
    axisLabels_ = QStringList{first_->label(), second_->label()};
    const QSignalBlocker quiet(column_);
    const QString before = column_->count() > 0 ? column_->currentData().toString() : "kinetic";
    const std::vector<std::string> keys = sweep->columns();
    column_->clear();
    for (const std::string& key : std::span(keys).subspan(firstCharted)) {
        column_->addItem(qt(Gauge(key).labelIn(scene_.setup)), qt(key));
    }
    column_->setCurrentIndex(
        std::max(0, column_->findData(sweep->plan().measure.empty() ? before : qt(keys.back()))));
    choice_->setRange(1, static_cast<int>(sweep->size()));
    save_->setEnabled(true);
    showPlot();
}

void SweepDialog::perform() {
    run([this, sweep = sweep_, hardware = hardware_, onlooker = onlooker(),
         left = runsLeft(results_)](const std::stop_token& stop) -> Background::Then {
        const auto keep = [&](size_t run, const SweepResult& result) {
            post([this, run, result] {
                results_[run] = result;
                ++runsDone_;
                if (!replot_.isActive()) {
                    replot_.start();
                }
            });
        };
        sweep->perform(left, hardware, stop, keep, onlooker);
        return [this] { showOutcome(); };
    });
}

Sweep::Onlooker SweepDialog::onlooker() {
    const auto report = [this](double share) {
        post([this, share] {
            showProgress(
                tr("%1 of %2 runs done").arg(countText(runsDone_), countText(std::ssize(results_))),
                share);
        });
    };
    const auto draw = [this, size = RunStrip::pictureSize * devicePixelRatio(),
                       stride = 1 + (sweep_->size() - 1) /
                                        RunStrip::mostPictures](size_t run, Simulation& ended) {
        if (run % stride == 0) {
            post([this, run,
                  picture =
                      Portrait().draw({ended.setup(), ended.state()}, pictureDataOf(ended), size)] {
                QStringList values;
                for (const double value : sweep_->valuesOf(run)) {
                    const SweepAxis& axis = sweep_->plan().axes[static_cast<size_t>(values.size())];
                    values += quantityText(value, unitAtPath(scene_.setup, axis.key), 4);
                }
                strip_->add(run, picture, values.join(" · "), nameOf(run));
                if (std::cmp_equal(run + 1, choice_->value())) {
                    strip_->choose(run);
                }
            });
        }
    };
    return {report, draw};
}

void SweepDialog::showOutcome() {
    showPlot();
    const auto done = std::ranges::count_if(results_, [](auto& one) { return one.has_value(); });
    const auto failed =
        std::ranges::count_if(results_, [](auto& one) { return one && !one->failure.empty(); });
    resumable_ = done < std::ssize(results_);
    setStartText(resumable_ ? tr("Re&sume") : tr("&Start"));
    QString text = tr("%1 of %2 runs done. Click a point to choose its run.")
                       .arg(countText(done), countText(std::ssize(results_)));
    if (failed > 0) {
        text += ' ' + tr("%1 blew up, and have no point.").arg(countText(failed));
    } else if (sweep_->seedsAreIdle(results_)) {
        text += ' ' + tr("All seeds gave the same numbers.");
    }
    for (const std::string& remark : sweep_->remarks()) {
        text += ' ' + qt(remark);
    }
    showStatus(text);
}

void SweepDialog::showPlot() {
    if (!sweep_ || column_->currentIndex() < 0) {
        return;
    }
    const size_t column = firstCharted + static_cast<size_t>(column_->currentIndex());
    const std::vector<SweepAxis>& axes = sweep_->plan().axes;
    const Unit x = unitAtPath(scene_.setup, axes.front().key);
    const Unit y = unitOf(scene_.setup, Gauge(sweep_->columns()[column]).quantity->dimension);
    plot_ = SweepPlot(*sweep_, results_, column, unitAtPath(scene_.setup, axes.back().key));
    Plot plot = plot_.plot;
    plot.xLabel = qt(withUnit(axisLabels_.first().toStdString(), x));
    plot.yLabel = qt(withUnit(column_->currentText().toStdString(), y));
    if (const auto run = static_cast<size_t>(choice_->value() - 1); results_[run]) {
        plot.series.push_back({tr("Run %1").arg(choice_->value()),
                               palette().color(QPalette::WindowText),
                               Plot::Series::Style::Marks,
                               {{sweep_->valuesOf(run).front(), results_[run]->means[column]}}});
    }
    for (Plot::Series& series : plot.series) {
        for (Plot::Point& point : series.points) {
            point = {point.x * x.factor, point.y * y.factor, point.error * y.factor};
        }
    }
    chart_->setPlot(std::move(plot));
    showChoice();
}

void SweepDialog::showChoice() {
    for (QWidget* control : std::initializer_list<QWidget*>{column_, choice_, open_}) {
        control->setEnabled(sweep_ != nullptr);
    }
    if (sweep_) {
        const auto run = static_cast<size_t>(choice_->value() - 1);
        choiceText_->setText(
            (nameOf(run) + '\n' + (results_[run] ? qt(results_[run]->failure) : QString()))
                .trimmed());
    }
}

QString SweepDialog::nameOf(size_t run) const {
    QStringList parts;
    for (const double value : sweep_->valuesOf(run)) {
        const std::string& key = sweep_->plan().axes[static_cast<size_t>(parts.size())].key;
        parts += axisLabels_[parts.size()] + " = " +
                 quantityText(value, unitAtPath(scene_.setup, key), 6);
    }
    return tr("%1, seed %2").arg(parts.join(", "), QString::number(sweep_->seedOf(run)));
}

void SweepDialog::openChoice() {
    const auto run = static_cast<size_t>(choice_->value() - 1);
    files_.start(
        [this, run, sweep = sweep_, name = nameOf(run)]() -> Background::Then {
            return [this, name, scene = sweep->sceneOf(run), steps = sweep->plan().steps] {
                fold();
                emit runChosen(scene, name, steps);
            };
        },
        [this](const QString& message) { showStatus(message, /*failed=*/true); });
}

void SweepDialog::fold() {
    if (planPage_->isHidden()) {
        return;
    }
    unfolded_ = geometry();
    planPage_->hide();
    strip_->hide();
    startButton().setVisible(isRunning());
    unfold_->show();
    chart_->setMinimumSize(leastFoldedChart);
    chart_->parentWidget()->layout()->activate();
    layout()->activate();
    // The labels take a second line each at this width.
    resize(minimumSizeHint() + QSize(2, 3) * fontMetrics().height());
    const QRect window = parentWidget()->geometry();
    setGeometry(
        {window.bottomRight() - QPoint(width(), height() + 2 * fontMetrics().height()), size()});
}

void SweepDialog::unfold() {
    planPage_->show();
    strip_->setVisible(sweep_ != nullptr);
    startButton().show();
    unfold_->hide();
    chart_->setMinimumSize(leastSweepChart);
    setGeometry(unfolded_.isValid() ? unfolded_ : geometry());
}

void SweepDialog::saveTable() {
    askForSavePath(this, tr("Save Table"), tr("sweep"), {{tr("Table"), "csv"}},
                   [this](const QString& path, qsizetype) {
                       files_.start(
                           [this, path, sweep = sweep_, results = results_,
                            setup = scene_.setup]() -> Background::Then {
                               OutputFile file(localPath(path));
                               sweep->writeTable(results, file, &setup);
                               file.commit();
                               return [this, path] { showWritten(path); };
                           },
                           [this](const QString& message) { showStatus(message, true); });
                   });
}

} // namespace atomarium
