#pragma once

#include "ui/render/cpu/canvas.h"

#include <vector>

namespace atomarium {

/// How much of each pixel a small disc covers, worked out once for each place within a pixel.
class DotStencil {
public:
    explicit DotStencil(double radius);

    /// A dot at the picture's edge is drawn at once, and gives an empty stamp.
    Canvas::Stamp stampAt(Canvas& canvas, QPointF centre, QRgb colour) const {
        const double x = (centre.x() - margin_) * phases + 0.5;
        const double y = (centre.y() - margin_) * phases + 0.5;
        const QSize size = canvas.size();
        if (x < 0 || y < 0 || x >= (size.width() - columns_) * phases ||
            y >= (size.height() - rows_) * phases) {
            canvas.disc(centre, radius_, colour);
            return {};
        }
        const auto fineX = static_cast<unsigned>(x);
        const auto fineY = static_cast<unsigned>(y);
        const size_t phase = fineY % phases * phases + fineX % phases;
        return canvas.stamp(QRect(fineX / phases, fineY / phases, columns_, rows_),
                            &covers_[phase * rows_ * columns_ / Canvas::quadPixels], colour);
    }

private:
    static constexpr int phases = 8;

    double radius_;
    /// From the stencil's corner to the centre: the radius, rounded up to a whole phase.
    double margin_;
    int rows_;
    int columns_;
    std::vector<Canvas::QuadCover> covers_;
};

} // namespace atomarium
