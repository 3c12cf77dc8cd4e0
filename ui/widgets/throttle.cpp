#include "ui/widgets/throttle.h"

namespace atomarium {

Throttle::Throttle(QWidget* widget, int milliseconds, std::function<void()> refresh)
    : QObject(widget), widget_(widget), refresh_(std::move(refresh)) {
    rest_.setSingleShot(true);
    rest_.setInterval(milliseconds);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (owed_) {
            request();
        }
    });
    widget->installEventFilter(this);
}

void Throttle::request() {
    // A dock behind a tab counts as visible, and is moved out of the window.
    owed_ = rest_.isActive() || !widget_->isVisible() || widget_->visibleRegion().isEmpty();
    if (!owed_) {
        rest_.start();
        refresh_();
    }
}

bool Throttle::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        owed_ = true;
    }
    if (owed_ && !rest_.isActive() &&
        (event->type() == QEvent::Show || event->type() == QEvent::Paint)) {
        QMetaObject::invokeMethod(this, &Throttle::request, Qt::QueuedConnection);
    }
    return false;
}

} // namespace atomarium
