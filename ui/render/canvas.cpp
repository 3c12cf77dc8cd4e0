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

void tint(QRgb& pixel, QRgb colour, double cover) {
    const auto share = static_cast<uint32_t>(std::clamp(cover, 0.0, 1.0) * 256);
    pixel = (scaled(colour, share) + scaled(pixel, 256 - share)) | 0xFF000000;
}

} // namespace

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
    const QPointF line = to - from;
    const double lengthSquared = QPointF::dotProduct(line, line);
    const QPointF perLength = lengthSquared > 0 ? line / lengthSquared : QPointF();
    const double edge = halfWidth + 0.5;
    const QRect pixels = pixelsAround(from, to, edge);
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            const QPointF way = QPointF(x + 0.5, y + 0.5) - from;
            const QPointF off =
                way - line * std::clamp(QPointF::dotProduct(way, perLength), 0.0, 1.0);
            if (const double offSquared = QPointF::dotProduct(off, off); offSquared < edge * edge) {
                tint(at(x, y), colour, opacity * std::min(1.0, edge - std::sqrt(offSquared)));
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

QRect Canvas::pixelsAround(QPointF a, QPointF b, double margin) const {
    const auto within = [](double value, int size) {
        return static_cast<int>(std::clamp<double>(value, 0, size));
    };
    return {QPoint(within(std::min(a.x(), b.x()) - margin + 0.5, bounds_.width()),
                   within(std::min(a.y(), b.y()) - margin + 0.5, bounds_.height())),
            QPoint(within(std::max(a.x(), b.x()) + margin + 0.5, bounds_.width()) - 1,
                   within(std::max(a.y(), b.y()) + margin + 0.5, bounds_.height()) - 1)};
}

} // namespace atomarium
