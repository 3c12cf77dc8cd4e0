#pragma once

#include "ui/render/shading.h"
#include "ui/render/viewport.h"

#include <QImage>

#include <vector>

namespace atomarium {

/// Draws a crowd of atoms that are about a pixel across or less. A pixel takes the mean colour of
/// the atoms on it, and the more there are, the stronger. Drawn one over another, they are noise.
class DensityMap {
public:
    /// `atomArea` is in pixels.
    void paint(QImage& image, const State& state, const Shading& shading, const Viewport& viewport,
               double atomArea);

private:
    /// Red, green, blue and 1, which counts the atom.
    using Light [[gnu::vector_size(16)]] = float;
    struct Cell {
        Light sum{};
    };

    /// Shares each atom among the four nearest pixels. Returns the cells that got any.
    QRect gather(const State& state, const Shading& shading, const Viewport& viewport);
    [[nodiscard]] float usualCount(const QRect& used) const;

    /// With a rim of one cell around the picture. All are empty between two pictures.
    std::vector<Cell> cells_;
    int columns_ = 0;
};

} // namespace atomarium
