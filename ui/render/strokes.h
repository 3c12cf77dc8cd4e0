#pragma once

#include <QColor>
#include <QPointF>

namespace atomarium {

/// The shapes that lines, links and bonds are made of, as pixels or as vectors.
class Strokes {
public:
    virtual ~Strokes() = default;

    virtual void disc(QPointF centre, double radius, QRgb colour) = 0;
    /// A line with round ends.
    virtual void band(QPointF from, QPointF to, double halfWidth, QRgb colour, double opacity) = 0;
};

/// The cross on a pinned atom.
inline void paintPin(Strokes& strokes, QPointF centre, double radius, QRgb rim, QRgb core) {
    const double arm = std::max(1.0, 0.3 * radius);
    for (const QPointF half : {QPointF(arm, arm), QPointF(arm, -arm)}) {
        strokes.band(centre - half, centre + half, 0.14 * radius, rim, 1);
    }
    for (const QPointF half : {QPointF(arm, arm), QPointF(arm, -arm)}) {
        strokes.band(centre - half, centre + half, 0.06 * radius, core, 1);
    }
}

} // namespace atomarium
