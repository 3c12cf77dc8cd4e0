#include "ui/render/density_map.h"

#include <cmath>

namespace atomarium {

void DensityMap::begin(QSize size) {
    firstColumn_ = columns_ = size.width() + 2;
    firstRow_ = rows_ = size.height() + 2;
    lastColumn_ = lastRow_ = -1;
    cells_.resize(static_cast<size_t>(columns_) * rows_);
}

/// The mean count of the pixels that have any, in a sample of the rows.
float DensityMap::usualCount() const {
    double atoms = 0;
    double occupied = 0;
    for (int row = firstRow_; row <= lastRow_; row += 1 + (lastRow_ - firstRow_) / 100) {
        for (int column = firstColumn_; column <= lastColumn_; ++column) {
            const float count = cells_[row * columns_ + column][3];
            atoms += count;
            occupied += count > 0 ? 1 : 0;
        }
    }
    return occupied > 0 ? static_cast<float>(atoms / occupied) : 1;
}

void DensityMap::finish(QImage& image, double atomArea) {
    // True cover would make tiny atoms invisible, so a usual pixel is at least half covered.
    const float gain = std::max(static_cast<float>(2 * atomArea), 1 / usualCount());
    const int left = std::max(firstColumn_, 1);
    const int right = std::min(lastColumn_, image.width());
    for (int row = firstRow_; row <= lastRow_; ++row) {
        Light* const cells = &cells_[row * columns_];
        if (row >= 1 && row <= image.height()) {
            auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(row - 1));
            for (int column = left; column <= right; ++column) {
                const Light& cell = cells[column];
                QRgb& pixel = pixels[column - 1];
                const float behind = 1 / (1 + gain * cell[3]);
                const auto mix = [&](int old, float sum) {
                    return static_cast<int>((static_cast<float>(old) + gain * sum) * behind);
                };
                pixel = qRgb(mix(qRed(pixel), cell[0]), mix(qGreen(pixel), cell[1]),
                             mix(qBlue(pixel), cell[2]));
            }
        }
        std::fill(cells + firstColumn_, cells + lastColumn_ + 1, Light());
    }
}

} // namespace atomarium
