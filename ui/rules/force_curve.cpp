#include "ui/rules/force_curve.h"

#include "ui/charts/plots.h"
#include "ui/render/inks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace atomarium {

ForceCurve::ForceCurve(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    setObjectName("force-curve");
    setAccessibleName(tr("Force curve"));
    setMouseTracking(true);
    setMinimumSize(210, 110);
    connect(&document, &Document::setupChanged, this, [this] { probe(); });
}

void ForceCurve::showPair(int moved, int seen) {
    moved_ = static_cast<size_t>(moved);
    seen_ = static_cast<size_t>(seen);
    probe();
}

void ForceCurve::paintEvent(QPaintEvent* /*event*/) {
    const Inks inks(isDark(palette()));
    const QRectF area = plot();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area, palette().base());
    painter.setClipRect(area);
    painter.setPen(QPen(withAlpha(inks.text, 0.3), 1.5, Qt::DashLine));
    painter.drawPolyline(lineOf(reverse_));
    const QPolygonF line = lineOf(curve_);
    const QLineF axis(place({}), place({extent_.longest}));
    for (const bool pulls : {true, false}) {
        const QColor colour = pulls ? inks.attract : inks.repel;
        const QRectF half(area.left(), pulls ? area.top() : area.center().y(), area.width(),
                          area.height() / 2);
        painter.setClipRect(half);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour, 0.16));
        painter.drawPolygon(QPolygonF{axis.p1()} + line + QPolygonF{axis.p2()});
        painter.setPen(QPen(colour, 2));
        painter.drawPolyline(line);
        painter.drawText(half.adjusted(0, 1, -5, -1),
                         Qt::AlignRight | (pulls ? Qt::AlignTop : Qt::AlignBottom),
                         pulls ? tr("attracts") : tr("repels"));
    }
    painter.setClipping(false);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawLine(axis);
    drawFittedText(painter, QRectF(0, area.bottom(), width(), height() - area.bottom()),
                   Qt::AlignCenter, caption());

    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().windowText());
    if (const auto rest = restDistance()) {
        painter.drawPolygon(QPolygonF{{0, 0}, {4, 8}, {-4, 8}}.translated(place({*rest})));
    }
    if (pointed_) {
        const CurvePoint& point = curve_[*pointed_];
        painter.drawEllipse(
            place({point.distance, std::clamp(point.pull, -extent_.top, extent_.top)}), 3, 3);
    }
}

void ForceCurve::mouseMoveEvent(QMouseEvent* event) {
    const double share = pointAt(event->position()).distance / extent_.longest;
    pointed_ =
        static_cast<size_t>(std::clamp(share, 0.0, 1.0) * static_cast<double>(curve_.size() - 1));
    update();
}

void ForceCurve::leaveEvent(QEvent* /*event*/) {
    pointed_.reset();
    update();
}

void ForceCurve::probe() {
    const Setup& setup = document_.setup();
    trace(setup, 1.1 * setup.law->sight(setup, moved()));
}

void ForceCurve::trace(const Setup& setup, double longest, std::optional<double> top) {
    const auto first = static_cast<uint8_t>(moved());
    const auto second = static_cast<uint8_t>(seen());
    curve_ = forceCurve(setup, first, second, longest, pointCount);
    reverse_ = first == second ? std::vector<CurvePoint>()
                               : forceCurve(setup, second, first, longest, pointCount);
    double pull = 0;
    double push = 0;
    for (const std::vector<CurvePoint>* curve : {&curve_, &reverse_}) {
        for (const CurvePoint& point : *curve) {
            pull = std::max(pull, std::isfinite(point.pull) ? point.pull : 0);
            push = std::max(push, std::isfinite(point.pull) ? -point.pull : 0);
        }
    }
    // A push at short range may dwarf everything, and is then cut off.
    const double squeezed =
        -forceCurve(setup, first, second, 0.9 * setup.restDistance(first, second), 1)[0].pull;
    if (pull == 0 && squeezed > 0 && push > 1000 * squeezed) {
        push = 4 * squeezed;
    }
    const double strongest = pull > 0 && push > 6 * pull ? pull : std::max(pull, push);
    extent_ = {longest, top.value_or(strongest > 0 ? 1.15 * strongest : 1)};
    update();
}

QString ForceCurve::textOf(double value, Dimension dimension) const {
    return quantityText(value, unitOf(document_.setup(), dimension), 3);
}

QString ForceCurve::caption() const {
    if (pointed_) {
        const CurvePoint& point = curve_[*pointed_];
        return tr("Distance %1: force %2")
            .arg(textOf(point.distance, Dimension::Length), textOf(point.pull, Dimension::Force));
    }
    const auto rest = restDistance();
    return rest ? tr("At rest %1 apart").arg(textOf(*rest, Dimension::Length))
                : tr("Force against distance");
}

QPointF ForceCurve::place(CurvePoint point) const {
    const QRectF area = plot();
    return {area.left() + area.width() * point.distance / extent_.longest,
            area.center().y() -
                area.height() / 2 * std::clamp(point.pull / extent_.top, -2.0, 2.0)};
}

CurvePoint ForceCurve::pointAt(QPointF place) const {
    const QRectF area = plot();
    return {(place.x() - area.left()) / area.width() * extent_.longest,
            (area.center().y() - place.y()) / area.height() * 2 * extent_.top};
}

QRectF ForceCurve::plot() const {
    return QRectF(rect()).adjusted(10, 4, -10, -fontMetrics().height() - 4);
}

QPolygonF ForceCurve::lineOf(const std::vector<CurvePoint>& curve) const {
    QPolygonF line;
    for (const CurvePoint& point : curve) {
        line.append(place({point.distance, std::isfinite(point.pull) ? point.pull : -infinity}));
    }
    return line;
}

std::optional<double> ForceCurve::restDistance() const {
    const auto turn = std::ranges::adjacent_find(
        curve_, [](const CurvePoint& a, const CurvePoint& b) { return a.pull < 0 && b.pull > 0; });
    if (turn == curve_.end()) {
        return std::nullopt;
    }
    return std::lerp(turn[0].distance, turn[1].distance,
                     turn[0].pull / (turn[0].pull - turn[1].pull));
}

} // namespace atomarium
