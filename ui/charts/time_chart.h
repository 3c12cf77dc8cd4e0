#pragma once

#include "engine/scene/chart_history.h"
#include "ui/charts/plot.h"

#include <QWidget>

#include <optional>

namespace atomarium {

/// Curves against the step. The wheel zooms, a drag marks a range, a right drag pans, and a double
/// click shows the whole run. This is the only class that uses Qt Charts.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    explicit TimeChart(QWidget* parent = nullptr);

    void display(std::vector<Plot::Series> curves, std::vector<ChartMark> marks);
    /// Values of 0 and below become gaps.
    void setLogarithmic(bool logarithmic);
    /// Without a range, the chart follows the whole run.
    void setStepRange(std::optional<Range> range);

    /// The points drawn for a curve, as (step, value).
    [[nodiscard]] QList<QPointF> drawnPoints(size_t curve) const;
    [[nodiscard]] Range valueRange() const;
    [[nodiscard]] std::optional<Range> markedRange() const;

signals:
    void zoomed(std::optional<atomarium::Range> range);
    /// The step of the point nearest to the pointer.
    void pointed(std::optional<double> step);
    void marked();

private:
    class View;
    View* view_;
};

} // namespace atomarium
