#include "ui/charts/plot.h"

#include "engine/scene/sample.h"
#include "engine/support/geometry.h"
#include "ui/charts/axis_ticks.h"
#include "ui/render/inks.h"

#include <algorithm>

namespace atomarium {

namespace {

std::vector<Tick> ticksAlong(Range range, double pixels, double pixelsEach, bool whole = false) {
    return linearTicks(range, static_cast<int>(pixels / pixelsEach), whole ? 1.0 : 0.0);
}

} // namespace

PlotPainter::PlotPainter(const Plot& plot, const QRectF& rect, const QFontMetricsF& metrics,
                         bool heading)
    : plot_(plot), rect_(rect), metrics_(metrics), heading_(heading) {
    Bounds values;
    for (const Plot::Series& series : plot.series) {
        for (const Plot::Point& point : series.points) {
            if (isDefined(point.x) && isDefined(point.y)) {
                const double error = isDefined(point.error) ? point.error : 0;
                values.include(
                    {point.x, series.style == Plot::Series::Style::Bars ? 0 : point.y - error});
                values.include({point.x, point.y + error});
            }
        }
    }
    x_ = paddedRange({values.low.x, values.high.x}, false);
    y_ = paddedRange({values.low.y, values.high.y}, false);
    const double line = metrics.height();
    area_ = rect.adjusted(0, heading ? line + 6 : 6, -10, -2 * line - 4);
    double widest = 0;
    for (const Tick& tick : ticksAlong(y_, area_.height(), 1.8 * line)) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    area_.setLeft(rect.left() + widest + 12);
}

void PlotPainter::paint(QPainter& painter, const QPalette& palette) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area_, palette.base());
    paintAxes(painter, palette);
    for (const Plot::Series& series : plot_.series) {
        paintSeries(painter, series);
    }
    if (heading_) {
        paintKey(painter, palette);
    }
}

QPointF PlotPainter::place(const Plot::Point& point) const {
    return {area_.left() + area_.width() * (point.x - x_.low) / (x_.high - x_.low),
            area_.bottom() - area_.height() * (point.y - y_.low) / (y_.high - y_.low)};
}

void PlotPainter::paintAxes(QPainter& painter, const QPalette& palette) const {
    const double line = metrics_.height();
    const QPen grid(withAlpha(palette.color(QPalette::WindowText), 0.12), 1);
    for (const Tick& tick : ticksAlong(x_, area_.width(), 4.5 * line, plot_.wholeX)) {
        const double x = place({tick.position}).x();
        painter.setPen(grid);
        painter.drawLine(QLineF(x, area_.top(), x, area_.bottom()));
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(QPointF(x - metrics_.horizontalAdvance(tick.label) / 2,
                                 area_.bottom() + metrics_.ascent() + 2),
                         tick.label);
    }
    for (const Tick& tick : ticksAlong(y_, area_.height(), 1.8 * line)) {
        const double y = place({0, tick.position}).y();
        painter.setPen(grid);
        painter.drawLine(QLineF(area_.left(), y, area_.right(), y));
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(QPointF(area_.left() - 5 - metrics_.horizontalAdvance(tick.label),
                                 y + metrics_.capHeight() / 2),
                         tick.label);
    }
    painter.setPen(palette.color(QPalette::WindowText));
    painter.drawText(QPointF(area_.center().x() - metrics_.horizontalAdvance(plot_.xLabel) / 2,
                             rect_.bottom() - metrics_.descent() - 1),
                     plot_.xLabel);
}

void PlotPainter::paintSeries(QPainter& painter, const Plot::Series& series) const {
    using Style = Plot::Series::Style;
    // A pen wider than a pixel takes Qt's slow way of stroking.
    const QPen pen(series.colour, series.points.size() > 300 ? 1 : 1.5,
                   series.style == Style::Dashed ? Qt::DashLine : Qt::SolidLine);
    const double barWidth =
        series.points.size() > 1 ? place(series.points[1]).x() - place(series.points[0]).x() : 8;
    painter.setPen(pen);
    painter.setBrush(series.colour);
    QPolygonF line;
    for (const Plot::Point& point : series.points) {
        if (!isDefined(point.x) || !isDefined(point.y)) {
            painter.drawPolyline(std::exchange(line, {}));
            continue;
        }
        const QPointF at = place(point);
        if (series.style == Style::Bars) {
            painter.fillRect(QRectF(QPointF(at.x() - 0.45 * barWidth, at.y()),
                                    QPointF(at.x() + 0.45 * barWidth, area_.bottom())) &
                                 area_,
                             withAlpha(series.colour, 0.6));
            continue;
        }
        line.append(at);
        if (series.style == Style::Marks) {
            painter.drawEllipse(at, 2.2, 2.2);
        }
        if (point.error > 0) {
            const QPointF top = place({point.x, point.y + point.error});
            const QPointF bottom = place({point.x, point.y - point.error});
            const QPointF cap(3, 0);
            painter.drawLines({QLineF(top, bottom), QLineF(top - cap, top + cap),
                               QLineF(bottom - cap, bottom + cap)});
        }
    }
    painter.drawPolyline(line);
}

void PlotPainter::paintKey(QPainter& painter, const QPalette& palette) const {
    painter.setPen(palette.color(QPalette::WindowText));
    painter.drawText(rect_.topLeft() + QPointF(6, metrics_.ascent() + 2), plot_.yLabel);
    QPointF at(area_.right(), rect_.top() + metrics_.ascent() + 2);
    for (auto series = plot_.series.rbegin(); series != plot_.series.rend(); ++series) {
        if (series->name.isEmpty() || plot_.series.size() == 1) {
            continue;
        }
        at.rx() -= metrics_.horizontalAdvance(series->name);
        painter.setPen(palette.color(QPalette::WindowText));
        painter.drawText(at, series->name);
        painter.fillRect(QRectF(at.x() - 14, at.y() - metrics_.xHeight() / 2 - 2, 10, 3),
                         series->colour);
        at.rx() -= 24;
    }
}

} // namespace atomarium
