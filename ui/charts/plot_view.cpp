#include "ui/charts/plot_view.h"

#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QToolTip>

namespace atomarium {

PlotView::PlotView(QWidget* parent) : QWidget(parent) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    setFont(small);
    setMinimumSize(160, 70);
    setMouseTracking(true);
}

void PlotView::setPlot(Plot plot) {
    plot_ = std::move(plot);
    setAccessibleName(plot_.yLabel);
    update();
}

QPointF PlotView::place(const Plot::Point& point) const {
    return PlotPainter(plot_, rect(), QFontMetricsF(font()), heading_).place(point);
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    PlotPainter(plot_, rect(), QFontMetricsF(font()), heading_).paint(painter, palette());
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    QString text;
    if (const auto found = pointAt(event->position())) {
        const Plot::Point& point = plot_.series[found->first].points[found->second];
        text = plainTip(
            QString("%1: %2\n%3: %4")
                .arg(plot_.xLabel, numberText(point.x, 5), plot_.yLabel, numberText(point.y, 5)) +
            (point.error > 0 ? " ± " + numberText(point.error, 2) : QString()));
    }
    QToolTip::showText(event->globalPosition().toPoint(), text, this);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (const auto found = pointAt(event->position())) {
        emit pointClicked(found->first, found->second);
    }
}

std::optional<std::pair<size_t, size_t>> PlotView::pointAt(QPointF place) const {
    const PlotPainter layout(plot_, rect(), QFontMetricsF(font()), heading_);
    std::optional<std::pair<size_t, size_t>> nearest;
    double least = 12;
    for (size_t series = 0; series < plot_.series.size(); ++series) {
        for (size_t point = 0; point < plot_.series[series].points.size(); ++point) {
            if (const double distance =
                    QLineF(place, layout.place(plot_.series[series].points[point])).length();
                distance < least) {
                least = distance;
                nearest = {series, point};
            }
        }
    }
    return nearest;
}

} // namespace atomarium
