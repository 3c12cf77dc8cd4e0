#pragma once

#include "engine/scene/units.h"
#include "ui/document/document.h"

#include <QWidget>

namespace atomarium {

/// The scene's temperature as a large number and a column, with a mark at the thermostat's.
class Thermometer : public QWidget {
    Q_OBJECT

public:
    explicit Thermometer(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QString reading() const;
    /// The upper end of the scale, in the unit on show.
    [[nodiscard]] double top() const { return top_; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void read();
    void paintColumn(QPainter& painter, const QRectF& room) const;

    Document& document_;
    Unit unit_;
    /// These are in that unit.
    double temperature_ = undefined;
    double target_ = undefined;
    double top_ = 0;
    /// Where the scale began, so that a reset brings it back.
    double step_ = 0;
};

} // namespace atomarium
