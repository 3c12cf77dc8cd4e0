#pragma once

#include "engine/scene/law.h"
#include "ui/document/gesture.h"

#include <QWidget>

namespace atomarium {

/// One of Particle Lenia's two bells, with a handle for its middle and one for its width.
class BellCurve : public QWidget {
    Q_OBJECT

public:
    struct Shape {
        QString caption;
        double (*height)(const Settings& rules, double at);
        const char* middleKey;
        const char* widthKey;
    };

    BellCurve(Document& document, Shape shape, QWidget* parent = nullptr);

    [[nodiscard]] QPointF handlePosition(bool ofWidth) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double middle() const { return document_.setup().rules.number(shape_.middleKey); }
    [[nodiscard]] double spread() const { return document_.setup().rules.number(shape_.widthKey); }
    [[nodiscard]] QString caption() const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QPointF place(double at) const;
    void rescale();

    Document& document_;
    Shape shape_;
    Gesture gesture_;
    double longest_ = 1;
    bool dragsWidth_ = false;
};

} // namespace atomarium
