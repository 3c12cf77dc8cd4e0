#pragma once

#include <QImage>

#include <algorithm>
#include <array>
#include <vector>

namespace atomarium {

/// Draws a crowd of atoms that are about a pixel across or less. A pixel takes the mean colour of
/// the atoms on it, and the more there are, the stronger. Drawn one over another, they are noise.
class DensityMap {
public:
    /// Red, green, blue and 1, which counts the atom.
    using Light = std::array<float, 4>;

    static Light lightOf(QRgb colour) {
        return {static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                static_cast<float>(qBlue(colour)), 1};
    }

    void begin(QSize size);

    /// Shares an atom among the four nearest pixels.
    void add(QPointF centre, const Light& light) {
        const double x = centre.x() + 0.5;
        const double y = centre.y() + 0.5;
        if (!(x >= 0 && y >= 0 && x < columns_ - 1 && y < rows_ - 1)) {
            return;
        }
        const auto column = static_cast<int>(x);
        const auto row = static_cast<int>(y);
        const auto right = static_cast<float>(x - column);
        const auto below = static_cast<float>(y - row);
        Light* const upper = &cells_[row * columns_ + column];
        Light* const lower = upper + columns_;
        const Light own = light; // The compiler must know that the cells do not change it.
        pour(upper[0], own, (1 - right) * (1 - below));
        pour(upper[1], own, right * (1 - below));
        pour(lower[0], own, (1 - right) * below);
        pour(lower[1], own, right * below);
        firstColumn_ = std::min(firstColumn_, column);
        lastColumn_ = std::max(lastColumn_, column + 1);
        firstRow_ = std::min(firstRow_, row);
        lastRow_ = std::max(lastRow_, row + 1);
    }

    /// Paints what was added, and forgets it. `atomArea` is in pixels.
    void finish(QImage& image, double atomArea);

private:
    static void pour(Light& cell, const Light& light, float share) {
        for (size_t i = 0; i < cell.size(); ++i) {
            cell[i] += light[i] * share;
        }
    }

    [[nodiscard]] float usualCount() const;

    /// With a rim of one cell around the picture.
    std::vector<Light> cells_;
    int columns_ = 0;
    int rows_ = 0;
    int firstColumn_ = 0;
    int lastColumn_ = 0;
    int firstRow_ = 0;
    int lastRow_ = 0;
};

} // namespace atomarium
