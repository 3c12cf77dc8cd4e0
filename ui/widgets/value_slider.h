#pragma once

#include "engine/scene/parameter.h"

#include <QSlider>

namespace atomarium {

/// A slider over a range of numbers, which it reports as round ones.
class ValueSlider : public QSlider {
    Q_OBJECT

public:
    ValueSlider(Range range, bool logarithmic, QWidget* parent = nullptr);

    void setSpan(Range range) { range_ = range; }
    /// Does not disturb a drag.
    void display(double value);

signals:
    void moved(double value);
    /// Escape was pressed during a drag.
    void cancelled();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double valueAt(int position) const;

    Range range_;
    bool logarithmic_;
    bool pressing_ = false;
};

} // namespace atomarium
