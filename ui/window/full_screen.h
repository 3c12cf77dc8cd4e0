#pragma once

#include "ui/view/scene_dock.h"

#include <QMainWindow>

#include <optional>

namespace atomarium {

/// Gives the scene view the whole screen. The menus' keys go on working.
class FullScreen {
public:
    FullScreen(QMainWindow& window, SceneDock& dock) : window_(window), dock_(dock) {}

    [[nodiscard]] bool isOn() const { return layout_ || keepsAll_; }
    /// With `keepsAll`, as for a lesson, the whole window fills the screen as it is.
    void setOn(bool on, bool keepsAll = false);

private:
    QMainWindow& window_;
    SceneDock& dock_;
    /// To go back to.
    std::optional<QByteArray> layout_;
    Qt::WindowStates states_;
    bool keepsAll_ = false;
    QWidget* bar_ = nullptr;
};

} // namespace atomarium
