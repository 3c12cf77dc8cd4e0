#pragma once

#include "engine/scene/box.h"
#include "engine/scene/column.h"

#include <span>

namespace atomarium {

/// Which atoms' Voronoi cells share an edge, across periodic edges too. A cell is the part of the
/// plane that is nearer to its atom than to any other.
class Voronoi {
public:
    struct Neighbour {
        uint32_t row;
        Vec2 way;
    };

    /// `spacing` is roughly how far apart atoms lie. It only matters if some lie very far out.
    Voronoi(const Box& box, const Column<double>& x, const Column<double>& y, double spacing);

    [[nodiscard]] size_t size() const { return inside_.size(); }
    /// Whether the atom is surrounded by others. At a surface, a cell reaches far into empty space,
    /// and the number of its edges means nothing.
    [[nodiscard]] bool isInside(size_t row) const { return inside_[row]; }
    /// An atom at a surface has only its near ones.
    [[nodiscard]] std::span<const Neighbour> neighboursOf(size_t row) const {
        return std::span(neighbours_).subspan(stretches_[row].first, stretches_[row].second);
    }

private:
    void findSurfaces(std::span<const double> cellRadii, double furthest);

    std::vector<Neighbour> neighbours_;
    /// Where each atom's neighbours begin, and how many they are.
    std::vector<std::pair<size_t, size_t>> stretches_;
    std::vector<bool> inside_;
};

} // namespace atomarium
