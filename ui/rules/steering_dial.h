#pragma once

#include "engine/scene/law.h"
#include "ui/document/gesture.h"

#include <QWidget>

namespace atomarium {

/// A particle that heads up the screen, and the turns that its law gives it. Each has a handle on
/// the rim.
class SteeringDial : public QWidget {
    Q_OBJECT

public:
    SteeringDial(Document& document, Steering keys, QWidget* parent = nullptr);

    [[nodiscard]] QPointF handlePosition(std::string_view key) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// It stands at the angle `from` + `share`·value, and `reach` of the way to the rim.
    struct Handle {
        const char* key;
        double from;
        double share;
        double reach;
    };

    /// 0 for a key that the law lacks.
    [[nodiscard]] double valueOf(const char* key) const;
    [[nodiscard]] std::vector<Handle> handles() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QRectF dial() const;
    [[nodiscard]] QPointF place(double angle, double reach) const;
    void paintSector(QPainter& painter, double from, double sweep, double reach,
                     const QColor& colour) const;
    void paintArrow(QPainter& painter, double angle, double reach, const QPen& pen) const;

    Document& document_;
    Steering keys_;
    Gesture gesture_;
    std::optional<Handle> dragged_;
};

} // namespace atomarium
