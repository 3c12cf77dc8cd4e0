#pragma once

#include "ui/window/file_controller.h"

#include <QMainWindow>

namespace atomarium {

class ChartsPanel;
class FullScreen;
class LessonView;
class Guide;
class StampShelf;

/// What the menus act on.
struct MenuTargets {
    QMainWindow& window;
    Document& document;
    FileController& files;
    SceneDock& dock;
    StampShelf& stamps;
    ChartsPanel& charts;
    QToolBar& ruleBar;
    FullScreen& fullScreen;
    LessonView& lesson;
    QList<QDockWidget*> panels;
    std::function<void()> resetLayout;
};

/// Builds the menu bar, the tool bar and the scene's context menu.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MenuTargets targets);

    [[nodiscard]] Guide& guide() const { return *guide_; }

private:
    QMenu* makeFileMenu();
    QMenu* makeExamplesMenu();
    QMenu* makeViewMenu();
    QMenu* makeHelpMenu();
    void makeToolBar(QWidget* speed, const QList<QAction*>& tools);
    void showGallery();
    void runExample(const QString& source);
    /// The commands with these ids; an empty one stands for a separator.
    void addCommands(QWidget* to, const QStringList& ids) const;

    MenuTargets targets_;
    Guide* guide_;
};

} // namespace atomarium
