#include "ui/window/main_window.h"

#include "ui/charts/charts_panel.h"
#include "ui/evolve/shelf_panel.h"
#include "ui/gallery/catalogue.h"
#include "ui/lesson/controls_panel.h"
#include "ui/panels/fold.h"
#include "ui/panels/history_panel.h"
#include "ui/panels/inspector.h"
#include "ui/panels/molecules_panel.h"
#include "ui/panels/palette_panel.h"
#include "ui/panels/stamp_shelf.h"
#include "ui/protocol/protocol_panel.h"
#include "ui/reactions/reactions_panel.h"
#include "ui/rules/rule_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"
#include "ui/window/focus_order.h"
#include "ui/window/guide.h"
#include "ui/window/lesson_view.h"
#include "ui/window/notes_panel.h"
#include "ui/window/panel_titles.h"
#include "ui/window/run_notices.h"
#include "ui/window/status_line.h"
#include "ui/window/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QSettings>

namespace atomarium {
namespace {

/// Raise this when panels are added, so that a stored layout without them is not used.
constexpr int layoutVersion = 5;
constexpr QSize usualSize(1440, 900);

} // namespace

MainWindow::MainWindow()
    : sceneDock_(new SceneDock(document_)),
      lesson_(new LessonView(*this, document_, *sceneDock_, sceneHost_)),
      files_(document_, *sceneDock_, this), autosave_(document_, files_, *sceneDock_),
      fullScreen_(*this, *sceneDock_) {
    applyTheme(savedTheme());
    setWindowIcon(QIcon(":/icons/atomarium.svg"));
    sceneHost_->setWindowFlags(Qt::Widget);
    sceneHost_->setContextMenuPolicy(Qt::PreventContextMenu);
    sceneHost_->addDockWidget(Qt::LeftDockWidgetArea, sceneDock_);
    setCentralWidget(lesson_);
    makePanels();

    auto* status = new StatusLine(document_);
    setStatusBar(status);
    connect(&sceneDock_->tools(), &ToolBox::hintChanged, status, &StatusLine::setHint);
    connect(&files_, &FileController::busy, status, &StatusLine::setActivity);
    connect(&files_, &FileController::changed, this, [this] {
        setWindowTitle(tr("%1[*] – Atomarium").arg(files_.displayName().replace("[*]", "[*][*]")));
        setWindowModified(files_.isModified());
    });
    emit files_.changed();

    showRunNotices(document_, sceneDock_->messages());
    connect(&sceneDock_->view(), &SceneView::fileDropped, this,
            [this](const QString& path) { files_.open(path); });

    resize(usualSize.boundedTo(screen()->availableSize()));
    resetLayout();
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()) && size() != usualSize) {
        setWindowState(Qt::WindowMaximized);
    }
    restoreState(settings.value("window/panels").toByteArray(), layoutVersion);
    notes_->follow();
    new PanelTitles(*this);
    sceneDock_->view().setFocus();
}

MainWindow::~MainWindow() {
    hide(); // Or the widget under the pointer would send events from its destructor.
    // The widgets refer to the members, and would otherwise outlive them.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::start(const QString& source) {
    if (source.isEmpty()) {
        files_.open(sourceOf(examples().front()), [this] { document_.run(); });
        menus_->guide().offer();
    } else {
        files_.open(source);
    }
    autosave_.offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_) {
        event->ignore();
        files_.confirmDiscard([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    fullScreen_.setOn(false);
    lesson_->setOn(false);
    findChild<ChartsPanel*>()->setEnlarged(false);
    layout()->activate();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState(layoutVersion));
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Or the next tool's key would be typed into the field. One who came by Tab keeps their place.
    const auto* field = qobject_cast<LineField*>(focusWidget());
    if (field && field->wasClicked() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        sceneDock_->view().setFocus();
        return;
    }
    if (event->key() != Qt::Key_Escape) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    // Each press steps back from one thing.
    if (!sceneDock_->messages().isHidden()) {
        sceneDock_->messages().hide();
    } else if (fullScreen_.isOn()) {
        fullScreen_.setOn(false);
    } else if (auto* charts = findChild<ChartsPanel*>(); charts->isEnlarged()) {
        charts->setEnlarged(false);
    } else if (document_.hasSelection()) {
        document_.select({});
    } else {
        sceneDock_->tools().useSelectTool();
    }
    sceneDock_->view().setFocus();
}

bool MainWindow::event(QEvent* event) {
    // Space presses a button that was reached with the keyboard, and else runs the scene.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(focusWidget())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusNextControl(*this, next);
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, QWidget* content) {
    auto* panel = new QDockWidget(title, this);
    panel->setObjectName(id);
    panel->setWidget(content);
    return panel;
}

void MainWindow::makePanels() {
    auto* stamps = new StampShelf(document_);
    auto* palette = new PalettePanel(document_, stamps);
    auto* molecules = new MoleculesPanel(document_);
    auto* charts = new ChartsPanel(document_);
    auto* rules = new RuleEditor(document_);
    palette_ = addPanel("palette-dock", tr("Atom Palette"), scrolling(palette));
    protocol_ = addPanel("protocol-dock", tr("Protocol"), scrolling(new ProtocolPanel(document_)));
    rules_ = addPanel("rules-dock", tr("Rules"), rules);
    history_ = addPanel("history-dock", tr("History"), new HistoryPanel(document_));
    molecules_ = addPanel("molecules-dock", tr("Molecules"), molecules);
    inspector_ = addPanel("inspector-dock", tr("Inspector"), new Inspector(document_));
    charts_ = addPanel("charts-dock", tr("Charts"), charts);
    makeReactionsPanel();
    makeControlsPanel();
    makeShelfPanel();
    notes_ = new NotesPanel(*sceneDock_, this);
    menus_.emplace(MenuTargets{*this,
                               document_,
                               files_,
                               *sceneDock_,
                               *stamps,
                               *charts,
                               *rules->bar(),
                               fullScreen_,
                               *lesson_,
                               {palette_, protocol_, reactions_, controls_, rules_, shelf_,
                                inspector_, charts_, history_, molecules_},
                               [this, charts] {
                                   lesson_->setOn(false);
                                   charts->setEnlarged(false);
                                   for (Fold* fold : findChildren<Fold*>()) {
                                       fold->setOpen(false);
                                   }
                                   resetLayout();
                               }});

    ToolBox& tools = sceneDock_->tools();
    connect(palette, &PalettePanel::speciesPicked, &tools, &ToolBox::placeSpecies);
    connect(stamps, &StampShelf::picked, &tools, &ToolBox::placeStamp);
    connect(&tools, &ToolBox::stampPutDown, stamps, &StampShelf::unpick);
    connect(molecules, &MoleculesPanel::stampWanted, stamps, &StampShelf::keep);
    connect(molecules, &MoleculesPanel::followWanted, this,
            [this] { sceneDock_->view().setFollowing(true); });
    connect(&document_, &Document::sceneReplaced, this, &MainWindow::raiseLeadingPanel);
    connect(rules, &RuleEditor::idleChanged, this, &MainWindow::raiseLeadingPanel);
    connect(&tools, &ToolBox::placingChosen, palette_, &QWidget::raise);
    connect(charts, &ChartsPanel::enlargedChanged, this, &MainWindow::enlargeCharts);
    connect(notes_, &NotesPanel::opened, this, &MainWindow::sizeNotes);
    connect(stamps, &StampShelf::failed, &document_, &Document::failed);
    connect(charts, &ChartsPanel::failed, &document_, &Document::failed);
}

/// It keeps out of the way until a scene has a use for it.
void MainWindow::makeReactionsPanel() {
    auto* panel = new ReactionsPanel(document_);
    reactions_ = addPanel("reactions-dock", tr("Reactions"), panel);
    connect(panel, &ReactionsPanel::wanted, this, [this] {
        lesson_->setOn(false);
        reactions_->show();
        reactions_->raise();
    });
    connect(&document_, &Document::sceneReplaced, this, &MainWindow::showPanelsOfScene,
            Qt::QueuedConnection);
}

void MainWindow::makeControlsPanel() {
    auto* panel = new ControlsPanel(document_);
    controls_ = addPanel("controls-dock", tr("Controls"), scrolling(panel));
    controls_->widget()->setMinimumWidth(13 * fontMetrics().height());
    connect(panel, &ControlsPanel::wanted, this, [this] {
        if (!sceneDock_->isBare()) {
            controls_->show();
            controls_->raise();
        }
    });
    connect(panel, &ControlsPanel::lessonWanted, this, [this] { lesson_->setOn(true); });
    connect(lesson_, &LessonView::aboutToSwitch, this, [this] { fullScreen_.setOn(false); });
    connect(lesson_, &LessonView::switched, this, &MainWindow::showPanelsOfScene);
}

void MainWindow::showPanelsOfScene() {
    if (sceneDock_->isBare()) {
        return;
    }
    const Setup& setup = document_.setup();
    for (const auto& [panel, wanted] : {std::pair{controls_, !setup.controls.empty()},
                                        std::pair{reactions_, !setup.reactions.empty()},
                                        std::pair{shelf_, !setup.shelf.empty()}}) {
        panel->setVisible(wanted);
        if (wanted) {
            panel->raise();
        }
    }
}

/// It comes with the first roll.
void MainWindow::makeShelfPanel() {
    auto* panel = new ShelfPanel(document_);
    shelf_ = addPanel("shelf-dock", tr("Shelf"), panel);
    connect(panel, &ShelfPanel::stocked, this, [this] {
        if (!sceneDock_->isBare()) {
            shelf_->show();
            shelf_->raise();
        }
    });
}

// One side column and one low strip leave the scene half of a screen of 1366×768.
void MainWindow::resetLayout() {
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    sceneDock_->setFloating(false);
    const QList<QDockWidget*> panels = findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    for (QDockWidget* panel : panels) {
        panel->setFloating(false);
        removeDockWidget(panel);
    }
    addDockWidget(Qt::LeftDockWidgetArea, reactions_); // Its list and its form need the height.
    tabifyDockWidget(reactions_, controls_);
    addDockWidget(Qt::RightDockWidgetArea, palette_);
    addDockWidget(Qt::RightDockWidgetArea, inspector_);
    addDockWidget(Qt::BottomDockWidgetArea, notes_);
    addDockWidget(Qt::BottomDockWidgetArea, charts_);
    for (QDockWidget* panel : {rules_, protocol_}) {
        tabifyDockWidget(palette_, panel);
    }
    for (QDockWidget* panel : {history_, molecules_, shelf_}) {
        tabifyDockWidget(inspector_, panel);
    }
    for (QDockWidget* panel : panels) {
        panel->show();
    }
    showPanelsOfScene();
    inspector_->raise();
    raiseLeadingPanel();
    const int unit = fontMetrics().height();
    resizeDocks({palette_, inspector_}, {std::max(290, 17 * unit), std::max(290, 17 * unit)},
                Qt::Horizontal);
    resizeDocks({palette_, inspector_}, {height() * 2 / 5, height() * 9 / 20}, Qt::Vertical);
    const int strip = 120 + std::max(0, height() - 768) / 2;
    resizeDocks({notes_, charts_}, {strip, strip}, Qt::Vertical);
    notes_->follow();
    sizeNotes();
    sceneDock_->view().setFocus();
}

void MainWindow::raiseLeadingPanel() {
    const Setup& setup = document_.setup();
    // An empty world is built atom by atom, unless its rules are first rolled or typed.
    const bool toBeBuilt = document_.state().size() == 0 && !setup.law->typed &&
                           (setup.law->solid || setup.law->usualCount == 0);
    const bool hasRules = !findChild<RuleEditor*>()->isIdle();
    QDockWidget* withoutProtocol = hasRules && !toBeBuilt ? rules_ : palette_;
    // A typed formula is what its scene is about, whatever the protocol does.
    (setup.protocol.empty() || setup.law->typed ? withoutProtocol : protocol_)->raise();
}

void MainWindow::enlargeCharts(bool enlarged) {
    if (lesson_->isOn()) {
        return;
    }
    if (enlarged) {
        stripHeight_ = charts_->height();
    }
    resizeDocks({charts_}, {enlarged ? std::max(stripHeight_, height() * 11 / 20) : stripHeight_},
                Qt::Vertical);
}

void MainWindow::sizeNotes() {
    if (!notes_->isHidden() && !notes_->isFloating() &&
        dockWidgetArea(notes_) == Qt::BottomDockWidgetArea) {
        const int wide = std::max(350, 21 * fontMetrics().height());
        resizeDocks({notes_, charts_}, {wide, std::max(wide, sceneHost_->width() - wide)},
                    Qt::Horizontal);
    }
}

} // namespace atomarium
