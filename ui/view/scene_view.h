#pragma once

#include "ui/render/creature_follower.h"
#include "ui/render/scene/view_renderer.h"
#include "ui/tools/tool.h"

#include <QSinglePointEvent>
#include <QWidget>

namespace atomarium {

/// Shows the scene, moves the camera, and hands the left mouse button to the current tool.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] ToolContext& context() { return context_; }
    [[nodiscard]] const Viewport& viewport() const { return context_.viewport; }
    [[nodiscard]] Tool* tool() const { return tool_; }
    void setTool(Tool* tool);
    /// Where the pointer is, or else the middle of the view.
    [[nodiscard]] Vec2 placeOfInterest() const;
    /// The scene as it is on show, without selection or tools.
    [[nodiscard]] QImage picture();
    [[nodiscard]] bool isDrawnByGpu() const { return renderer_.usedGpu(); }

    void fit();
    void zoom(double factor);
    /// Keeps the selected atoms in the middle, or with none, the whole swarm, until the view is
    /// panned.
    void setFollowing(bool following);
    /// While the camera follows, empty stands for every atom.
    [[nodiscard]] const AtomIds& followed() const { return followed_; }
    /// From the next frame on, the scene's shots lead the camera, until the user moves it.
    void setGliding(bool gliding);
    [[nodiscard]] bool isGliding() const { return gliding_; }
    [[nodiscard]] const TrailMemory& trailMemory() const { return renderer_.trailMemory(); }

signals:
    void followingChanged(bool following);
    void glidingChanged(bool gliding);
    /// An arrow key was pressed. The offset is in the world's units.
    void nudged(atomarium::Vec2 offset);
    void menuWanted(QPoint globalPlace);
    void atomsDropped(const std::string& sceneBytes, atomarium::Vec2 place);
    void fileDropped(const QString& path);
    /// The scene is not drawn by the painter that was expected.
    void painterNoticed(const QString& notice);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] Document& document() const { return context_.document; }
    [[nodiscard]] Inks inks() const;
    [[nodiscard]] Pointer pointerOf(const QSinglePointEvent* event) const;
    void setCamera(const Camera& camera);
    void zoomAt(QPointF fixed, double factor);
    /// Enter stands for a click, so that atoms can be placed and picked without a mouse.
    void clickByKey(Qt::KeyboardModifiers modifiers);
    void showFrame();
    void catchUp();
    void glide();
    void paintHiddenEdges(QPainter& painter, const Inks& inks) const;
    void paintSelection(QPainter& painter, const Inks& inks) const;
    void drawScene(QImage& image);
    void redraw();
    void paintGrid(QPainter& painter, const Inks& inks) const;

    ToolContext context_;
    Tool* tool_ = nullptr;
    ViewRenderer renderer_;
    /// Kept, so that moving a ghost over a paused scene does not draw the atoms again.
    QImage image_;
    bool imageIsStale_ = true;
    /// Until the user touches the view, it stays fitted as the window settles into its size.
    bool keepFitted_ = true;
    bool gliding_ = false;
    AtomIds followed_;
    CreatureFollower follower_;
    int64_t followedStep_ = 0;
    std::optional<QPointF> pointerAt_;
    std::optional<Vec2> panGrip_;
    QPointF buttonDownAt_;
};

} // namespace atomarium
