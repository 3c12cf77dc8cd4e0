#pragma once

#include "engine/physics/atoms.h"
#include "engine/physics/obstacles/piece_grid.h"

namespace atomarium {

/// Picks the atoms that may meet a piece in a move, or leave a rectangle. The rest need no tracing.
class NearPieces {
public:
    struct Move {
        const Box& box;
        const PieceGrid& grid;
        std::span<const Solid> solids;
        double dt;
        Bounds inner;
    };

    /// Call before each move. Only a grid that has served the move before is `lasting`.
    void prepare(size_t atoms, bool lasting);

    /// Writes a block's slots in order, and returns how many there are.
    size_t pick(const Atoms& atoms, Block block, const Move& move,
                std::span<uint32_t, blockSize> slots);

    /// For each slot, a disc that no atom can meet a piece in. It is a fact about the place, so it
    /// does no harm that atoms change their slots. Empty unless the grid lasts.
    struct FreeDiscs {
        std::vector<float> x;
        std::vector<float> y;
        std::vector<float> radius;
    };

private:
    /// Lays the slot's disc around its atom, and tells whether the move stays in it.
    bool renewDisc(const Atoms& atoms, size_t slot, const Move& move);

    FreeDiscs free_;
};

} // namespace atomarium
