#include "ui/charts/time_chart.h"

#include "engine/support/geometry.h"
#include "ui/charts/axis_ticks.h"
#include "ui/render/inks.h"
#include "ui/widgets/controls.h"

#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QToolTip>
#include <QVBoxLayout>

namespace atomarium {

class TimeChart::View final : public QChartView {
public:
    explicit View(TimeChart* owner) : QChartView(new QChart, owner), owner_(owner) {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(NoFrame);
        setMouseTracking(true);
        setContextMenuPolicy(Qt::PreventContextMenu);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(TimeChart::tr("Chart"));
        setAccessibleDescription(
            TimeChart::tr("Left and right read along the curves, and plus and minus zoom."));
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->addAxis(stepAxis_, Qt::AlignBottom);
        chart()->addAxis(valueAxis_, Qt::AlignLeft);
        for (QCategoryAxis* axis : {stepAxis_, valueAxis_}) {
            axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
            axis->setLineVisible(false);
            axis->setLabelsVisible(false);
        }
    }

    std::vector<Plot::Series> curves;
    std::vector<ChartMark> marks;
    bool logarithmic = false;
    std::optional<Range> marked;
    std::optional<Range> zoom;
    /// For each curve, its unbroken stretches.
    std::vector<QList<QList<QPointF>>> stretches;
    Range values{0, 1};

    void redraw() {

        Range found{infinity, -infinity};
        stretches.clear();
        for (const Plot::Series& curve : curves) {
            stretches.push_back(stretchesOf(pointsInView(curve.points), found));
        }
        values = paddedRange(found, logarithmic);
        stepTicks_ = linearTicks(steps(), width() / 90, 1);
        const int most = height() / 22;
        valueTicks_ = logarithmic ? logarithmicTicks(values, most) : linearTicks(values, most);
        layOut();
        setTicks(stepAxis_, steps(), stepTicks_);
        setTicks(valueAxis_, values, valueTicks_);
        fillSeries();
        if (pointerX_) {
            pointAt(*pointerX_); // Another step lies there now.
        }
        viewport()->update();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QChartView::resizeEvent(event);
        redraw();
    }

    void drawBackground(QPainter* painter, const QRectF& exposed) override {
        painter->fillRect(exposed.adjusted(-1, -1, 1, 1), palette().window());
        painter->fillRect(chart()->plotArea(), palette().base());
    }

    // Qt Charts cuts labels short in a chart this small, so they are drawn here.
    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
        const QRectF area = chart()->plotArea();
        painter->setFont(font());
        painter->setPen(palette().color(QPalette::PlaceholderText));
        for (const Tick& tick : stepTicks_) {
            const double half = fontMetrics().horizontalAdvance(tick.label) / 2.0;
            const double middle = std::min(xOf(tick.position), width() - half - 1);
            painter->drawText(QPointF(middle - half, area.bottom() + fontMetrics().ascent() + 2),
                              tick.label);
        }
        for (const Tick& tick : valueTicks_) {
            painter->drawText(QRectF(0, yOf(tick.position) - 10, area.left() - 5, 20),
                              Qt::AlignRight | Qt::AlignVCenter, tick.label);
        }
        painter->setClipRect(area.adjusted(-3, -3, 3, 3));
        if (marked) {
            painter->fillRect(QRectF(QPointF(xOf(marked->low), area.top()),
                                     QPointF(xOf(marked->high), area.bottom())),
                              withAlpha(palette().color(QPalette::Highlight), 0.15));
        }
        const QColor markColour = withAlpha(palette().color(QPalette::WindowText), 0.4);
        for (const ChartMark& mark : marks) {
            const double x = xOf(mark.step);
            painter->setPen(QPen(markColour, 1, Qt::DotLine));
            painter->setBrush(markColour);
            painter->drawLine(QLineF(x, area.top(), x, area.bottom()));
            painter->setPen(Qt::NoPen);
            painter->drawPolygon(
                QPolygonF{{x - 4, area.top()}, {x + 4, area.top()}, {x, area.top() + 6}});
        }
        // A dot ends each curve, which also shows a curve of one point.
        for (size_t i = 0; i < curves.size(); ++i) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(curves[i].colour);
            if (!stretches[i].isEmpty()) {
                const QPointF last = stretches[i].last().last();
                painter->drawEllipse(QPointF(xOf(last.x()), yOf(last.y())), 2.5, 2.5);
            }
        }
        if (hasFocus()) {
            painter->setPen(palette().color(QPalette::Highlight));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(area);
        }
        if (pointerX_) {
            painter->setPen(palette().color(QPalette::WindowText));
            const double x = xOf(pointedStep_);
            painter->drawLine(QLineF(x, area.top(), x, area.bottom()));
        }
    }

    void wheelEvent(QWheelEvent* event) override {
        zoomAround(event->position().x(), event->angleDelta().y() / 120.0);
    }

    void mousePressEvent(QMouseEvent* event) override {
        grabbedStep_ = stepAt(event->position().x());
        if (event->button() == Qt::LeftButton) {
            marked.reset();
            emit owner_->marked();
        }
    }
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {
        emit owner_->zoomed(std::nullopt);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const double x = event->position().x();
        if (event->buttons().testFlag(Qt::LeftButton)) {
            marked = {std::min(grabbedStep_, stepAt(x)), std::max(grabbedStep_, stepAt(x))};
            emit owner_->marked();
        } else if (event->buttons() != Qt::NoButton && zoom) {
            const double shift = grabbedStep_ - stepAt(x);
            zoomTo({zoom->low + shift, zoom->high + shift});
        }
        pointAt(x);
        const auto mark = std::ranges::find_if(
            marks, [&](const ChartMark& one) { return std::abs(xOf(one.step) - x) < 5; });
        QToolTip::showText(event->globalPosition().toPoint(),
                           mark == marks.end() ? QString() : plainTip(qt(mark->label)), this);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const QRectF area = chart()->plotArea();
        const int key = event->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right) {
            keyShare_ = std::clamp(keyShare_ + (key == Qt::Key_Left ? -0.02 : 0.02), 0.0, 1.0);
        } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
            zoomAround(area.left() + keyShare_ * area.width(), key == Qt::Key_Minus ? -1 : 1);
        } else {
            event->ignore();
            return;
        }
        pointAt(area.left() + keyShare_ * area.width());
    }

    void focusInEvent(QFocusEvent* /*event*/) override { viewport()->update(); }
    void focusOutEvent(QFocusEvent* event) override { leaveEvent(event); }

    void leaveEvent(QEvent* /*event*/) override {
        pointerX_.reset();
        emit owner_->pointed(std::nullopt);
        viewport()->update();
    }

private:
    [[nodiscard]] Range wholeRun() const {
        Bounds ends;
        for (const Plot::Series& curve : curves) {
            if (!curve.points.empty()) {
                ends.include({curve.points.front().x, 0});
                ends.include({curve.points.back().x, 0});
            }
        }
        return ends.empty() ? Range{0, 10}
                            : Range{ends.low.x, std::max(ends.low.x + 10, ends.high.x)};
    }

    [[nodiscard]] Range steps() const { return zoom.value_or(wholeRun()); }

    [[nodiscard]] double xOf(double step) const {
        const QRectF area = chart()->plotArea();
        return area.left() + area.width() * (step - steps().low) / (steps().high - steps().low);
    }

    [[nodiscard]] double yOf(double value) const {
        const QRectF area = chart()->plotArea();
        return area.bottom() - area.height() * (value - values.low) / (values.high - values.low);
    }

    [[nodiscard]] double stepAt(double x) const {
        const QRectF area = chart()->plotArea();
        return std::lerp(steps().low, steps().high, (x - area.left()) / area.width());
    }

    void pointAt(double x) {
        if (curves.empty() || curves.front().points.empty()) {
            return;
        }
        const double nearest = std::ranges::min(curves.front().points, {},
                                                [step = stepAt(x)](const Plot::Point& point) {
                                                    return std::abs(point.x - step);
                                                })
                                   .x;
        pointerX_ = x;
        pointedStep_ = nearest;
        emit owner_->pointed(nearest);
        viewport()->update();
    }

    void zoomAround(double x, double notches) {
        const double factor = std::pow(0.8, notches);
        const double fixed = stepAt(x);
        const Range range = steps();
        if ((range.high - range.low) * factor >= 4) {
            zoomTo({fixed - (fixed - range.low) * factor, fixed + (range.high - fixed) * factor});
        }
    }

    void zoomTo(Range range) {
        const Range whole = wholeRun();
        const double span = range.high - range.low;
        if (span >= whole.high - whole.low) {
            emit owner_->zoomed(std::nullopt);
            return;
        }
        const double low = std::clamp(range.low, whole.low, whole.high - span);
        emit owner_->zoomed(Range{low, low + span});
    }

    /// With one more on each side, so that lines run to the edges.
    [[nodiscard]] std::span<const Plot::Point>
    pointsInView(const std::vector<Plot::Point>& points) const {
        const auto begin = std::ranges::lower_bound(points, steps().low, {}, &Plot::Point::x);
        const auto end = std::ranges::upper_bound(points, steps().high, {}, &Plot::Point::x);
        return {begin - (begin == points.begin() ? 0 : 1), end + (end == points.end() ? 0 : 1)};
    }

    QList<QList<QPointF>> stretchesOf(std::span<const Plot::Point> shown, Range& found) const {
        constexpr qsizetype mostStretches = 50;
        QList<QList<QPointF>> parts;
        bool broken = true;
        const auto columns = static_cast<size_t>(std::clamp(width() / 2, 50, 500));
        for (const Plot::Point& point :
             thinned<Plot::Point>(shown, columns, &Plot::Point::x, std::array{&Plot::Point::y})) {
            const double value = logarithmic ? std::log10(point.y) : point.y;
            if (!isDefined(value)) {
                broken = true;
                continue;
            }
            if (std::exchange(broken, false) && parts.size() < mostStretches) {
                parts.emplace_back();
            }
            parts.last().append({point.x, value});
            found = {std::min(found.low, value), std::max(found.high, value)};
        }
        return parts;
    }

    void layOut() {
        int widest = fontMetrics().horizontalAdvance("0.000");
        for (const Tick& tick : valueTicks_) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(tick.label));
        }
        chart()->setPlotArea(
            QRectF(rect()).adjusted(widest + 10, 6, -8, -fontMetrics().height() - 3));
    }

    void setTicks(QCategoryAxis* axis, Range range, const std::vector<Tick>& ticks) const {
        for (const QString& label : axis->categoriesLabels()) {
            axis->remove(label);
        }
        axis->setGridLineColor(withAlpha(palette().color(QPalette::WindowText), 0.1));
        axis->setRange(range.low, range.high);
        axis->setStartValue(range.low - (range.high - range.low));
        for (const Tick& tick : ticks) {
            axis->append(tick.label, tick.position);
        }
    }

    void fillSeries() {
        qsizetype used = 0;
        for (size_t i = 0; i < curves.size(); ++i) {
            for (const QList<QPointF>& stretch : std::as_const(stretches[i])) {
                if (used == series_.size()) {
                    series_.append(new QLineSeries);
                    chart()->addSeries(series_.last());
                    series_.last()->attachAxis(stepAxis_);
                    series_.last()->attachAxis(valueAxis_);
                }
                // A pen wider than a pixel takes Qt's slow way of stroking.
                const double width = stretch.size() > 300 ? 1 : 1.5;
                series_[used]->setPen(QPen(
                    curves[i].colour, width,
                    curves[i].style == Plot::Series::Style::Dashed ? Qt::DashLine : Qt::SolidLine));
                series_[used++]->replace(stretch);
            }
        }
        while (series_.size() > used) {
            chart()->removeSeries(series_.last());
            delete series_.takeLast();
        }
    }

    TimeChart* owner_;
    QCategoryAxis* stepAxis_ = new QCategoryAxis;
    QCategoryAxis* valueAxis_ = new QCategoryAxis;
    QList<QLineSeries*> series_;
    std::vector<Tick> stepTicks_;
    std::vector<Tick> valueTicks_;
    std::optional<double> pointerX_;
    double pointedStep_ = 0;
    /// How far along the chart the arrow keys have come.
    double keyShare_ = 1;
    double grabbedStep_ = 0;
};

TimeChart::TimeChart(QWidget* parent) : QWidget(parent), view_(new View(this)) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    setFont(small);
    setMinimumSize(160, 70);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(view_);
}

void TimeChart::display(std::vector<Plot::Series> curves, std::vector<ChartMark> marks) {
    view_->marks = std::move(marks);
    view_->curves = std::move(curves);
    if (view_->zoom && std::ranges::none_of(view_->curves, [this](const Plot::Series& curve) {
            return !curve.points.empty() && curve.points.back().x >= view_->zoom->low;
        })) {
        view_->zoom.reset(); // An undo has cut off all that was on show.
    }
    view_->redraw();
}

void TimeChart::setLogarithmic(bool logarithmic) {
    view_->logarithmic = logarithmic;
    view_->redraw();
}

void TimeChart::setStepRange(std::optional<Range> range) {
    view_->zoom = range;
    view_->redraw();
}

QList<QPointF> TimeChart::drawnPoints(size_t curve) const {
    QList<QPointF> points;
    for (const QList<QPointF>& stretch : view_->stretches.at(curve)) {
        points += stretch;
    }
    return points;
}

Range TimeChart::valueRange() const {
    return view_->values;
}

std::optional<Range> TimeChart::markedRange() const {
    return view_->marked;
}

} // namespace atomarium
