#pragma once

#include <QEvent>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace atomarium {

/// Refreshes a widget at once when asked, but not more often than every so many milliseconds, and
/// only while it can be seen. The last request is never lost.
class Throttle : public QObject {
public:
    Throttle(QWidget* widget, int milliseconds, std::function<void()> refresh);

    void request();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QWidget* widget_;
    std::function<void()> refresh_;
    QTimer rest_;
    bool owed_ = true;
};

} // namespace atomarium
