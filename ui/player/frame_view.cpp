#include "ui/player/frame_view.h"

#include "engine/scene/shots.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>

namespace atomarium {

FrameView::FrameView() {
    setObjectName("frame-view");
    setAccessibleName(tr("Frame"));
    setMinimumSize(240, 160);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
}

void FrameView::setScene(Scene scene, PictureData pictureData) {
    scene_ = std::move(scene);
    pictureData_ = std::move(pictureData);
    if (keepFitted_ && !scene_->setup.shots.empty()) {
        camera_ = *cameraOfShots(scene_->setup, static_cast<double>(scene_->state.step));
    } else if (keepFitted_) {
        const Bounds wanted = Viewport{cameraFitting(*scene_, size()), size()}.visible();
        shown_.include(wanted.low);
        shown_.include(wanted.high);
        camera_.centre = shown_.centre();
        camera_.span = std::max(shown_.size().x / width(), shown_.size().y / height()) *
                       std::min(width(), height());
    }
    update();
}

void FrameView::fit() {
    keepFitted_ = true;
    shown_ = {};
    if (scene_) {
        setScene(*scene_, pictureData_);
    }
}

void FrameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!scene_) {
        painter.fillRect(rect(), Inks(isDark(palette())).background);
        return;
    }
    QImage image(size() * devicePixelRatio(), QImage::Format_RGB32);
    renderer_.setPixelRatio(devicePixelRatio());
    renderer_.render(image, *scene_, pictureData_, camera_, Inks(scene_->setup, isDark(palette())));
    painter.drawImage(rect(), image);
}

void FrameView::resizeEvent(QResizeEvent* /*event*/) {
    if (keepFitted_) {
        fit();
    }
}

void FrameView::wheelEvent(QWheelEvent* event) {
    keepFitted_ = false;
    const Vec2 anchor = viewport().toWorld(event->position());
    const double span =
        std::clamp(camera_.span / std::pow(1.2, event->angleDelta().y() / 120.0), 1e-3, 1e13);
    camera_ = {anchor + (camera_.centre - anchor) * (span / camera_.span), span};
    update();
}

void FrameView::mousePressEvent(QMouseEvent* event) {
    grip_ = viewport().toWorld(event->position());
}

void FrameView::mouseMoveEvent(QMouseEvent* event) {
    keepFitted_ = false;
    camera_.centre += grip_ - viewport().toWorld(event->position());
    update();
}

} // namespace atomarium
