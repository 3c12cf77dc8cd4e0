#pragma once

#include "ui/view/scene_view.h"

#include <QMenu>

namespace atomarium {

/// The scene's shots, as marks above the timeline's slider. A click goes to one, and a drag moves
/// it.
class ShotLane : public QWidget {
    Q_OBJECT

public:
    ShotLane(Document& document, SceneView& view);

    /// The steps at the slider's two ends.
    void setSteps(int64_t first, int64_t last);
    /// Keeps the present view as the shot of the present step.
    void setShotHere();
    /// Those that are about one shot take the one nearest to the present step.
    void addCommands(QMenu* menu);
    [[nodiscard]] QPointF placeOf(int64_t step) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    using WhichShot = std::function<std::optional<int64_t>()>;

    struct Drag {
        int64_t from;
        int64_t to;
        double pressedAt;
        bool hasMoved = false;
    };

    /// Returns the command that is checked while the shot eases.
    QAction* addCommandsOfShot(QMenu* menu, const WhichShot& which);
    /// The steps of the shots, in order.
    [[nodiscard]] std::vector<int64_t> shotSteps() const;
    [[nodiscard]] std::optional<int64_t> nearestShot(int64_t step) const;
    [[nodiscard]] std::optional<int64_t> shotUnder(QPointF point) const;
    [[nodiscard]] bool eases(std::optional<int64_t> step) const;
    [[nodiscard]] int64_t stepAt(double x) const;
    [[nodiscard]] double inset() const;
    void goTo(int64_t step);
    void goToNeighbour(bool later);
    void moveTo(int64_t from, int64_t to);
    void askToMove(int64_t from);

    Document& document_;
    SceneView& view_;
    int64_t first_ = 0;
    int64_t last_ = 0;
    std::optional<Drag> drag_;
};

} // namespace atomarium
