#pragma once

#include "ui/view/scene_dock.h"

#include <QGridLayout>
#include <QMainWindow>

namespace atomarium {

class ChartsPanel;

/// The middle of the window. Usually it holds just the scene. For a lesson it puts the panels and
/// menus away, and lays the notes, controls, charts and a few large buttons around the scene.
class LessonView : public QWidget {
    Q_OBJECT

public:
    /// `scene` is what holds the `dock`.
    LessonView(QMainWindow& window, Document& document, SceneDock& dock, QWidget* scene);

    [[nodiscard]] bool isOn() const { return layout_.has_value(); }
    void setOn(bool on);

signals:
    /// Before the panels are put away or brought back.
    void aboutToSwitch();
    void switched(bool on);

private:
    void enter();
    void leave();
    void place(QWidget* part, int row, int column, int rows, int columns);
    QWidget* makeBar();
    QWidget* makeNotes();
    QWidget* makeInstruments();
    QWidget* makeChartRoom();
    /// The type grows with the window.
    void resizeEvent(QResizeEvent* event) override;
    void sizeParts();

    QMainWindow& window_;
    Document& document_;
    SceneDock& dock_;
    QGridLayout* grid_ = new QGridLayout(this);
    /// They exist only during a lesson.
    QList<QWidget*> parts_;
    QWidget* notes_ = nullptr;
    QWidget* instruments_ = nullptr;
    QWidget* chartRoom_ = nullptr;
    ChartsPanel* charts_ = nullptr;
    QDockWidget* chartsDock_ = nullptr;
    /// The panels' places, to go back to.
    std::optional<QByteArray> layout_;
    /// The position in the history that Reset goes back to, and the one at which the lesson was
    /// left.
    int start_ = 0;
    int left_ = 0;
};

} // namespace atomarium
