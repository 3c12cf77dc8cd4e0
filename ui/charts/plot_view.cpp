#include "ui/charts/plot_view.h"

#include "engine/scene/sample.h"
#include "engine/support/geometry.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QToolTip>

namespace atomarium {

void PlotView::setPlot(Plot plot) {
    Bounds values;
    if (plot.fromZero) {
        values.include({0, 0});
    }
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
    setAccessibleName(plot.yLabel);
    present(std::move(plot), paddedRange({values.low.x, values.high.x}, false),
            paddedRange({values.low.y, values.high.y}, false));
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    QString text;
    if (const auto found = pointAt(event->position())) {
        const Plot::Point& point = plot().series[found->first].points[found->second];
        text = plainTip(
            QString("%1: %2\n%3: %4")
                .arg(plot().xLabel, numberText(point.x, 5), plot().yLabel, numberText(point.y, 5)) +
            (point.error > 0 ? " ± " + numberText(point.error, 2) : QString()));
    }
    QToolTip::showText(event->globalPosition().toPoint(), text, this);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (const auto found = pointAt(event->position())) {
        emit pointClicked(found->first, found->second);
    }
}

std::optional<std::pair<size_t, size_t>> PlotView::pointAt(QPointF pointer) const {
    std::optional<std::pair<size_t, size_t>> nearest;
    double least = 12;
    for (size_t series = 0; series < plot().series.size(); ++series) {
        for (size_t point = 0; point < plot().series[series].points.size(); ++point) {
            if (const double distance =
                    QLineF(pointer, place(plot().series[series].points[point])).length();
                distance < least) {
                least = distance;
                nearest = {series, point};
            }
        }
    }
    return nearest;
}

} // namespace atomarium
