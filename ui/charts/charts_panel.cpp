#include "ui/charts/charts_panel.h"

#include "engine/editing/chart_edits.h"
#include "engine/formats/native/sample_log.h"
#include "engine/measure/measurements.h"
#include "engine/support/errors.h"
#include "ui/charts/add_chart_dialog.h"
#include "ui/charts/kept_curves.h"
#include "ui/charts/plot_files.h"
#include "ui/charts/plots.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/throttle.h"

#include <QFileInfo>
#include <QMessageBox>

namespace atomarium {

namespace {

bool isDistribution(const Settings& chart) {
    return !isRecorded(chart) && !isProfile(chart);
}

QList<FileType> chartFileTypes() {
    return {{ChartsPanel::tr("Table"), "csv"},
            {ChartsPanel::tr("Picture"), "png"},
            {ChartsPanel::tr("Vector picture"), "svg"}};
}

/// Steadies a histogram, unless its bins have changed.
void blendInto(Distribution& mean, Distribution latest) {
    constexpr double newShare = 0.15;
    for (size_t i = 0; i < latest.values.size() && latest.binWidth == mean.binWidth &&
                       latest.values.size() == mean.values.size();
         ++i) {
        latest.values[i] = std::lerp(mean.values[i], latest.values[i], newShare);
    }
    mean = std::move(latest);
}

} // namespace

ChartsPanel::ChartsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), energy_(makePane("energy", true)),
      temperature_(makePane("temperature", true)) {
    setMinimumSize(260, 100);
    auto* side = new QVBoxLayout;
    side->setSpacing(0);
    side->addWidget(iconButton("add-chart", "plus", tr("Add a chart"), [this] { askToAdd(); }));
    enlarge_ =
        iconButton("enlarge-charts", "up", tr("Enlarge all charts, or make them small again"),
                   [this] { setEnlarged(!enlarged_); });
    side->addWidget(enlarge_);
    side->addWidget(iconButton("export-all-charts", "export", tr("Export all charts"),
                               [this] { askToExport(); }));
    side->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 2, 2);
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addWidget(scroller_, 1);
    row->addLayout(side);
    scroller_->setWidget(grid_->parentWidget());
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(2);

    auto* throttle = new Throttle(this, 100, [this] { refresh(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
    connect(&document, &Document::setupChanged, this, &ChartsPanel::followScene);
    connect(&document, &Document::setupChanged, this, &ChartsPanel::showKeptCurves);
    connect(&document, &Document::keptCurvesChanged, this, [this, throttle] {
        showKeptCurves();
        measured_.reset();
        throttle->request();
    });
    connect(&document, &Document::sceneReplaced, this, [this] {
        readings_.clear();
        setEnlarged(false);
        scroller_->ensureVisible(0, 0);
        emit stepsZoomed({});
    });
    layOut();
}

void ChartsPanel::exportTo(const QString& path) {
    refresh();
    std::vector<Plot> plots;
    std::ranges::transform(panes(), std::back_inserter(plots), &ChartPane::shown);
    if (path.endsWith(".png", Qt::CaseInsensitive) || path.endsWith(".svg", Qt::CaseInsensitive)) {
        save([&] { savePlots(plots, path); });
    } else {
        exportTables(plots, path);
    }
}

void ChartsPanel::exportTables(const std::vector<Plot>& plots, const QString& path) {
    const QStringList paths = tablePaths(plots, path);
    QStringList names;
    for (const QString& one : paths) {
        names += QFileInfo(one).fileName();
    }
    const auto write = [this, plots, paths, names] {
        save([&] {
            for (size_t i = 0; i < plots.size(); ++i) {
                saveTidyTable(plots[i], paths[static_cast<qsizetype>(i)]);
            }
            if (plots.size() > 1) {
                emit document_.remarked(tr("The tables are in %1.").arg(names.join(", ")));
            }
        });
    };
    // The file dialog has asked only about the name that was typed.
    if (std::ranges::none_of(
            paths, [&](const QString& one) { return one != path && QFileInfo::exists(one); })) {
        write();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, tr("Export Charts"),
                                     tr("Some of these tables exist already. Replace them?") +
                                         "\n\n" + names.join('\n'),
                                     QMessageBox::Yes | QMessageBox::Cancel, window());
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, write);
    question->open();
}

void ChartsPanel::exportLogTo(const QString& path) {
    save([&] {
        OutputFile file(localPath(path));
        ChartHistory chart = document_.scene().chart;
        chart.append(document_.frame().sample);
        const std::vector<Unit> units = logUnits(Units(document_.setup()));
        writeLogHeader(file, {}, units);
        for (const Sample& sample : chart.samples()) {
            writeLogRow(file, sample, {}, units);
        }
        file.commit();
    });
}

void ChartsPanel::askToExport() {
    QList<FileType> types = chartFileTypes();
    types.first().label = tr("A table for each chart");
    types.append({tr("One log of the standard measurements"), "csv"});
    askForSavePath(this, tr("Export Charts"), tr("charts"), types,
                   [this, log = types.size() - 1](const QString& path, qsizetype type) {
                       type == log ? exportLogTo(path) : exportTo(path);
                   });
}

void ChartsPanel::askToAdd() {
    auto* dialog = new AddChartDialog(document_, window());
    connect(dialog, &AddChartDialog::planned, this, [this](const Settings& chart) {
        document_.edit(tr("Add a chart"),
                       [chart](Edit& edit) { edit.scene.setup.charts.push_back(chart); });
        parentWidget()->show();
        parentWidget()->raise();
    });
    dialog->open();
}

void ChartsPanel::setEnlarged(bool enlarged, std::optional<size_t> place) {
    alone_ = enlarged ? place : std::nullopt;
    enlarge_->setIcon(themedIcon(enlarged ? "down" : "up"));
    if (std::exchange(enlarged_, enlarged) != enlarged) {
        emit enlargedChanged(enlarged);
    }
    layOut();
}

void ChartsPanel::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

ChartPane* ChartsPanel::makePane(const QString& id, bool byStep) {
    auto* pane = new ChartPane(id, byStep, grid_->parentWidget());
    if (const TimeChart* chart = pane->timeChart()) {
        connect(chart, &TimeChart::zoomed, this, &ChartsPanel::stepsZoomed);
        connect(chart, &TimeChart::pointed, this, &ChartsPanel::stepPointed);
        connect(this, &ChartsPanel::stepsZoomed, chart, &TimeChart::setStepRange);
        connect(this, &ChartsPanel::stepPointed, pane, &ChartPane::point);
    }
    connect(pane, &ChartPane::exportWanted, this, [this, pane] {
        askForSavePath(this, tr("Export Chart"), tr("chart"), chartFileTypes(),
                       [this, plot = pane->shown()](const QString& path, qsizetype) {
                           save([&] { savePlots({plot}, path); });
                       });
    });
    connect(pane, &ChartPane::keepWanted, this,
            [this, pane](bool keep) { keepCurves(pane, keep); });
    connect(pane, &ChartPane::enlargeToggled, this,
            [this, pane] { setEnlarged(!alone_, placeOf(pane)); });
    addEditing(pane);
    return pane;
}

void ChartsPanel::addEditing(ChartPane* pane) {
    QMenu* menu = pane->menu();
    QAction* first = menu->actions().constFirst();
    QAction* edit = addCommand(menu, {"edit-chart", tr("E&dit…")}, [] {});
    QAction* smooth = addCommand(menu, {"smooth-chart", tr("&Smooth")}, [] {});
    smooth->setCheckable(true);
    menu->insertActions(first, {edit, smooth}); // Moving an action cuts its ties to the menu.
    connect(edit, &QAction::triggered, pane, [this, pane] {
        auto* dialog = new AddChartDialog(document_, window(), planAt(placeOf(pane)));
        connect(dialog, &AddChartDialog::planned, pane, [this, pane](const Settings& chart) {
            replaceAt(placeOf(pane), tr("Change a chart"), chart);
        });
        dialog->open();
    });
    connect(smooth, &QAction::triggered, pane, [this, pane] {
        Settings plan = planAt(placeOf(pane));
        const double usual = isRecorded(plan) ? 15 : 5;
        plan.set("smoothing", plan.isSet("smoothing") ? Value() : Value(usual));
        replaceAt(placeOf(pane), tr("Change a chart"), plan);
    });
    QAction* remove = addCommand(menu, {"remove-chart", tr("&Remove"), {}, "delete"}, [this, pane] {
        replaceAt(placeOf(pane), tr("Remove a chart"), std::nullopt);
    });
    remove->setStatusTip(tr("A scene without charts of its own shows energy and temperature."));
    connect(menu, &QMenu::aboutToShow, this, [this, pane, smooth] {
        const Settings plan = planAt(placeOf(pane));
        smooth->setChecked(plan.isSet("smoothing"));
        smooth->setEnabled(plan.isRelevant(plan.parameter("smoothing")));
    });
}

size_t ChartsPanel::placeOf(const ChartPane* pane) const {
    const std::vector<ChartPane*> all = panes();
    return static_cast<size_t>(std::ranges::find(all, pane) - all.begin());
}

Settings ChartsPanel::planAt(size_t place) const {
    const std::array<Settings, 2> standard = standardCharts(document_.frame().sample);
    const size_t first = showsStandard_ ? standard.size() : 0;
    // A menu may still be open when its chart has gone.
    return place >= first && place - first < own_.size() ? own_[place - first].plan
                                                         : standard[place % standard.size()];
}

void ChartsPanel::replaceAt(size_t place, const QString& label,
                            const std::optional<Settings>& plan) {
    document_.edit(label, [place, plan, now = document_.frame().sample](Edit& edit) {
        replaceChart(edit.scene.setup, place, plan, now);
    });
}

std::vector<ChartPane*> ChartsPanel::panes() const {
    std::vector<ChartPane*> all =
        showsStandard_ ? std::vector{energy_, temperature_} : std::vector<ChartPane*>();
    std::ranges::transform(own_, std::back_inserter(all), &OwnChart::pane);
    return all;
}

std::string ChartsPanel::identityOf(const ChartPane* pane) const {
    const auto own = std::ranges::find(own_, pane, &OwnChart::pane);
    return own == own_.end() ? pane->objectName().toStdString() : chartIdentity(own->plan);
}

void ChartsPanel::keepCurves(const ChartPane* pane, bool keep) {
    const std::string chart = identityOf(pane);
    std::vector<KeptCurve> curves = document_.keptCurves();
    std::erase_if(curves, [&](const KeptCurve& curve) { return curve.chart == chart; });
    if (keep) {
        std::ranges::move(curvesToKeep(pane->present(), chart, Units(document_.setup())),
                          std::back_inserter(curves));
    }
    document_.setKeptCurves(std::move(curves));
}

void ChartsPanel::showKeptCurves() {
    for (ChartPane* pane : panes()) {
        pane->setKept(
            keptSeries(document_.keptCurves(), identityOf(pane), Units(document_.setup())));
    }
}

void ChartsPanel::followScene() {
    const Setup& setup = document_.setup();
    const size_t countBefore = panes().size();
    const bool standard = showsStandardCharts(setup);
    if (std::exchange(showsStandard_, standard) == standard &&
        std::ranges::equal(own_, setup.charts, {}, &OwnChart::plan)) {
        return;
    }
    std::vector<OwnChart> former = std::exchange(own_, {});
    const bool wasEdited = former.size() == setup.charts.size();
    for (const Settings& plan : setup.charts) {
        // A pane that stays keeps its scale, and which of its curves are hidden.
        const auto same = std::ranges::find_if(former, [&](const OwnChart& one) {
            return one.plan == plan || (wasEdited && one.plan.value("kind") == plan.value("kind") &&
                                        traceName(one.plan) == traceName(plan));
        });
        if (same != former.end()) {
            own_.push_back({plan, same->pane});
            former.erase(same);
        } else {
            own_.push_back(
                {plan, makePane("own-chart", plan.choice<ChartKind>("kind") == ChartKind::Course)});
        }
    }
    for (const OwnChart& gone : former) {
        gone.pane->hide();
        gone.pane->setObjectName({});
        gone.pane->deleteLater();
    }
    measured_.reset();
    if (panes().size() != countBefore) {
        alone_.reset();
    }
    layOut();
    if (panes().size() == countBefore + 1) {
        QWidget* content = grid_->parentWidget();
        content->resize(content->size().expandedTo(grid_->minimumSize()));
        scroller_->ensureVisible(content->width(), content->height());
    }
}

void ChartsPanel::layOut() {
    while (const QLayoutItem* item = grid_->takeAt(0)) {
        delete item;
    }
    const std::vector<ChartPane*> shown = alone_ ? std::vector{panes().at(*alone_)} : panes();
    for (ChartPane* pane : grid_->parentWidget()->findChildren<ChartPane*>()) {
        pane->setVisible(std::ranges::count(shown, pane) > 0);
        pane->showEnlarged(alone_.has_value());
    }
    const auto count = static_cast<int>(shown.size());
    const int narrowest = std::max(220, 15 * fontMetrics().height());
    // As many rows as give each chart about twice its height in width.
    const int rows = std::clamp(qRound(std::sqrt(2.0 * count * height() / std::max(1, width()))), 1,
                                std::max(1, std::min(count, height() / 120)));
    // A single row scrolls sideways, and several scroll down.
    const int fitting = rows == 1 ? count : std::max(1, (width() - 44) / narrowest);
    const int columns = std::min(fitting, (count + rows - 1) / rows);
    for (int i = 0; i < std::max({count, grid_->rowCount(), grid_->columnCount()}); ++i) {
        grid_->setColumnStretch(i, static_cast<int>(i < columns));
        grid_->setColumnMinimumWidth(i, i < columns ? narrowest : 0);
        grid_->setRowStretch(i, static_cast<int>(i * columns < count));
        if (i < count) {
            grid_->addWidget(shown[static_cast<size_t>(i)], i / columns, i % columns);
        }
    }
}

void ChartsPanel::refresh() {
    const Frame& frame = document_.frame();
    const Setup& setup = frame.scene.setup;
    Unit stepTime = unitOf(setup, Dimension::Time);
    stepTime.factor *= setup.timeStep();
    const std::vector<ChartMark>& marks = frame.scene.chart.marks();
    if (showsStandard_) {
        energy_->display(Plots::energy(frame), marks, stepTime);
        temperature_->display(Plots::temperature(frame), marks, stepTime);
    }
    for (const OwnChart& chart : own_) {
        if (isRecorded(chart.plan)) {
            chart.pane->display(Plots::recorded(frame, chart.plan, readings_), marks, stepTime);
        } else if (isProfile(chart.plan)) {
            chart.pane->display(Plots::profile(frame.scene, chart.plan), {}, {});
        }
    }
    measurePresent();
}

ChartsPanel::Present ChartsPanel::measure(const Frame& frame) {
    const Scene& scene = frame.scene;
    std::optional<Simulation> simulation;
    Present present;
    for (const Settings& chart : scene.setup.charts) {
        std::vector<Distribution>& distributions = present.distributions.emplace_back();
        for (const Settings& curve : curvesOf(chart)) {
            if (isDistribution(curve)) {
                distributions.push_back(distributionFor(scene, curve));
            } else if (!frame.running && curve.choice<ChartKind>("kind") < ChartKind::StageMeans) {
                if (!simulation) {
                    simulation.emplace(scene.setup, scene.state);
                }
                present.readings[traceName(curve)] = {static_cast<double>(scene.state.step),
                                                      Gauge(abscissaOf(curve)).read(*simulation),
                                                      Gauge(curve.text("y")).read(*simulation)};
            }
        }
    }
    return present;
}

void ChartsPanel::measurePresent() {
    const std::shared_ptr<const Frame> frame = document_.sharedFrame();
    if (background_.isBusy() || measured_.lock() == frame || own_.empty() ||
        (frame->running && std::ranges::none_of(own_, isDistribution, &OwnChart::plan))) {
        return;
    }
    measured_ = frame;
    background_.start(
        [this, frame]() -> Background::Then {
            return [this, frame, present = measure(*frame)] {
                if (frame->scene.setup.charts == document_.setup().charts) {
                    showPresent(*frame, present);
                }
                if (!document_.frame().running) {
                    refresh(); // With the new readings. The last frame may have come meanwhile.
                }
            };
        },
        [this](const QString& message) { emit failed(message); });
}

void ChartsPanel::showPresent(const Frame& frame, const Present& present) {
    readings_ = present.readings;
    for (size_t i = 0; i < own_.size(); ++i) {
        OwnChart& chart = own_[i];
        const std::vector<Distribution>& found = present.distributions[i];
        if (!isDistribution(chart.plan)) {
            continue;
        }
        if (!frame.running) {
            chart.distributions.clear();
        }
        chart.distributions.resize(found.size());
        for (size_t curve = 0; curve < found.size(); ++curve) {
            blendInto(chart.distributions[curve], found[curve]);
        }
        chart.pane->display(
            Plots::ofDistributions(frame.scene.setup, chart.plan, chart.distributions), {}, {});
    }
}

void ChartsPanel::save(const std::function<void()>& write) {
    try {
        write();
    } catch (const Error& error) {
        emit failed(error.what());
    }
}

} // namespace atomarium
