#pragma once

#include "engine/scene/kept_curve.h"

#include <QColor>
#include <QString>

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
        using Style = CurveStyle;

        QString name;
        QColor colour;
        Style style = Style::Line;
        std::vector<Point> points;
        /// Where the curves of a plot differ in their units. Its name then has it too.
        QString unit;
        /// Of y, so that a curve that is kept can follow a change of units.
        Dimension dimension = Dimension::None;
    };

    QString xLabel;
    QString yLabel;
    std::vector<Series> series;
    /// For an x that counts something.
    bool wholeX = false;
    /// The symbol of y's unit, for read-outs.
    QString unit;
    /// What the curves have in common, if their names do not say it.
    QString title;
    /// Stands in the place of the axes while there is nothing to draw.
    QString whileEmpty;
    Dimension xDimension = Dimension::None;
    /// Then a curve may come back to an x that it has had.
    bool xIsMeasured = false;
    /// Where x counts steps and the axis shows their time: its label, and the time of one step.
    QString timeLabel;
    double timePerStep = 1;
    /// The axes take in 0, however far the points are from it.
    bool fromZero = false;

    [[nodiscard]] const QString& labelOfXAxis() const {
        return timeLabel.isEmpty() ? xLabel : timeLabel;
    }
};

} // namespace atomarium
