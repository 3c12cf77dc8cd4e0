#pragma once

#include "ui/render/viewport.h"

#include <QImage>

#include <algorithm>
#include <array>
#include <cmath>

namespace atomarium {

/// Calls `visit(x, y, cover, along)` for each pixel of a smooth line with round ends. `along` runs
/// from 0 at its start to 1 at its end.
template <class Visit>
void forEachPixelOfBand(QPointF from, QPointF to, double halfWidth, QSize size,
                        const Visit& visit) {
    const QPointF line = to - from;
    const double lengthSquared = QPointF::dotProduct(line, line);
    const QPointF perLength = lengthSquared > 0 ? line / lengthSquared : QPointF();
    const double edge = halfWidth + 0.5;
    const QRect pixels = pixelsAround(from, to, edge, size);
    // A long slanted line crosses few pixels of each row.
    const bool slanted = std::abs(line.y()) > 1 && pixels.width() > 4 * edge;
    const double slope = slanted ? line.x() / line.y() : 0;
    const double reach = slanted ? edge * std::sqrt(1 + slope * slope) : 1e9;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        const double middle = slanted ? from.x() + (y + 0.5 - from.y()) * slope : pixels.left();
        const auto last = static_cast<int>(std::clamp<double>(middle + reach, -1, pixels.right()));
        for (auto x =
                 static_cast<int>(std::clamp<double>(middle - reach, pixels.left(), size.width()));
             x <= last; ++x) {
            const QPointF way = QPointF(x + 0.5, y + 0.5) - from;
            const double along = std::clamp(QPointF::dotProduct(way, perLength), 0.0, 1.0);
            const QPointF off = way - line * along;
            if (const double offSquared = QPointF::dotProduct(off, off); offSquared < edge * edge) {
                visit(x, y, std::min(1.0, edge - std::sqrt(offSquared)), along);
            }
        }
    }
}

/// Mixes `colour` into an opaque pixel.
void tint(QRgb& pixel, QRgb colour, double cover);

/// Writes small shapes straight into an opaque 32-bit image. For thousands of them, this is many
/// times as fast as QPainter.
class Canvas {
public:
    static constexpr int quadPixels = 4;
    /// From 0 to 256, twice for each of four pixels in a row.
    using QuadCover = std::array<uint16_t, 2 * quadPixels>;

    /// A shape that is about to be mixed into the pixels.
    struct Stamp {
        QRgb* corner = nullptr;
        const QuadCover* covers = nullptr;
        int rows = 0;
        int quads = 0;
        QRgb colour = 0;
    };

    explicit Canvas(QImage& image);

    [[nodiscard]] QSize size() const { return bounds_.size(); }

    /// A smooth disc. One smaller than a pixel tints it.
    void disc(QPointF centre, double radius, QRgb colour);
    /// A smooth line with round ends.
    void band(QPointF from, QPointF to, double halfWidth, QRgb colour, double opacity);
    /// A disc whose outer `blur` share fades out. It hides or brightens what is behind it by the
    /// colour's alpha times `opacity`.
    void puff(QPointF centre, double radius, QRgb colour, double opacity, double blur,
              bool additive);
    /// For an opaque colour. The `pixels` must lie inside and be whole quads wide. It asks the
    /// memory for them.
    Stamp stamp(const QRect& pixels, const QuadCover* covers, QRgb colour) {
        QRgb* const corner = &at(pixels.left(), pixels.top());
        for (int row = 0; row < pixels.height(); ++row) {
            __builtin_prefetch(corner + row * stride_ + quadPixels - 1, 1);
        }
        return {corner, covers, pixels.height(), pixels.width() / quadPixels, colour};
    }
    void press(const Stamp& stamp) const;
    /// `sprite` has premultiplied alpha.
    void blit(const QImage& sprite, QPoint corner);

private:
    QRgb& at(int x, int y) { return pixels_[y * stride_ + x]; }

    QRgb* pixels_;
    qsizetype stride_;
    QRect bounds_;
    /// The state of a congruential generator, for dithering.
    uint32_t grain_ = 0;
};

} // namespace atomarium
