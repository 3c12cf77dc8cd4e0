#include "ui/render/glow.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace atomarium {
namespace {

/// The halo is worked out on this many rows, so it looks the same at any size of picture.
constexpr int haloRows = 150;

/// One pass of a 1-2-1 filter between entries that are `stride` apart.
void soften(std::vector<float>& light, size_t stride) {
    const std::vector<float> before = light;
    for (size_t i = stride; i + stride < light.size(); ++i) {
        light[i] = (before[i - stride] + 2 * before[i] + before[i + stride]) / 4;
    }
}

} // namespace

void addGlow(QImage& image, QRgb background, double strength) {
    constexpr size_t border = 4;
    QImage halo = image.scaled(std::max(1, image.width() * haloRows / image.height()), haloRows,
                               Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const size_t stride = 4 * (static_cast<size_t>(halo.width()) + border);
    std::vector<float> light(stride * (haloRows + 2));
    const auto forEachChannel = [&](const auto& visit) {
        for (int y = 0; y < haloRows; ++y) {
            uchar* const line = halo.scanLine(y);
            for (size_t i = 0; i < stride - 4 * border; ++i) {
                visit(line[i], light[(y + 1) * stride + i], i % 4);
            }
        }
    };
    const auto behind = std::bit_cast<std::array<uchar, 4>>(background);
    forEachChannel([&](uchar channel, float& value, size_t which) {
        value = static_cast<float>(std::max(0, channel - behind[which]));
    });
    for (int pass = 0; pass < 5; ++pass) {
        soften(light, 4);
        soften(light, stride);
    }
    forEachChannel([&](uchar& channel, float value, size_t which) {
        channel = which == 3 ? 255 : static_cast<uchar>(std::min(255.0, value * strength));
    });

    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.drawImage(image.rect(), halo);
}

} // namespace atomarium
