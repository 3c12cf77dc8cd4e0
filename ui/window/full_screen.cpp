#include "ui/window/full_screen.h"

#include <QMenuBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

namespace atomarium {

void FullScreen::setOn(bool on) {
    if (on == isOn()) {
        return;
    }
    dock_.setBare(on);
    window_.statusBar()->setHidden(on);
    // A hidden menu bar would take its keys with it.
    window_.menuBar()->setMaximumHeight(on ? 0 : QWIDGETSIZE_MAX);
    if (!on) {
        window_.setWindowState(states_);
        window_.restoreState(std::exchange(layout_, std::nullopt).value());
        return;
    }
    layout_ = window_.saveState();
    states_ = window_.windowState();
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
