#pragma once

#include "ui/render/scene/scene_renderer.h"

#include <QWidget>

namespace atomarium {

/// Shows one frame of a trajectory. The wheel zooms, and a drag pans.
class FrameView : public QWidget {
    Q_OBJECT

public:
    FrameView();

    [[nodiscard]] const std::optional<Scene>& scene() const { return scene_; }
    void setScene(Scene scene, PictureData pictureData = {});
    /// With shots, these lead the camera again.
    void fit();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] Viewport viewport() const { return {camera_, size()}; }

    std::optional<Scene> scene_;
    PictureData pictureData_;
    SceneRenderer renderer_;
    Camera camera_;
    /// Until the user moves the camera, it widens to keep the atoms on show.
    bool keepFitted_ = true;
    Bounds shown_;
    Vec2 grip_;
};

} // namespace atomarium
