#pragma once

#include "ui/render/drawing.h"

#include <vector>

namespace atomarium {

/// Paints atoms in the style Density.
class DensityMap {
public:
    /// Red, green, blue and 1, which counts the atom.
    using Light [[gnu::vector_size(16)]] = float;

    void paint(const AtomShapes& atoms, QImage& image);

private:
    struct Cell {
        Light sum{};
    };
    /// Where all atoms have one colour, counting them takes a quarter of the memory.
    struct Count {
        float sum = 0;
    };

    /// With a rim of one cell around the picture. All are empty between two pictures.
    std::vector<Cell> cells_;
    std::vector<Count> counts_;
};

} // namespace atomarium
