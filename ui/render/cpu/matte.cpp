#include "ui/render/cpu/matte.h"

#include <algorithm>

namespace atomarium {

void paintWithoutGround(QImage& image, FunctionRef<void(QImage&, QRgb ground)> paint) {
    QImage onWhite(image.size(), QImage::Format_RGB32);
    if (onWhite.isNull()) {
        throw std::bad_alloc();
    }
    image.reinterpretAsFormat(QImage::Format_RGB32);
    paint(image, qRgb(0, 0, 0));
    paint(onWhite, qRgb(255, 255, 255));
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const auto* const lighter = reinterpret_cast<const QRgb*>(onWhite.constBits());
    for (qsizetype i = 0; i < image.sizeInBytes() / 4; ++i) {
        const QRgb dark = pixels[i];
        const QRgb light = lighter[i];
        // Added light covers each channel differently. The most keeps all of its colour.
        const int through = std::min(
            {qRed(light) - qRed(dark), qGreen(light) - qGreen(dark), qBlue(light) - qBlue(dark)});
        pixels[i] = qRgba(qRed(dark), qGreen(dark), qBlue(dark), 255 - std::max(0, through));
    }
    image.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace atomarium
