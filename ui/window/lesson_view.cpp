#include "ui/window/lesson_view.h"

#include "ui/charts/charts_panel.h"
#include "ui/lesson/control_list.h"
#include "ui/lesson/thermometer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notes_text.h"

#include <QApplication>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace atomarium {
namespace {

QToolButton* lessonButton(const char* id, const QString& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// Stands for a command of the menus, in fewer words.
QToolButton* lessonButtonFor(QAction* command, const char* id, const QString& text) {
    QToolButton* button = lessonButton(id, {}, text);
    button->setIcon(command->icon());
    button->setToolTip(command->toolTip());
    button->setAutoRaise(true);
    button->setCheckable(command->isCheckable());
    button->setChecked(command->isChecked());
    QObject::connect(command, &QAction::toggled, button, &QToolButton::setChecked);
    QObject::connect(button, &QToolButton::clicked, button, [button, command] {
        command->trigger();
        button->setChecked(command->isChecked());
    });
    return button;
}

} // namespace

LessonView::LessonView(QMainWindow& window, Document& document, SceneDock& dock, QWidget* scene)
    : window_(window), document_(document), dock_(dock) {
    setObjectName("lesson-view");
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(0);
    grid_->addWidget(scene, 1, 1);
    grid_->setRowStretch(1, 1);
    grid_->setColumnStretch(1, 1);
    connect(&document, &Document::sceneReplaced, this, [this] {
        start_ = 0;
        left_ = document_.frame().historyPosition;
        setOn(document_.setup().general.flag("lesson"));
    });
}

void LessonView::setOn(bool on) {
    if (on == isOn()) {
        return;
    }
    emit aboutToSwitch();
    on ? enter() : leave();
    window_.statusBar()->setHidden(on);
    // A hidden menu bar would take its keys with it.
    window_.menuBar()->setMaximumHeight(on ? 0 : QWIDGETSIZE_MAX);
    dock_.setBare(on);
    dock_.view().setFocus();
    emit switched(on);
}

void LessonView::enter() {
    // What was done in the workbench belongs to the lesson, as it would in a saved file.
    if (document_.frame().historyPosition != left_) {
        document_.pause();
        document_.withScene(
            [this](const Scene&, Version) { start_ = document_.frame().historyPosition; });
    }
    document_.select({});
    dock_.tools().useSelectTool();
    layout_ = window_.saveState();
    for (QWidget* child : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child)) {
            child->hide();
        }
    }
    dock_.setFloating(false);
    place(makeBar(), 0, 0, 1, 3);
    place(notes_ = makeNotes(), 1, 0, 2, 1);
    place(instruments_ = makeInstruments(), 1, 2, 2, 1);
    place(chartRoom_ = makeChartRoom(), 2, 1, 1, 1);
    sizeParts();
}

void LessonView::leave() {
    left_ = document_.frame().historyPosition;
    charts_->setEnlarged(false);
    chartsDock_->setWidget(charts_);
    for (QWidget* part : std::exchange(parts_, {})) {
        grid_->removeWidget(part);
        part->hide();
        part->deleteLater(); // One of its buttons may be at work.
    }
    if (const std::optional<QByteArray> layout = std::exchange(layout_, std::nullopt)) {
        window_.restoreState(*layout);
    }
}

void LessonView::place(QWidget* part, int row, int column, int rows, int columns) {
    grid_->addWidget(parts_.emplace_back(part), row, column, rows, columns);
}

QWidget* LessonView::makeBar() {
    const auto command = [this](const char* id) { return window_.findChild<QAction*>(id); };
    auto* title = new FittedLabel;
    title->setObjectName("lesson-title");
    title->setTextFormat(Qt::PlainText);
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    QToolButton* run = lessonButton("lesson-run", "run", tr("Run"));
    run->setToolTip(command("run")->toolTip());
    connect(run, &QToolButton::clicked, this, [this] { document_.toggleRunning(); });
    QToolButton* reset = lessonButton("lesson-reset", "reset", tr("Reset"));
    reset->setToolTip(tr("Puts the atoms and the controls back as they were at the start"));
    connect(reset, &QToolButton::clicked, this, [this] {
        document_.pause();
        document_.goToEntry(std::min(start_, static_cast<int>(document_.frame().history.size())));
    });
    QToolButton* workbench = lessonButton("lesson-workbench", "lesson", tr("Workbench"));
    workbench->setToolTip(tr("Shows every tool and setting (F9)"));
    workbench->setAutoRaise(true);
    connect(workbench, &QToolButton::clicked, this, [this] { setOn(false); });

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 5, 8, 5);
    row->addWidget(title, 1);
    row->addWidget(run);
    row->addWidget(reset);
    row->addSpacing(24);
    row->addWidget(lessonButtonFor(command("select-tool"), "lesson-move", tr("Move")));
    row->addWidget(lessonButtonFor(command("hand-tool"), "lesson-hand", tr("Hand")));
    row->addSpacing(24);
    row->addWidget(workbench);
    const auto follow = [this, title, run] {
        const bool running = document_.frame().running;
        title->setText(qt(document_.setup().general.text("title")));
        if (const QString text = running ? tr("Pause") : tr("Run"); run->text() != text) {
            run->setText(text);
            run->setIcon(themedIcon(running ? "pause" : "run"));
        }
    };
    connect(&document_, &Document::frameChanged, bar, follow);
    follow();
    return bar;
}

QWidget* LessonView::makeNotes() {
    auto* label = new QLabel;
    label->setObjectName("lesson-notes");
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setContentsMargins(12, 4, 10, 8);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    QWidget* page = scrolling(label);
    page->setParent(this);
    const auto follow = [this, label, page] {
        const QString notes = qt(document_.setup().general.text("notes"));
        showNotesOn(*label, notes);
        page->setVisible(!notes.isEmpty() && parts_.contains(page));
    };
    connect(&document_, &Document::setupChanged, label, follow);
    connect(this, &LessonView::switched, label, follow);
    return page;
}

QWidget* LessonView::makeInstruments() {
    auto* page = new QWidget;
    page->setObjectName("lesson-controls");
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(12, 4, 12, 8);
    column->setSpacing(14);
    auto* thermometer = new Thermometer(document_);
    thermometer->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    column->addWidget(thermometer, 100);
    column->addWidget(new ControlList(document_));
    column->addStretch(1);
    return scrolling(page);
}

QWidget* LessonView::makeChartRoom() {
    charts_ = window_.findChild<ChartsPanel*>();
    chartsDock_ = qobject_cast<QDockWidget*>(charts_->parentWidget());
    charts_->setEnlarged(false);
    auto* room = new QWidget;
    auto* inside = new QVBoxLayout(room);
    inside->setContentsMargins(0, 2, 0, 0);
    inside->addWidget(charts_);
    charts_->show();
    connect(charts_, &ChartsPanel::enlargedChanged, room, [this] { sizeParts(); });
    return room;
}

void LessonView::resizeEvent(QResizeEvent* /*event*/) {
    sizeParts();
}

void LessonView::sizeParts() {
    if (parts_.isEmpty()) {
        return;
    }
    // Type of 18 pixels on a screen of 1366×768, and never smaller than the workbench's.
    const double pixels = std::min(window_.width() / 76.0, window_.height() / 40.0);
    const double points = std::max(QApplication::font().pointSizeF(), pixels * 72 / logicalDpiY());
    for (QWidget* part : std::as_const(parts_)) {
        QFont type;
        type.setPointSizeF(points * (part == chartRoom_       ? 0.85
                                     : part == parts_.first() ? 1.15
                                                              : 1));
        part->setFont(type);
    }
    const int line = parts_.first()->fontMetrics().height();
    for (QToolButton* button : parts_.first()->findChildren<QToolButton*>()) {
        button->setIconSize({line, line});
    }
    // The other buttons stand still when Run turns into Pause.
    const QFontMetrics metrics = parts_.first()->fontMetrics();
    parts_.first()
        ->findChild<QWidget*>("lesson-run")
        ->setMinimumWidth(2 * line + std::max(metrics.horizontalAdvance(tr("Run")),
                                              metrics.horizontalAdvance(tr("Pause"))));
    notes_->setFixedWidth(window_.width() * 26 / 100);
    instruments_->setFixedWidth(std::max(200, window_.width() * 21 / 100));
    chartRoom_->setFixedHeight(window_.height() * (charts_->isEnlarged() ? 58 : 29) / 100);
}

} // namespace atomarium
