#include "ui/lesson/thermometer.h"

#include "engine/scene/controls.h"
#include "ui/charts/axis_ticks.h"
#include "ui/charts/plots.h"
#include "ui/render/inks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/throttle.h"

#include <QPainter>
#include <QPainterPath>

namespace atomarium {
namespace {

/// The first of 1, 1.5, 2, 3, 4, 6 and 8 times a power of ten that is no less.
double roundScaleEnd(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    constexpr std::array ends{1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};
    const auto* const end = std::ranges::lower_bound(ends, least / power * (1 - 1e-9));
    return power * (end == ends.end() ? 10 : *end);
}

/// The highest temperature that a control offers.
double hottestOnOffer(const Setup& setup) {
    double hottest = 0;
    for (const Settings& control : setup.controls) {
        for (const ControlField& field : fieldsOfControl(setup, control)) {
            if (field.parameter.dimension == Dimension::Temperature) {
                hottest = std::max(hottest, field.parameter.slider.high);
            }
        }
    }
    return hottest;
}

} // namespace

Thermometer::Thermometer(Document& document, QWidget* parent)
    : QWidget(parent), document_(document) {
    setObjectName("thermometer");
    setAccessibleName(tr("Temperature"));
    setMinimumHeight(7 * fontMetrics().height());
    // Faster, and the digits could not be read.
    auto* throttle = new Throttle(this, 200, [this] { read(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
    connect(&document, &Document::sceneReplaced, this, [this] { top_ = 0; });
    read();
}

QString Thermometer::reading() const {
    return quantityText(temperature_, {1, unit_.symbol}, std::abs(temperature_) < 1000 ? 3 : 4);
}

QSize Thermometer::sizeHint() const {
    return QSize(8, 10) * fontMetrics().height();
}

void Thermometer::read() {
    const Frame& frame = document_.frame();
    const Unit unit = unitOf(frame.scene.setup, Dimension::Temperature);
    const bool wentBack = std::exchange(step_, frame.sample.step) > frame.sample.step;
    if (std::exchange(unit_, unit) != unit || wentBack) {
        top_ = 0;
    }
    temperature_ = frame.sample.temperature * unit.factor;
    target_ = frame.sample.target * unit.factor;
    // The scale only grows, since one that followed the column would hide its changes.
    const double offered = hottestOnOffer(frame.scene.setup) * unit.factor;
    const double highest = std::fmax(0, std::fmax(temperature_, target_));
    if (highest > top_ || offered > top_ || top_ == 0) {
        const double least = std::max(offered, 1.25 * highest);
        top_ = roundScaleEnd(std::isnormal(least) ? least : unit.factor);
    }
    setAccessibleDescription(reading());
    update();
}

void Thermometer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = fontMetrics().height();
    const double column = 4.2 * line;
    paintColumn(painter, {0, 0, column, static_cast<double>(height())});
    const QRectF words(column, height() / 2.0 - 1.8 * line, width() - column, line);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    drawFittedText(painter, words, Qt::AlignHCenter, tr("Temperature"));
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(2.2 * large.pointSizeF());
    const double widest = std::max(QFontMetricsF(large).horizontalAdvance("00.0 K"),
                                   QFontMetricsF(large).horizontalAdvance(reading()));
    large.setPointSizeF(large.pointSizeF() * std::clamp(words.width() / widest, 0.3, 1.0));
    painter.setFont(large);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(QRectF(words.bottomLeft(), QSizeF(words.width(), 2.6 * line)), Qt::AlignCenter,
                     reading());
}

void Thermometer::paintColumn(QPainter& painter, const QRectF& room) const {
    const QFontMetricsF metrics(font());
    const double line = metrics.height();
    const double half = 0.4 * line;
    const double bulbRadius = 0.8 * line;
    const QPointF bulb(room.right() - bulbRadius - 0.4 * line, room.bottom() - bulbRadius - 2);
    const double foot = bulb.y() - 1.3 * bulbRadius;
    const double head = room.top() + 0.7 * line;
    const auto heightOf = [&](double value) {
        return std::lerp(foot, head, std::clamp(value / top_, 0.0, 1.0));
    };
    QPainterPath tube;
    tube.addRoundedRect(QRectF(QPointF(bulb.x() - half, head - half), bulb + QPointF(half, 0)),
                        half, half);
    QPainterPath ball;
    ball.addEllipse(bulb, bulbRadius, bulbRadius);
    const QPainterPath glass = tube.united(ball);
    painter.fillPath(glass, palette().base());
    if (isDefined(temperature_)) {
        QPainterPath below;
        below.addRect(QRectF(QPointF(room.left(), heightOf(temperature_)), room.bottomRight()));
        painter.fillPath(glass.intersected(below), QColor("#e0661a"));
    }
    const QColor ink = palette().color(QPalette::PlaceholderText);
    painter.strokePath(glass, QPen(ink, 2));
    painter.setPen(QPen(ink, 1.5));
    const double left = bulb.x() - half;
    for (const Tick& tick : linearTicks({0, top_}, static_cast<int>((foot - head) / line))) {
        const double y = heightOf(tick.position);
        painter.drawLine(QPointF(left - 6, y), QPointF(left, y));
        painter.drawText(
            QPointF(left - 10 - metrics.horizontalAdvance(tick.label), y + metrics.capHeight() / 2),
            tick.label);
    }
    if (isDefined(target_)) {
        const QPointF tip(bulb.x() + half + 2, heightOf(target_));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor("#cc79a7"));
        painter.drawPolygon(
            QPolygonF{tip, tip + QPointF(0.5, -0.3) * line, tip + QPointF(0.5, 0.3) * line});
    }
}

} // namespace atomarium
