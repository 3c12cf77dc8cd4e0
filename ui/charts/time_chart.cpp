#include "ui/charts/time_chart.h"

#include "engine/support/geometry.h"
#include "ui/render/inks.h"
#include "ui/widgets/controls.h"

#include <QToolTip>
#include <QWheelEvent>

namespace atomarium {

TimeChart::TimeChart(QWidget* parent) : ChartView(parent) {
    setCaptions(Captions::NameOfX);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Chart"));
    setAccessibleDescription(tr("Left and right read along the curves, and plus and minus zoom."));
}

void TimeChart::display(Plot plot, std::vector<ChartMark> marks) {
    marks_ = std::move(marks);
    curves_ = std::exchange(plot.series, {});
    words_ = std::move(plot);
    if (zoom_ && std::ranges::none_of(curves_, [this](const Plot::Series& curve) {
            return !curve.points.empty() && curve.points.back().x >= zoom_->low;
        })) {
        zoom_.reset(); // An undo has cut off all that was on show.
    }
    redraw();
}

void TimeChart::setLogarithmic(bool logarithmic) {
    inLogarithms_ = logarithmic;
    redraw();
}

void TimeChart::setStepRange(std::optional<Range> range) {
    zoom_ = range;
    redraw();
}

QList<QPointF> TimeChart::drawnPoints(size_t curve) const {
    QList<QPointF> points;
    for (const Plot::Point& point : plot().series.at(curve).points) {
        if (isDefined(point.y)) {
            points.append({point.x, point.y});
        }
    }
    return points;
}

void TimeChart::resizeEvent(QResizeEvent* event) {
    ChartView::resizeEvent(event);
    redraw();
}

void TimeChart::drawForeground(QPainter* painter, const QRectF& exposed) {
    ChartView::drawForeground(painter, exposed);
    const double top = area().top();
    const double bottom = area().bottom();
    painter->setClipRect(area().adjusted(-3, -3, 3, 3));
    if (marked_) {
        painter->fillRect(
            QRectF(QPointF(xOf(marked_->low), top), QPointF(xOf(marked_->high), bottom)),
            withAlpha(palette().color(QPalette::Highlight), 0.15));
    }
    const QColor markColour = withAlpha(palette().color(QPalette::WindowText), 0.4);
    for (const ChartMark& mark : marks_) {
        const double x = xOf(mark.step);
        painter->setPen(QPen(markColour, 1, Qt::DotLine));
        painter->setBrush(markColour);
        painter->drawLine(QLineF(x, top, x, bottom));
        painter->setPen(Qt::NoPen);
        painter->drawPolygon(QPolygonF{{x - 4, top}, {x + 4, top}, {x, top + 6}});
    }
    // A dot ends each curve, which also shows a curve of one point.
    for (const Plot::Series& curve : plot().series) {
        const auto last = std::find_if(curve.points.rbegin(), curve.points.rend(),
                                       [](const Plot::Point& point) { return isDefined(point.y); });
        if (last != curve.points.rend()) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(curve.colour);
            painter->drawEllipse(place(*last), 2.5, 2.5);
        }
    }
    if (hasFocus()) {
        painter->setPen(palette().color(QPalette::Highlight));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(area());
    }
    if (pointerX_) {
        painter->setPen(palette().color(QPalette::WindowText));
        painter->drawLine(QLineF(xOf(pointedStep_), top, xOf(pointedStep_), bottom));
    }
}

void TimeChart::wheelEvent(QWheelEvent* event) {
    zoomAround(event->position().x(), event->angleDelta().y() / 120.0);
}

void TimeChart::mousePressEvent(QMouseEvent* event) {
    grabbedStep_ = stepAt(event->position().x());
    if (event->button() == Qt::LeftButton) {
        marked_.reset();
        emit marked();
    }
}

void TimeChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit zoomed(std::nullopt);
}

void TimeChart::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        marked_ = {std::min(grabbedStep_, stepAt(x)), std::max(grabbedStep_, stepAt(x))};
        emit marked();
    } else if (event->buttons() != Qt::NoButton && zoom_) {
        const double shift = grabbedStep_ - stepAt(x);
        zoomTo({zoom_->low + shift, zoom_->high + shift});
    }
    pointAt(x);
    const auto mark = std::ranges::find_if(
        marks_, [&](const ChartMark& one) { return std::abs(xOf(one.step) - x) < 5; });
    QToolTip::showText(event->globalPosition().toPoint(),
                       mark == marks_.end() ? QString() : plainTip(qt(mark->label)), this);
}

void TimeChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        keyShare_ = std::clamp(keyShare_ + (key == Qt::Key_Left ? -0.02 : 0.02), 0.0, 1.0);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomAround(area().left() + keyShare_ * area().width(), key == Qt::Key_Minus ? -1 : 1);
    } else {
        event->ignore();
        return;
    }
    pointAt(area().left() + keyShare_ * area().width());
}

void TimeChart::focusInEvent(QFocusEvent* /*event*/) {
    viewport()->update();
}

void TimeChart::focusOutEvent(QFocusEvent* event) {
    leaveEvent(event);
}

void TimeChart::leaveEvent(QEvent* /*event*/) {
    pointerX_.reset();
    emit pointed(std::nullopt);
    viewport()->update();
}

void TimeChart::redraw() {
    Plot shown = words_;
    shown.wholeX = true;
    Range values = shown.fromZero && !inLogarithms_ ? Range{0, 0} : Range{infinity, -infinity};
    for (const Plot::Series& curve : curves_) {
        shown.series.push_back({curve.name, curve.colour, curve.style, pointsToDraw(curve.points)});
        for (const Plot::Point& point : shown.series.back().points) {
            if (isDefined(point.y)) {
                values = {std::min(values.low, point.y), std::max(values.high, point.y)};
            }
        }
    }
    present(std::move(shown), steps(), paddedRange(values, inLogarithms_), inLogarithms_);
    if (pointerX_) {
        pointAt(*pointerX_); // Another step lies there now.
    }
}

std::vector<Plot::Point> TimeChart::pointsToDraw(const std::vector<Plot::Point>& all) const {
    const auto begin = std::ranges::lower_bound(all, steps().low, {}, &Plot::Point::x);
    const auto end = std::ranges::upper_bound(all, steps().high, {}, &Plot::Point::x);
    // With one more on each side, so that lines run to the edges.
    const std::span<const Plot::Point> inView(begin - (begin == all.begin() ? 0 : 1),
                                              end + (end == all.end() ? 0 : 1));
    const auto columns = static_cast<size_t>(std::clamp(width() / 2, 50, 500));
    std::vector<Plot::Point> points =
        thinned<Plot::Point>(inView, columns, &Plot::Point::x, std::array{&Plot::Point::y});
    for (Plot::Point& point : points) {
        point.y = inLogarithms_ ? std::log10(point.y) : point.y;
    }
    return points;
}

Range TimeChart::wholeRun() const {
    Bounds ends;
    for (const Plot::Series& curve : curves_) {
        if (!curve.points.empty()) {
            ends.include({curve.points.front().x, 0});
            ends.include({curve.points.back().x, 0});
        }
    }
    return ends.empty() ? Range{0, 10} : Range{ends.low.x, std::max(ends.low.x + 10, ends.high.x)};
}

double TimeChart::stepAt(double x) const {
    return std::lerp(steps().low, steps().high, (x - area().left()) / area().width());
}

void TimeChart::pointAt(double x) {
    if (curves_.empty() || curves_.front().points.empty()) {
        return;
    }
    const auto distance = [step = stepAt(x)](const Plot::Point& point) {
        return std::abs(point.x - step);
    };
    pointerX_ = x;
    pointedStep_ = std::ranges::min(curves_.front().points, {}, distance).x;
    emit pointed(pointedStep_);
    viewport()->update();
}

void TimeChart::zoomAround(double x, double notches) {
    const double factor = std::pow(0.8, notches);
    const double fixed = stepAt(x);
    const Range range = steps();
    if ((range.high - range.low) * factor >= 4) {
        zoomTo({fixed - (fixed - range.low) * factor, fixed + (range.high - fixed) * factor});
    }
}

void TimeChart::zoomTo(Range range) {
    const Range whole = wholeRun();
    const double span = range.high - range.low;
    if (span >= whole.high - whole.low) {
        emit zoomed(std::nullopt);
        return;
    }
    const double low = std::clamp(range.low, whole.low, whole.high - span);
    emit zoomed(Range{low, low + span});
}

} // namespace atomarium
