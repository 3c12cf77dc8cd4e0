#include "ui/render/cpu/canvas.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>

namespace atomarium {
namespace {

/// Scales all four channels by `share` / 256, two at a time.
QRgb scaled(QRgb colour, uint32_t share) {
    constexpr uint32_t evenChannels = 0x00FF00FF;
    return (((colour & evenChannels) * share >> 8U) & evenChannels) |
           (((colour >> 8U) & evenChannels) * share & ~evenChannels);
}

/// One row of a puff, whose depth is `peak` at `middle` and falls off as a parabola.
struct PuffRow {
    float middle;
    float peak;
    float falloff;
    float strength;
    /// Differs from row to row and from puff to puff.
    uint32_t grain;
};

/// Added light nears white gradually, as on film, so a flame keeps its colours. The rounding is
/// dithered, since the faint edge of a puff is less than one level of a channel.
template <bool Additive>
void paintPuffRow(QRgb* pixels, int count, PuffRow row, QRgb colour) {
    for (int x = 0; x < count; ++x) {
        const float off = static_cast<float>(x) - row.middle;
        const float rise = row.peak - off * off * row.falloff;
        // This is rise clamped to 0…1, in a form that the compiler vectorises.
        const float depth = (std::abs(rise) - std::abs(rise - 1) + 1) / 2;
        const float cover = row.strength * depth * depth;
        const auto scattered =
            static_cast<int>((row.grain + static_cast<uint32_t>(x) * 0x9E3779B9U) >> 24U);
        const float dither = static_cast<float>(scattered + 1) / 258;
        const auto mix = [&](int behind, int own) {
            const auto from = static_cast<float>(behind);
            const auto to = static_cast<float>(own);
            const float change = Additive ? (255 - from) * (to / 255) : to - from;
            return static_cast<int>(from + change * cover + dither);
        };
        pixels[x] = qRgb(mix(qRed(pixels[x]), qRed(colour)), mix(qGreen(pixels[x]), qGreen(colour)),
                         mix(qBlue(pixels[x]), qBlue(colour)));
    }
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
    const double perSoftness = 1 / std::clamp(std::max(2 / edge, blur), 0.01, 1.0);
    const double strength = opacity * qAlpha(colour) / 255;
    const double falloff = perSoftness / (edge * edge);
    const QRect pixels = pixelsAround(centre, centre, edge, bounds_.size());
    for (int y = pixels.top(); y <= pixels.bottom() && !pixels.isEmpty(); ++y) {
        const double down = y + 0.5 - centre.y();
        grain_ = grain_ * 1664525 + 1013904223;
        const PuffRow row{static_cast<float>(centre.x() - 0.5 - pixels.left()),
                          static_cast<float>(perSoftness - down * down * falloff),
                          static_cast<float>(falloff), static_cast<float>(strength), grain_};
        (additive ? paintPuffRow<true> : paintPuffRow<false>)(&at(pixels.left(), y), pixels.width(),
                                                              row, colour);
    }
}

void Canvas::press(const Stamp& stamp) const {
    auto [row, covers, rows, quads, colour] = stamp;
    // The compiler's own vectors, since it does not vectorise so short a loop.
    using Words [[gnu::vector_size(16)]] = uint16_t;
    const auto lanesOf = [](const auto& values) { return std::bit_cast<Words>(values); };
    const Words ink = lanesOf(std::array{colour, colour, colour, colour});
    const Words evenInk = ink & 0xFF;
    const Words oddInk = ink >> 8;
    const qsizetype stride = stride_;
    for (; rows > 0; --rows, row += stride) {
        for (int x = 0; x < quads * quadPixels; x += quadPixels) {
            const Words cover = lanesOf(*covers++);
            const Words rest = 256 - cover;
            Words quad;
            std::memcpy(&quad, row + x, sizeof quad);
            quad = ((quad & 0xFF) * rest + evenInk * cover) >> 8 |
                   (((quad >> 8) * rest + oddInk * cover) & 0xFF00);
            std::memcpy(row + x, &quad, sizeof quad);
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

} // namespace atomarium
