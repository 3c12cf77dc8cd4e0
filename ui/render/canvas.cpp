#include "ui/render/canvas.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace atomarium {
namespace {

/// Scales all four channels by `share` / 256, two at a time.
QRgb scaled(QRgb colour, uint32_t share) {
    constexpr uint32_t evenChannels = 0x00FF00FF;
    return (((colour & evenChannels) * share >> 8U) & evenChannels) |
           (((colour >> 8U) & evenChannels) * share & ~evenChannels);
}

void brighten(QRgb& pixel, QRgb colour, double cover) {
    const QRgb light = scaled(colour, static_cast<uint32_t>(cover * 256));
    pixel =
        qRgb(std::min(255, qRed(pixel) + qRed(light)), std::min(255, qGreen(pixel) + qGreen(light)),
             std::min(255, qBlue(pixel) + qBlue(light)));
}

} // namespace

void tint(QRgb& pixel, QRgb colour, double cover) {
    const auto share = static_cast<uint32_t>(std::clamp(cover, 0.0, 1.0) * 256);
    pixel = (scaled(colour, share) + scaled(pixel, 256 - share)) | 0xFF000000;
}

Canvas::Canvas(QImage& image)
    : pixels_(reinterpret_cast<QRgb*>(image.bits())), stride_(image.bytesPerLine() / 4),
      bounds_(image.rect()) {}

void Canvas::disc(QPointF centre, double radius, QRgb colour) {
    if (radius >= 0.6) {
        band(centre, centre, radius, colour, 1);
    } else if (centre.x() >= 0 && centre.y() >= 0 && centre.x() < bounds_.width() &&
               centre.y() < bounds_.height()) {
        constexpr double faintest = 0.35;
        tint(at(static_cast<int>(centre.x()), static_cast<int>(centre.y())), colour,
             std::max(faintest, std::numbers::pi * radius * radius));
    }
}

void Canvas::band(QPointF from, QPointF to, double halfWidth, QRgb colour, double opacity) {
    forEachPixelOfBand(
        from, to, halfWidth, bounds_.size(),
        [&](int x, int y, double cover, double) { tint(at(x, y), colour, opacity * cover); });
}

void Canvas::puff(QPointF centre, double radius, QRgb colour, double opacity, double blur,
                  bool additive) {
    const double edge = std::max(1.0, radius * (1 + blur) + 0.5);
    const double perSoftness = 1 / std::clamp(2 / edge, blur, 1.0);
    const double strength = opacity * qAlpha(colour) / 255;
    const QRect pixels = pixelsAround(centre, centre, edge, bounds_.size());
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            const QPointF way = QPointF(x + 0.5, y + 0.5) - centre;
            const double depth =
                std::min(1.0, (1 - QPointF::dotProduct(way, way) / (edge * edge)) * perSoftness);
            if (depth > 0) {
                (additive ? brighten : tint)(at(x, y), colour, strength * depth * depth);
            }
        }
    }
}

void Canvas::blit(const QImage& sprite, QPoint corner) {
    const QRect pixels = QRect(corner, sprite.size()) & bounds_;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        const QRgb* const from =
            reinterpret_cast<const QRgb*>(sprite.constScanLine(y - corner.y())) +
            (pixels.left() - corner.x());
        QRgb* const to = &at(pixels.left(), y);
        for (int x = 0, width = pixels.width(); x < width; ++x) {
            to[x] = (from[x] + scaled(to[x], 256 - (from[x] >> 24U))) | 0xFF000000;
        }
    }
}

QRect pixelsAround(QPointF a, QPointF b, double margin, QSize size) {
    const auto within = [](double value, int most) {
        return static_cast<int>(std::clamp<double>(value, 0, most));
    };
    return {QPoint(within(std::min(a.x(), b.x()) - margin + 0.5, size.width()),
                   within(std::min(a.y(), b.y()) - margin + 0.5, size.height())),
            QPoint(within(std::max(a.x(), b.x()) + margin + 0.5, size.width()) - 1,
                   within(std::max(a.y(), b.y()) + margin + 0.5, size.height()) - 1)};
}

} // namespace atomarium
