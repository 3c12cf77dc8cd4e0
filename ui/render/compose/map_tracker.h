#pragma once

#include "engine/measure/cells.h"
#include "ui/render/viewport.h"

namespace atomarium {

/// Averages the atoms on the grid of the look's `map`, from one drawing to the next.
class MapTracker {
public:
    /// The mean starts afresh after an edit or a step back.
    void follow(const Scene& scene, const Viewport& viewport);

    [[nodiscard]] const CellGrid& grid() const { return grid_; }
    /// Each cell with some of its neighbours' atoms, so that the map is smooth.
    [[nodiscard]] std::vector<CellSums> blurred(const Box& box) const;

private:
    CellGrid grid_;
    std::vector<CellSums> cells_;
    State last_;
};

/// How many of the steps before it show in a picture, through its trails or its map.
int64_t stepsThatShow(const Setup& setup);

} // namespace atomarium
