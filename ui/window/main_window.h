#pragma once

#include "ui/window/autosave.h"
#include "ui/window/full_screen.h"
#include "ui/window/menus.h"

#include <QMainWindow>

namespace atomarium {

class LessonView;
class NotesPanel;

/// The workbench: one document, and the panels around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens `source` paused; without one, runs the first example and offers the guide. Then offers
    /// any work that a crash has left behind.
    void start(const QString& source);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] SceneDock& sceneDock() const { return *sceneDock_; }
    [[nodiscard]] FileController& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* content);
    void makePanels();
    void makeReactionsPanel();
    void makeControlsPanel();
    /// Those that only some scenes have a use for.
    void showPanelsOfScene();
    void makeShelfPanel();
    void resetLayout();
    /// Of those that share the top of the side column, the one that the scene needs first.
    void raiseLeadingPanel();
    void enlargeCharts(bool enlarged);
    void sizeNotes();

    Document document_;
    /// Holds the scene's dock in the middle of the window, where no panel can displace it.
    QMainWindow* sceneHost_ = new QMainWindow;
    SceneDock* sceneDock_;
    LessonView* lesson_;
    FileController files_;
    Autosave autosave_;
    FullScreen fullScreen_;
    std::optional<Menus> menus_;
    QDockWidget* palette_ = nullptr;
    QDockWidget* protocol_ = nullptr;
    QDockWidget* reactions_ = nullptr;
    QDockWidget* controls_ = nullptr;
    QDockWidget* rules_ = nullptr;
    QDockWidget* shelf_ = nullptr;
    QDockWidget* history_ = nullptr;
    QDockWidget* molecules_ = nullptr;
    QDockWidget* inspector_ = nullptr;
    QDockWidget* charts_ = nullptr;
    NotesPanel* notes_ = nullptr;
    /// To go back to when the charts have been enlarged.
    int stripHeight_ = 0;
    bool mayClose_ = false;
};

} // namespace atomarium
