#include "ui/charts/chart_view.h"

#include "engine/scene/sample.h"
#include "ui/render/inks.h"
#include "ui/widgets/fitted_text.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QWheelEvent>

#include <algorithm>

namespace atomarium {
namespace {

bool hasPlace(const Plot::Point& point) {
    return isDefined(point.x) && isDefined(point.y);
}

/// The unbroken lines of a series. Each costs a series of Qt's, so beyond the first few dozen the
/// gaps are bridged.
QList<QList<QPointF>> unbrokenLines(const Plot::Series& series) {
    constexpr qsizetype mostLines = 50;
    QList<QList<QPointF>> lines(1);
    for (const Plot::Point& point : series.points) {
        if (hasPlace(point)) {
            lines.last().append({point.x, point.y});
        } else if (lines.last().size() < 2) {
            lines.last().clear();
        } else if (lines.size() < mostLines) {
            lines.emplace_back();
        }
    }
    if (lines.last().size() < 2) {
        lines.removeLast();
    }
    return lines;
}

/// The outline of bars that stand on `ground`, each a little narrower than its bin.
QList<QPointF> outlineOfBars(const Plot::Series& series, double ground, double widthOfOne) {
    const std::vector<Plot::Point>& points = series.points;
    const double half = 0.45 * (points.size() > 1 ? points[1].x - points[0].x : widthOfOne);
    QList<QPointF> outline;
    for (const Plot::Point& point : points) {
        if (hasPlace(point) && point.y > ground) {
            outline += {{point.x - half, ground},
                        {point.x - half, point.y},
                        {point.x + half, point.y},
                        {point.x + half, ground}};
        }
    }
    return outline;
}

void setGrid(QCategoryAxis& axis, Range range, const std::vector<Tick>& ticks,
             const QColor& colour) {
    for (const QString& label : axis.categoriesLabels()) {
        axis.remove(label);
    }
    axis.setGridLineColor(colour);
    axis.setRange(range.low, range.high);
    axis.setStartValue(range.low - (range.high - range.low));
    for (const Tick& tick : ticks) {
        axis.append(QString::number(axis.count()), tick.position);
    }
}

} // namespace

ChartView::ChartView(QWidget* parent)
    : QGraphicsView(parent), chart_(new QChart), xAxis_(new QCategoryAxis),
      yAxis_(new QCategoryAxis) {
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->addAxis(xAxis_, Qt::AlignBottom);
    chart_->addAxis(yAxis_, Qt::AlignLeft);
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLineVisible(false);
        // Qt Charts cuts labels short in a small chart, and would read users' names as HTML.
        axis->setLabelsVisible(false);
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * typeScale);
    setFont(small);
    setScene(new QGraphicsScene(this));
    scene()->addItem(chart_);
    setInteractive(false);
    setAcceptDrops(false);
    setFocusPolicy(Qt::NoFocus);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setMinimumSize(160, 56);
    viewport()->setMouseTracking(true);
}

QPointF ChartView::place(const Plot::Point& point) const {
    return {area_.left() + area_.width() * (point.x - x_.low) / (x_.high - x_.low),
            area_.bottom() - area_.height() * (point.y - y_.low) / (y_.high - y_.low)};
}

void ChartView::setReadingOfX(const QString& reading) {
    if (std::exchange(readingOfX_, reading) != reading) {
        viewport()->update();
    }
}

void ChartView::present(Plot plot, Range x, Range y, bool logarithmic) {
    plot_ = std::move(plot);
    x_ = x;
    y_ = y;
    logarithmic_ = logarithmic;
    rebuild();
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    rebuild();
}

void ChartView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && scene()) {
        rebuild();
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    event->ignore(); // It scrolls the panel around the chart.
}

void ChartView::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed.adjusted(-1, -1, 1, 1), palette().window());
    painter->fillRect(area_, palette().base());
    paintCaptions(*painter);
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->setFont(font());
    paintTickLabels(*painter);
    for (const Plot::Series& series : plot_.series) {
        paintMarksAndErrors(*painter, series);
    }
    painter->setPen(palette().color(QPalette::WindowText));
    if (captions_ == Captions::NameOfXAndHeading) {
        paintHeading(*painter);
    }
}

void ChartView::rebuild() {
    // Qt Charts would work out each line anew for each of the changes below.
    for (QLineSeries* line : std::as_const(lines_)) {
        line->replace(QList<QPointF>());
    }
    layOut();
    setSceneRect(rect());
    chart_->resize(size());
    chart_->setPlotArea(area_);
    const QColor grid = withAlpha(palette().color(QPalette::WindowText), 0.1);
    setGrid(*xAxis_, x_, xTicks_, grid);
    setGrid(*yAxis_, y_, yTicks_, grid);
    chart_->setVisible(!isBlank());
    chart_->layout()->activate();
    fillBars();
    fillLines();
    viewport()->update();
}

void ChartView::layOut() {
    const QFontMetricsF metrics(font());
    const double line = metrics.height();
    double top = captions_ == Captions::NameOfXAndHeading ? line + 6 : 4;
    for (const QRectF& key : keyPlaces()) {
        top = std::max(top, key.bottom() + 4);
    }
    area_ = QRectF(rect()).adjusted(0, top, -10, namesXInCorner() ? -line - 3 : -2 * line - 4);
    if (isBlank()) { // Numbers on the axes would mean nothing.
        area_ = QRectF(rect()).adjusted(6, top, -10, -4);
        xTicks_.clear();
        yTicks_.clear();
        return;
    }
    const int rows = std::min(9, static_cast<int>(area_.height() / (1.1 * line)));
    yTicks_ = logarithmic_ ? logarithmicTicks(y_, rows) : linearTicks(y_, rows);
    // With a least width, the axis stays in place while its numbers change.
    double widest = metrics.horizontalAdvance("0.000");
    for (const Tick& tick : yTicks_) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    if (namesXInCorner()) {
        widest = std::max(widest, metrics.horizontalAdvance(plot_.labelOfXAxis()) + 4);
    }
    area_.setLeft(widest + 10);
    const double scale = plot_.timePerStep;
    const auto ticksAlongX = [&](int most) {
        return linearTicks({x_.low * scale, x_.high * scale}, most,
                           plot_.wholeX && plot_.timeLabel.isEmpty() ? 1.0 : 0.0);
    };
    xTicks_ = ticksAlongX(static_cast<int>(area_.width() / (4 * line)));
    if (xTicks_.size() < 2 && area_.width() > 12 * line) { // One number gives no scale.
        xTicks_ = ticksAlongX(5);
    }
    for (Tick& tick : xTicks_) {
        tick.position /= scale;
    }
}

void ChartView::fillLines() {
    qsizetype used = 0;
    for (const Plot::Series& series : plot_.series) {
        if (series.style == CurveStyle::Bars) {
            continue;
        }
        for (const QList<QPointF>& points : unbrokenLines(series)) {
            QLineSeries* line = take(lines_, used++);
            // A pen wider than a pixel takes Qt's slow way of stroking.
            QPen pen(series.colour, points.size() > 300 ? 1 : 1.5);
            if (series.style == CurveStyle::Dashed) {
                pen.setStyle(Qt::DashLine);
            } else if (inOnePiece_) {
                // Qt Charts draws a solid line segment by segment, but not one endless dash.
                pen.setDashPattern({1e7, 1});
            }
            line->setPen(pen);
            line->replace(points);
        }
    }
    dropFrom(lines_, used);
}

void ChartView::fillBars() {
    qsizetype used = 0;
    for (const Plot::Series& series : plot_.series) {
        if (series.style == CurveStyle::Bars) {
            QAreaSeries* bars = take(bars_, used++);
            bars->setPen(Qt::NoPen);
            bars->setBrush(withAlpha(series.colour, 0.6));
            bars->upperSeries()->replace(
                outlineOfBars(series, y_.low, 8 * (x_.high - x_.low) / area_.width()));
        }
    }
    dropFrom(bars_, used);
}

template <class Series>
Series* ChartView::take(QList<Series*>& pool, qsizetype index) {
    if (index == pool.size()) {
        Series* added = pool.emplace_back(new Series);
        if constexpr (std::is_same_v<Series, QAreaSeries>) {
            added->setUpperSeries(new QLineSeries(added));
        }
        chart_->addSeries(added);
        added->attachAxis(xAxis_);
        added->attachAxis(yAxis_);
    }
    return pool[index];
}

template <class Series>
void ChartView::dropFrom(QList<Series*>& pool, qsizetype first) {
    while (pool.size() > first) {
        chart_->removeSeries(pool.last());
        delete pool.takeLast();
    }
}

void ChartView::paintTickLabels(QPainter& painter) const {
    const QFontMetricsF metrics(font());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (const Tick& tick : xTicks_) {
        const double half = metrics.horizontalAdvance(tick.label) / 2;
        const double middle = std::min(place({tick.position}).x(), width() - half - 1);
        painter.drawText(QPointF(middle - half, area_.bottom() + metrics.ascent() + 2), tick.label);
    }
    for (const Tick& tick : yTicks_) {
        painter.drawText(QPointF(area_.left() - 5 - metrics.horizontalAdvance(tick.label),
                                 place({0, tick.position}).y() + metrics.capHeight() / 2),
                         tick.label);
    }
}

// Qt Charts has no error bars, and makes an item of its scene for each mark.
void ChartView::paintMarksAndErrors(QPainter& painter, const Plot::Series& series) const {
    painter.setPen(QPen(series.colour, 1.5));
    painter.setBrush(series.colour);
    const bool marked = series.style == CurveStyle::Marks ||
                        (series.style == CurveStyle::Line && series.points.size() == 1);
    // A path that crosses itself does not show where it ends.
    if (plot_.xIsMeasured && series.style == CurveStyle::Line && !series.points.empty() &&
        hasPlace(series.points.back())) {
        painter.drawEllipse(place(series.points.back()), 3.0, 3.0);
    }
    for (const Plot::Point& point : series.points) {
        if (marked && hasPlace(point)) {
            painter.drawEllipse(place(point), 2.2, 2.2);
        }
        if (point.error > 0 && hasPlace(point)) {
            const QPointF top = place({point.x, point.y + point.error});
            const QPointF bottom = place({point.x, point.y - point.error});
            const QPointF cap(3, 0);
            painter.drawLines({QLineF(top, bottom), QLineF(top - cap, top + cap),
                               QLineF(bottom - cap, bottom + cap)});
        }
    }
}

void ChartView::paintHeading(QPainter& painter) const {
    drawFittedText(painter, {6, 2, width() - 8.0, QFontMetricsF(font()).height()}, Qt::AlignLeft,
                   plot_.yLabel);
    const QList<QRectF> places = keyPlaces();
    for (qsizetype i = 0; i < places.size(); ++i) {
        if (const QRectF& key = places[i]; !key.isNull()) {
            const Plot::Series& series = plot_.series[static_cast<size_t>(i)];
            painter.fillRect(QRectF(key.left(), key.center().y() - 1, 10, 3), series.colour);
            drawFittedText(painter, key.adjusted(14, 0, 0, 0), Qt::AlignLeft, series.name);
        }
    }
}

void ChartView::paintCaptions(QPainter& painter) const {
    const QRectF inside = area_.adjusted(3, 0, -3, 0);
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (isBlank()) {
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, plot_.whileEmpty);
        return;
    }
    drawFittedText(painter, inside, Qt::AlignRight | Qt::AlignBottom, readingOfX_);
    if (namesXInCorner()) {
        painter.drawText(QPointF(3, area_.bottom() + QFontMetricsF(font()).ascent() + 2),
                         plot_.labelOfXAxis());
        return;
    }
    painter.setPen(palette().color(QPalette::WindowText));
    drawFittedText(painter, {area_.left(), 0, area_.width(), height() - 1.0},
                   Qt::AlignHCenter | Qt::AlignBottom, plot_.labelOfXAxis());
}

QList<QRectF> ChartView::keyPlaces() const {
    if (captions_ != Captions::NameOfXAndHeading || plot_.series.size() == 1) {
        return {};
    }
    const QFontMetricsF metrics(font());
    QList<QRectF> places;
    QPointF at(metrics.horizontalAdvance(plot_.yLabel) + 24, 2);
    for (const Plot::Series& series : plot_.series) {
        QRectF& place = places.emplace_back();
        if (series.name.isEmpty()) {
            continue;
        }
        const double wide = std::min(metrics.horizontalAdvance(series.name) + 15, width() - 8.0);
        if (at.x() + wide > width() - 2) {
            at = {6, at.y() + metrics.height()};
        }
        place = {at, QSizeF(wide, metrics.height())};
        at.rx() += wide + 10;
    }
    return places;
}

bool ChartView::namesXInCorner() const {
    const int line = fontMetrics().height();
    return captions_ == Captions::NameOfX && height() < 11 * line &&
           fontMetrics().horizontalAdvance(plot_.labelOfXAxis()) <
               (plot_.timeLabel.isEmpty() ? 3 : 5) * line;
}

bool ChartView::isBlank() const {
    return std::ranges::none_of(plot_.series, [](const Plot::Series& series) {
        return std::ranges::any_of(series.points, hasPlace);
    });
}

} // namespace atomarium
