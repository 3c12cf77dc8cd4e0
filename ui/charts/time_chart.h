#pragma once

#include "engine/scene/chart_history.h"
#include "engine/scene/parameter.h"

#include <QWidget>

namespace atomarium {

struct Curve {
    SampleField field;
    QColor colour;
    bool dashed = false;
};

/// Curves against the step. The wheel zooms, a drag pans, and a double click shows the whole run.
/// This is the only class that uses Qt Charts.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    explicit TimeChart(QWidget* parent = nullptr);

    void display(std::vector<Sample> samples, std::vector<ChartMark> marks,
                 std::vector<Curve> curves);
    /// Values of 0 and below become gaps.
    void setLogarithmic(bool logarithmic);
    /// Without a range, the chart follows the whole run.
    void setStepRange(std::optional<Range> range);

    /// The points drawn for a curve, as (step, value).
    [[nodiscard]] QList<QPointF> drawnPoints(size_t curve) const;
    [[nodiscard]] Range valueRange() const;

signals:
    void zoomed(std::optional<atomarium::Range> range);
    /// The sample under the pointer.
    void pointed(std::optional<atomarium::Sample> sample);

private:
    class View;
    View* view_;
};

} // namespace atomarium
