#pragma once

#include "engine/scene/parameter.h"

#include <QColor>
#include <QPainter>
#include <QPalette>

#include <vector>

namespace atomarium {

/// A figure of one quantity against another.
struct Plot {
    struct Point {
        double x = 0;
        /// An undefined value breaks the line.
        double y = 0;
        double error = 0;
    };
    struct Series {
        enum class Style : uint8_t { Line, Dashed, Marks, Bars };

        QString name;
        QColor colour;
        Style style = Style::Line;
        std::vector<Point> points;
    };

    QString xLabel;
    QString yLabel;
    std::vector<Series> series;
    /// For an x that counts something.
    bool wholeX = false;
    /// The symbol of y's unit, for read-outs.
    QString unit;
};

/// A plot laid out in a rectangle, to paint on a widget, an image or an SVG file.
class PlotPainter {
public:
    /// `plot` must outlive it.
    /// Without a `heading`, there is no line above it for the name of y and the key.
    PlotPainter(const Plot& plot, const QRectF& rect, const QFontMetricsF& metrics,
                bool heading = true);

    void paint(QPainter& painter, const QPalette& palette) const;
    [[nodiscard]] QPointF place(const Plot::Point& point) const;

private:
    void paintAxes(QPainter& painter, const QPalette& palette) const;
    void paintSeries(QPainter& painter, const Plot::Series& series) const;
    void paintKey(QPainter& painter, const QPalette& palette) const;

    const Plot& plot_;
    QRectF rect_;
    QRectF area_;
    QFontMetricsF metrics_;
    bool heading_;
    Range x_;
    Range y_;
};

} // namespace atomarium
