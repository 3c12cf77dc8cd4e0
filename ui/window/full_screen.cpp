#include "ui/window/full_screen.h"
#include "ui/window/full_screen_bar.h"

#include <QMenuBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

namespace atomarium {

void FullScreen::setOn(bool on, bool keepsAll) {
    if (on == isOn()) {
        return;
    }
    if (on ? keepsAll : keepsAll_) {
        keepsAll_ = on;
        states_ = on ? window_.windowState() : states_;
        window_.setWindowState(on ? Qt::WindowFullScreen : states_);
        return;
    }
    window_.statusBar()->setHidden(on);
    // A hidden menu bar would take its keys with it.
    window_.menuBar()->setMaximumHeight(on ? 0 : QWIDGETSIZE_MAX);
    if (!on) {
        window_.setWindowState(states_);
        window_.restoreState(std::exchange(layout_, std::nullopt).value());
        dock_.setBare(false);
        bar_->hide();
        bar_->parentWidget()->removeEventFilter(bar_);
        std::exchange(bar_, nullptr)->deleteLater();
        dock_.view().setFocus();
        return;
    }
    layout_ = window_.saveState();
    states_ = window_.windowState();
    dock_.setBare(true);
    bar_ = new FullScreenBar(window_, dock_.view());
    for (QWidget* child : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child)) {
            child->hide();
        }
    }
    dock_.setFloating(false);
    window_.showFullScreen();
    dock_.view().setFocus();
}

} // namespace atomarium
