#include "ui/protocol/protocol_panel.h"

#include "engine/experiments/usual_stages.h"
#include "engine/scene/key_path.h"
#include "engine/scene/protocol.h"
#include "engine/scene/units.h"
#include "ui/protocol/parameter_paths.h"
#include "ui/protocol/stage_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"

#include <QMenu>
#include <QToolButton>

namespace atomarium {

namespace {

QString stageName(const Setup& setup, size_t index) {
    const std::string& name = setup.protocol[index].plan.text("name");
    return name.empty() ? ProtocolPanel::tr("Stage %1").arg(index + 1) : qt(name);
}

/// The number that a stage ramps or sets, or else that any other does.
std::optional<std::string> leadingPath(const Setup& setup, size_t index) {
    for (size_t i = 0; i < setup.protocol.size(); ++i) {
        const Stage& stage = setup.protocol[(index + i) % setup.protocol.size()];
        if (!stage.ramp.empty()) {
            return stage.ramp.begin()->first;
        }
        for (const auto& entry : stage.set) {
            if (std::holds_alternative<double>(entry.second)) {
                return entry.first;
            }
        }
    }
    return std::nullopt;
}

} // namespace

ProtocolPanel::ProtocolPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), progress_(quietLabel()),
      editor_(new StageEditor(document)) {
    setObjectName("protocol");
    on_->setObjectName("protocol-on");
    on_->setText(tr("Follow the protocol"));
    on_->setToolTip(plainTip(tr("Switched on, it starts afresh at the present step. Switched off, "
                                "the parameters keep their present values.")));
    on_->setFocusPolicy(Qt::TabFocus);
    connect(on_, &QCheckBox::clicked, this, [this](bool on) {
        document_.edit(on ? tr("Start the protocol") : tr("Stop the protocol"),
                       [on](Edit& edit) { switchProtocol(edit.scene, on); });
    });
    progress_->setObjectName("progress");
    schedule_->setFixedHeight(9 * fontMetrics().height());
    stages_->setObjectName("stages");
    describeControl(stages_, tr("Stages"));
    stages_->setFrameShape(QFrame::NoFrame);
    stages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(stages_, &QListWidget::currentRowChanged, this, [this](int row) {
        editor_->showStage(static_cast<size_t>(row));
        planSchedule();
    });

    QToolButton* forward = iconButton(
        "protocol-forward", "fast-forward", tr("Fast-forward to the end of the protocol (End)"),
        [this] {
            document_.fastForwardTo(document_.state().step +
                                    stepsLeftInProtocol(document_.setup(), document_.state()));
        });
    auto* top = new QHBoxLayout;
    top->addWidget(on_, 1);
    top->addWidget(forward);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 2, 6);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(progress_);
    column->addWidget(schedule_);
    column->addLayout(makeButtons());
    column->addWidget(stages_);
    column->addWidget(editor_);
    column->addStretch();
    needStages_ += {on_, forward, stages_};

    auto* throttle = new Throttle(this, 200, [this] { showProgress(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
    connect(&document, &Document::setupChanged, this, &ProtocolPanel::listStages);
    listStages();
}

QLayout* ProtocolPanel::makeButtons() {
    QToolButton* add = iconButton("add-stage", "plus", tr("Add a stage"), [] {});
    auto* menu = new QMenu(add);
    const auto addKind = [&](const char* id, const QString& name, UsualStage kind) {
        addCommand(menu, {id, name}, [=, this] {
            nextRow_ = INT_MAX; // The last.

            document_.edit(tr("Add stage: %1").arg(name),
                           [=](Edit& edit) { appendStage(edit.scene, kind, name.toStdString()); });
        });
    };
    addKind("stage-hold", tr("Hold"), UsualStage::Hold);
    addKind("stage-heat", tr("Heat"), UsualStage::Heat);
    addKind("stage-quench", tr("Quench"), UsualStage::Quench);
    addKind("stage-anneal", tr("Anneal"), UsualStage::Anneal);
    addKind("stage-staircase", tr("Staircase"), UsualStage::Staircase);
    addKind("stage-compress", tr("Compress"), UsualStage::Compress);
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    needStages_ = {
        iconButton("duplicate-stage", "copy", tr("Duplicate this stage"),
                   [this] {
                       nextRow_ = stages_->currentRow() + 1;
                       editStages(
                           tr("Duplicate a stage"), [](std::vector<Stage>& stages, size_t current) {
                               stages.insert(stages.begin() + static_cast<ptrdiff_t>(current),
                                             Stage(stages[current]));
                           });
                   }),
        iconButton("stage-up", "up", tr("Move this stage earlier"), [this] { moveStage(-1); }),
        iconButton("stage-down", "down", tr("Move this stage later"), [this] { moveStage(1); }),
        iconButton("delete-stage", "delete", tr("Delete this stage"), [this] {
            editStages(tr("Delete a stage"), [](std::vector<Stage>& stages, size_t current) {
                stages.erase(stages.begin() + static_cast<ptrdiff_t>(current));
            });
        })};
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(headingLabel(tr("Stages")), 1);
    row->addWidget(add);
    for (QWidget* button : std::as_const(needStages_)) {
        row->addWidget(button);
    }
    return row;
}

void ProtocolPanel::editStages(const QString& label,
                               std::function<void(std::vector<Stage>&, size_t)> change) {
    document_.edit(label, [current = static_cast<size_t>(stages_->currentRow()),
                           change = std::move(change)](Edit& edit) {
        editProtocol(edit.scene, [&](std::vector<Stage>& stages) {
            if (current < stages.size()) {
                change(stages, current);
            }
            for (size_t i = 0; i < stages.size(); ++i) {
                stages[i].plan.set(
                    "repeat_stages",
                    static_cast<double>(std::min(i + 1, stages[i].plan.count("repeat_stages"))));
            }
        });
    });
}

void ProtocolPanel::moveStage(int by) {
    if (const int to = stages_->currentRow() + by; to >= 0 && to < stages_->count()) {
        nextRow_ = to;
        editStages(tr("Move a stage"), [to](std::vector<Stage>& stages, size_t current) {
            std::swap(stages[current], stages.at(static_cast<size_t>(to)));
        });
    }
}

void ProtocolPanel::listStages() {
    const Setup& setup = document_.setup();
    const int row = std::exchange(nextRow_, std::nullopt).value_or(stages_->currentRow());
    const auto count = static_cast<int>(setup.protocol.size());
    QSignalBlocker quiet(stages_);
    stages_->clear();
    for (size_t i = 0; i < setup.protocol.size(); ++i) {
        const Settings& plan = setup.protocol[i].plan;
        const QString rounds =
            plan.count("repeat") > 1 ? QString(" ↺%1").arg(plan.count("repeat")) : QString();
        stages_->addItem(
            tr("%1, %2 steps")
                .arg(stageName(setup, i), countText(static_cast<qlonglong>(plan.count("steps")))) +
            rounds);
    }
    stages_->setCurrentRow(std::min(std::max(row, 0), count - 1));
    quiet.unblock();
    stages_->setFixedHeight(
        std::clamp(count, 1, 6) * std::max(stages_->sizeHintForRow(0), fontMetrics().height()) + 4);
    for (QWidget* widget : std::as_const(needStages_)) {
        widget->setEnabled(count > 0);
    }
    stages_->setVisible(count > 0);
    on_->setChecked(count > 0 && setup.general.flag("protocol_on"));
    editor_->showStage(static_cast<size_t>(stages_->currentRow()));
    planSchedule();
}

void ProtocolPanel::planSchedule() {
    const auto current = static_cast<size_t>(std::max(0, stages_->currentRow()));
    Setup setup = document_.setup();
    setup.general.set("protocol_on", true);
    const auto path = leadingPath(setup, current);
    schedule_->setVisible(path.has_value());
    planned_ = {};
    if (path) {
        const Unit unit =
            unitOf(setup, dimensionOf(parameterAt(setup, *path), setup, settingsAt(setup, *path)));
        planned_ = {tr("Step"),
                    labelOfPath(setup, *path) +
                        (unit.symbol.empty() ? "" : " (" + qt(unit.symbol) + ")"),
                    {{{}, palette().color(QPalette::PlaceholderText)},
                     {{}, palette().color(QPalette::Highlight)}},
                    true};
        forEachSpan(setup, [&](const StageSpan& span, const Setup& first, const Setup& last) {
            for (const auto& end : {std::pair{span.begin, &first}, {span.end, &last}}) {
                const Plot::Point point{static_cast<double>(end.first),
                                        numberAt(*end.second, *path).value_or(undefined) *
                                            unit.factor};
                planned_.series[0].points.push_back(point);
                planned_.series[1].points.push_back(
                    {point.x, span.stage == current ? point.y : undefined});
            }
        });
    }
    showProgress();
}

void ProtocolPanel::showProgress() {
    const Setup& setup = document_.setup();
    const int64_t step = document_.state().step;
    const std::vector<StageSpan> schedule = scheduleOf(setup);
    const StageSpan* const span = spanAt(schedule, step);
    if (setup.protocol.empty()) {
        progress_->setText(tr("A protocol heats, cools, compresses or changes any parameter on a "
                              "schedule. Press + to add its first stage."));
    } else if (span) {
        progress_->setText(
            tr("Now: %1. %2 steps to the end.")
                .arg(stageName(setup, span->stage), countText(schedule.back().end - step)));
    } else if (schedule.empty()) {
        progress_->setText(tr("Switched off."));
    } else {
        progress_->setText(step < schedule.front().begin
                               ? tr("It starts at step %1.").arg(countText(schedule.front().begin))
                               : tr("Finished. The last values stay."));
    }
    Plot plot = planned_;
    if (span && !planned_.series.empty()) {
        const std::vector<Plot::Point>& line = planned_.series.front().points;
        const size_t start = 2 * static_cast<size_t>(span - schedule.data());
        const auto now = static_cast<double>(step);
        if (start + 1 < line.size()) {
            plot.series.push_back(
                {{},
                 "#e0661a",
                 Plot::Series::Style::Marks,
                 {{now, std::lerp(line[start].y, line[start + 1].y,
                                  (now - line[start].x) / (line[start + 1].x - line[start].x))}}});
        }
    }
    schedule_->setPlot(std::move(plot));
}

} // namespace atomarium
