#pragma once

#include <QImage>

namespace atomarium {

/// Writes small shapes straight into an opaque 32-bit image. For thousands of them, this is many
/// times as fast as QPainter.
class Canvas {
public:
    explicit Canvas(QImage& image);

    /// A smooth disc. One smaller than a pixel tints it, so a dense crowd shades by density.
    void disc(QPointF centre, double radius, QRgb colour);
    /// A smooth line with round ends.
    void band(QPointF from, QPointF to, double halfWidth, QRgb colour, double opacity);
    /// `sprite` has premultiplied alpha.
    void blit(const QImage& sprite, QPoint corner);

private:
    /// The pixels within `margin` of a box, as far as they are in the image.
    [[nodiscard]] QRect pixelsAround(QPointF a, QPointF b, double margin) const;
    QRgb& at(int x, int y) { return pixels_[y * stride_ + x]; }

    QRgb* pixels_;
    qsizetype stride_;
    QRect bounds_;
};

} // namespace atomarium
