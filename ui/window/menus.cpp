#include "ui/window/menus.h"

#include "ui/charts/charts_panel.h"
#include "ui/gallery/catalogue.h"
#include "ui/gallery/gallery_dialog.h"
#include "ui/help/manual_window.h"
#include "ui/panels/stamp_shelf.h"
#include "ui/reactions/reactions_panel.h"
#include "ui/view/shot_lane.h"
#include "ui/widgets/icons.h"
#include "ui/window/atoms_menu.h"
#include "ui/window/command_search.h"
#include "ui/window/device_menu.h"
#include "ui/window/edit_menu.h"
#include "ui/window/focus_order.h"
#include "ui/window/full_screen.h"
#include "ui/window/guide.h"
#include "ui/window/lab_commands.h"
#include "ui/window/language_menu.h"
#include "ui/window/lesson_view.h"
#include "ui/window/look_menu.h"
#include "ui/window/new_scene_dialog.h"
#include "ui/window/new_world_command.h"
#include "ui/window/rules_menu.h"
#include "ui/window/run_menu.h"
#include "ui/window/select_menu.h"
#include "ui/window/theme.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QProcess>
#include <QToolBar>

namespace atomarium {

namespace {

QStringList contextCommands(const Document& document) {
    if (!document.hasSelection()) {
        return {"paste", "select-all", "",    "heat",   "cool", "freeze",
                "relax", "",           "fit", "follow", "clear"};
    }
    QStringList common{"cut", "copy", "paste", "duplicate", "delete"};
    if (document.selection().empty() || document.isLinkSelected()) {
        return common;
    }
    return common + QStringList{"",
                                "select-molecules",
                                "select-same-species",
                                "name-group",
                                "follow",
                                "",
                                "rotate-by",
                                "mirror-x",
                                "mirror-y",
                                "",
                                "pin",
                                "heat",
                                "freeze",
                                "relax",
                                "",
                                "link-rods",
                                "unlink",
                                "hold-angles",
                                "make-rigid",
                                "keep-stamp",
                                "new-world"};
}

} // namespace

Menus::Menus(MenuTargets targets)
    : targets_(std::move(targets)), guide_(new Guide(targets_, this)) {
    QMainWindow* window = &targets_.window;
    Document& document = targets_.document;
    SceneView& view = targets_.dock.view();
    auto* edit = new EditMenu(document, targets_.dock, window);
    auto* atoms = new AtomsMenu(document, window);
    auto* tools = new QMenu(tr("&Tools"), window);
    auto* run = new RunMenu(document, window);
    run->addSeparator();
    run->addMenu(new DeviceMenu(document, targets_.dock.messages(), window));
    auto* rules = new RulesMenu(document, window);
    rules->addSeparator();
    rules->addMenu(window->findChild<ReactionsPanel*>()->addMenu());
    auto* lab = new QMenu(tr("La&b"), window);
    addCommand(lab, {"new-chart", tr("Add a &Chart…"), {}, "plus"},
               [this] { targets_.charts.askToAdd(); });
    LabCommands::addExperiments(lab, targets_);
    const QList<QAction*> toolCommands = targets_.dock.tools().addCommands(tools);
    for (QMenu* menu :
         QList<QMenu*>{makeFileMenu(), edit, new SelectMenu(document, window), atoms, tools, rules,
                       run, lab, makeViewMenu(), makeExamplesMenu(), makeHelpMenu()}) {
        window->menuBar()->addMenu(menu);
    }
    makeToolBar(run->makeSpeedControl(), toolCommands);
    addCommands(&targets_.ruleBar, {"roll", "mutate", "atlas", "evolve-by-eye"});

    connect(edit, &EditMenu::worldPasted, &targets_.files, &FileController::openText);
    connect(&view, &SceneView::nudged, atoms, &AtomsMenu::nudge);
    connect(atoms, &AtomsMenu::stampWanted, &targets_.stamps, &StampShelf::keep);
    connect(&view, &SceneView::menuWanted, this, [this, edit, &view, &document](QPoint place) {
        auto* menu = new QMenu(&view);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addCommands(menu, contextCommands(document));
        edit->setPastePlace(view.viewport().toWorld(view.mapFromGlobal(place)));
        connect(menu, &QObject::destroyed, edit, [edit] { edit->setPastePlace({}); });
        menu->popup(place);
    });
}

QMenu* Menus::makeFileMenu() {
    FileController& files = targets_.files;
    auto* menu = new QMenu(tr("&File"), &targets_.window);
    addCommand(menu, {"new", tr("&New…"), {Qt::CTRL | Qt::Key_N}, "new"}, [this, &files] {
        auto* dialog = new NewSceneDialog(*targets_.document.setup().law, &targets_.window);
        connect(dialog, &NewSceneDialog::chosen, this,
                [&files](const Law* law) { files.newScene(*law); });
        dialog->open();
    });
    addCommand(menu,
               {"new-window",
                tr("New &Window"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                {},
                tr("Opens another scene beside this one. Atoms can be copied between them.")},
               [] { QProcess::startDetached(QCoreApplication::applicationFilePath(), {}); });
    NewWorldCommand::addTo(menu, targets_);
    addCommand(menu, {"open", tr("&Open…"), {Qt::CTRL | Qt::Key_O}, "open"},
               [&files] { files.askToOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [&files, recent] { files.listRecentFiles(recent); });
    files.listRecentFiles(recent);
    LabCommands::addPlaying(menu, targets_);
    menu->addSeparator();
    addCommand(menu, {"save", tr("&Save"), {Qt::CTRL | Qt::Key_S}, "save"},
               [&files] { files.save(); });
    addCommand(menu, {"save-as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [&files] { files.askToSave(); });
    addCommand(menu,
               {"export",
                tr("&Export…"),
                {Qt::CTRL | Qt::Key_E},
                "export",
                tr("Writes a picture of the view, or the atoms for another program.")},
               [&files] { files.askToExport(); });
    LabCommands::addExports(menu, targets_);
    addCommand(menu, {"export-charts", tr("Export &Charts…")},
               [this] { targets_.charts.askToExport(); });
    menu->addSeparator();
    addCommand(menu, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}},
               [this] { targets_.window.close(); });
    return menu;
}

QMenu* Menus::makeExamplesMenu() {
    auto* menu = new QMenu(tr("E&xamples"), &targets_.window);
    addCommand(menu,
               {"gallery",
                tr("&Gallery…"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                "examples",
                tr("Shows every example, with a picture and what to try.")},
               [this] { showGallery(); });
    menu->addSeparator();
    for (const ExampleGroup& group : exampleGroups()) {
        QMenu* ofGroup = menu->addMenu(plainMenuText(group.title));
        ofGroup->setToolTipsVisible(true);
        for (const Example& example : group.examples) {
            const QString source = sourceOf(example);
            addCommand(ofGroup, {qPrintable(source), plainMenuText(example.title)}, [this, source] {
                runExample(source);
            })->setToolTip(plainTip(example.notes));
        }
    }
    return menu;
}

void Menus::showGallery() {
    auto* gallery = new GalleryDialog(&targets_.window);
    connect(gallery, &GalleryDialog::chosen, this, &Menus::runExample);
    gallery->open();
}

void Menus::runExample(const QString& source) {
    targets_.files.open(source, [this] { targets_.document.run(); });
}

QMenu* Menus::makeViewMenu() {
    SceneView& view = targets_.dock.view();
    auto* menu = new QMenu(tr("&View"), &targets_.window);
    addCommand(menu, {"fit", tr("&Fit the View"), {Qt::Key_F}, "fit"}, [&view] { view.fit(); });
    addCommand(menu,
               {"zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
               [&view] { view.zoom(1.4); });
    addCommand(menu, {"zoom-out", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}},
               [&view] { view.zoom(1 / 1.4); });
    QAction* follow =
        addCommand(menu,
                   {"follow",
                    tr("Follo&w"),
                    {Qt::SHIFT | Qt::Key_F},
                    "follow",
                    tr("Keeps the selected atoms in the middle, or with none, the whole swarm.")},
                   [] {});
    follow->setCheckable(true);
    connect(follow, &QAction::triggered, &view, &SceneView::setFollowing);
    connect(&view, &SceneView::followingChanged, follow, &QAction::setChecked);
    targets_.dock.shots().addCommands(menu->addMenu(tr("S&hots")));
    addCommand(
        menu,
        {"full-screen",
         tr("Full &Screen"),
         {Qt::Key_F11},
         "full-screen",
         tr("Gives the scene the whole screen. Every key works, and Esc goes back.")},
        [this] { targets_.fullScreen.setOn(!targets_.fullScreen.isOn(), targets_.lesson.isOn()); });
    addCommand(menu,
               {"show-lesson",
                tr("L&esson"),
                {Qt::Key_F9},
                "lesson",
                tr("Shows just the notes, controls and charts, in large type. F9 goes back.")},
               [this] { targets_.lesson.setOn(!targets_.lesson.isOn()); });
    menu->addMenu(new LookMenu(targets_.document, menu));
    Document& document = targets_.document;
    QAction* names = addCommand(menu, {"atom-names", tr("Names on &Atoms")}, [&document] {
        document.setParameter("look.names",
                              document.setup().look.isSet("names") ? Value() : Value("symbols"));
    });
    names->setCheckable(true);
    connect(&document, &Document::setupChanged, names,
            [names, &document] { names->setChecked(document.setup().look.isSet("names")); });
    addCommand(menu, {"notes", tr("Scene &Notes"), {}, "note"},
               [this] { targets_.dock.showNotes(); });
    menu->addSeparator();
    for (QDockWidget* panel : std::as_const(targets_.panels)) {
        menu->addAction(panel->toggleViewAction());
    }
    addCommand(menu, {"next-panel", tr("Ne&xt Panel"), {Qt::Key_F6}},
               [this] { focusNextPanel(targets_.window, true); });
    addCommand(menu, {"previous-panel", tr("&Previous Panel"), {Qt::SHIFT | Qt::Key_F6}},
               [this] { focusNextPanel(targets_.window, false); });
    addCommand(menu, {"reset-layout", tr("&Reset Layout")}, targets_.resetLayout);
    menu->addSeparator();
    auto* themes = new QActionGroup(menu);
    const auto addTheme = [&](const char* id, const QString& text, Theme theme) {
        QAction* action =
            themes->addAction(addCommand(menu, {id, text}, [theme] { applyTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(theme == savedTheme());
    };
    addTheme("system-theme", tr("S&ystem Theme"), Theme::System);
    addTheme("light-theme", tr("&Light Theme"), Theme::Light);
    addTheme("dark-theme", tr("&Dark Theme"), Theme::Dark);
    menu->addMenu(new LanguageMenu(targets_.dock.messages(), menu));
    return menu;
}

QMenu* Menus::makeHelpMenu() {
    QMainWindow* window = &targets_.window;
    auto* menu = new QMenu(tr("&Help"), window);
    addCommand(menu, {"manual", tr("&Manual"), {Qt::Key_F1}, "manual"},
               [window] { ManualWindow::showFor(window); });
    addCommand(menu,
               {"first-steps",
                tr("&Guide to the First Steps"),
                {},
                {},
                tr("Place two atoms, run, read the chart and undo.")},
               [this] { guide_->begin(); });
    connect(guide_, &Guide::galleryWanted, this, &Menus::showGallery);
    connect(guide_, &Guide::tutorialWanted, this,
            [window] { ManualWindow::showFor(window, "tutorial-molecule.md"); });
    addCommand(menu,
               {"find-command",
                tr("&Find a Command or Setting…"),
                {Qt::CTRL | Qt::Key_K},
                "search",
                tr("Lists every command with its keys, and every setting.")},
               [window] { (new CommandSearch(window->menuBar(), window))->open(); });
    menu->addSeparator();
    addCommand(menu, {"about", tr("&About Atomarium")}, [window] {
        QMessageBox::about(window, tr("About Atomarium"),
                           tr("<h3>Atomarium %1</h3><p>A desktop lab for 2D particle worlds.</p>"
                              "<p>Atomic Clusters is by ciphrd, Clusters by Jeffrey Ventrella, "
                              "Particle Life by Tom Mohr, Swarm Chemistry by Hiroki Sayama, "
                              "Particle Lenia by Alexander Mordvintsev, Eyvind Niklasson and "
                              "Ettore Randazzo, and Shay's law by Greg Shay.</p>")
                               .arg(QCoreApplication::applicationVersion()));
    });
    return menu;
}

void Menus::makeToolBar(QWidget* speed, const QList<QAction*>& tools) {
    QToolBar* bar = targets_.window.addToolBar(tr("Tool Bar"));
    bar->setObjectName("tool-bar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    addCommands(bar, {"new", "open", "save", "", "undo", "redo", ""});
    bar->addActions(tools);
    addCommands(bar, {"", "rewind", "run", "step", "fast-forward"});
    bar->addWidget(speed);
    addCommands(bar, {"", "fit", "follow", "full-screen"});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addCommands(bar, {"find-command"});
    auto* lesson = new QToolButton;
    lesson->setObjectName("lesson-button");
    lesson->setDefaultAction(targets_.window.findChild<QAction*>("show-lesson"));
    lesson->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* toLesson = bar->addWidget(lesson);
    toLesson->setVisible(false);
    connect(&targets_.document, &Document::setupChanged, toLesson, [this, toLesson] {
        const Setup& setup = targets_.document.setup();
        toLesson->setVisible(setup.general.flag("lesson") || !setup.controls.empty());
    });
    auto* gallery = new QToolButton;
    gallery->setText(tr("Examples"));
    gallery->setIcon(themedIcon("examples"));
    gallery->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    gallery->setObjectName("gallery-button");
    gallery->setToolTip(targets_.window.findChild<QAction*>("gallery")->toolTip());
    connect(gallery, &QToolButton::clicked, this, &Menus::showGallery);
    bar->addWidget(gallery);
}

void Menus::addCommands(QWidget* to, const QStringList& ids) const {
    for (const QString& id : ids) {
        QAction* action = id.isEmpty() ? new QAction(to) : targets_.window.findChild<QAction*>(id);
        action->setSeparator(id.isEmpty());
        to->addAction(action);
    }
}

} // namespace atomarium
