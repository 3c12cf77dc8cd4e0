#include "engine/physics/obstacles/near_pieces.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/physics/obstacles/near_pieces.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Plain loops, which the compiler vectorises once for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

HWY_INLINE double roomWithin(const Bounds& inner, double x, double y) {
    return std::min(std::min(x - inner.low.x, inner.high.x - x),
                    std::min(y - inner.low.y, inner.high.y - y));
}

/// An atom that moves far or leaves gets the cell after the last.
void findGridCells(const Atoms& atoms, Block block, const NearPieces::Move& move,
                   int32_t* HWY_RESTRICT cells) {
    const double* const x = &atoms.x[block.begin];
    const double* const y = &atoms.y[block.begin];
    const double* const vx = &atoms.vx[block.begin];
    const double* const vy = &atoms.vy[block.begin];
    const PieceGrid::Axis across = move.grid.x();
    const PieceGrid::Axis up = move.grid.y();
    const Bounds inner = move.inner;
    const double dt = move.dt;
    const double slack = move.grid.slack();
    const auto beyond = static_cast<int32_t>(move.grid.size());
    for (size_t i = 0, count = block.size(); i < count; ++i) {
        const Vec2 way{dt * vx[i], dt * vy[i]};
        const double spare = std::min(slack - (std::abs(way.x) + std::abs(way.y)),
                                      roomWithin(inner, x[i] + way.x, y[i] + way.y));
        const int32_t cell = up.cellOf(y[i]) * across.cells + across.cellOf(x[i]);
        cells[i] = spare > 0 ? cell : beyond;
    }
}

void flagThoseLeavingTheirDiscs(const Atoms& atoms, Block block, const NearPieces::Move& move,
                                const NearPieces::FreeDiscs& free, int32_t* HWY_RESTRICT flags) {
    const double* const x = &atoms.x[block.begin];
    const double* const y = &atoms.y[block.begin];
    const double* const vx = &atoms.vx[block.begin];
    const double* const vy = &atoms.vy[block.begin];
    const float* const centreX = &free.x[block.begin];
    const float* const centreY = &free.y[block.begin];
    const float* const radii = &free.radius[block.begin];
    const Bounds inner = move.inner;
    const double dt = move.dt;
    for (size_t i = 0, count = block.size(); i < count; ++i) {
        const Vec2 way{dt * vx[i], dt * vy[i]};
        const Vec2 out{std::abs(x[i] - centreX[i]) + std::abs(way.x),
                       std::abs(y[i] - centreY[i]) + std::abs(way.y)};
        const double radius = radii[i];
        const double spare = std::min(radius * radius - (out.x * out.x + out.y * out.y),
                                      roomWithin(inner, x[i] + way.x, y[i] + way.y));
        flags[i] = spare > 0 ? 0 : 1;
    }
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(findGridCells);
HWY_EXPORT(flagThoseLeavingTheirDiscs);

void NearPieces::prepare(size_t atoms, bool lasting) {
    for (std::vector<float>* const array : {&free_.x, &free_.y, &free_.radius}) {
        array->resize(lasting ? atoms : 0);
    }
}

bool NearPieces::renewDisc(const Atoms& atoms, size_t slot, const Move& move) {
    const Vec2 place = atoms.position(slot);
    free_.x[slot] = static_cast<float>(place.x);
    free_.y[slot] = static_cast<float>(place.y);
    // A cell names all pieces that are nearer than this.
    double clear = 1.5 * move.grid.slack();
    move.grid.forEachIn(move.grid.cellAt(place), [&](PieceGrid::Entry entry) {
        const Solid& solid = move.solids[entry.solid];
        const Piece& piece = solid.pieces[entry.piece];
        const double near = solid.widestMargin + clear;
        forEachImage(move.box, move.box.separation(solid.origin + piece.centre, place),
                     piece.extent() + Vec2{near, near}, [&](Vec2 image) {
                         clear = std::min(clear, piece.clearance(image + piece.centre).distance -
                                                     solid.widestMargin);
                     });
    });
    const double rounding = std::abs(place.x - free_.x[slot]) + std::abs(place.y - free_.y[slot]);
    const double radius = std::max(0.0, 0.99 * clear - rounding);
    free_.radius[slot] = static_cast<float>(radius);
    const Vec2 way = atoms.velocity(slot) * move.dt;
    return dot(way, way) < radius * radius && move.inner.contains(place + way);
}

size_t NearPieces::pick(const Atoms& atoms, Block block, const Move& move,
                        std::span<uint32_t, blockSize> slots) {
    std::array<int32_t, blockSize> found{};
    size_t count = 0;
    if (free_.radius.empty()) {
        HWY_DYNAMIC_DISPATCH(findGridCells)(atoms, block, move, found.data());
        for (size_t i = 0; i < block.size(); ++i) {
            slots[count] = static_cast<uint32_t>(block.begin + i);
            count += move.grid.isEmpty(static_cast<size_t>(found[i])) ? 0 : 1;
        }
        return count;
    }
    HWY_DYNAMIC_DISPATCH(flagThoseLeavingTheirDiscs)(atoms, block, move, free_, found.data());
    // The next block's discs have left the cache since the last move.
    for (size_t slot = block.end; slot < std::min(block.end + blockSize, atoms.count); slot += 16) {
        __builtin_prefetch(&free_.x[slot]);
        __builtin_prefetch(&free_.y[slot]);
        __builtin_prefetch(&free_.radius[slot]);
    }
    constexpr std::array<int32_t, 8> none{};
    for (size_t first = 0; first < block.size(); first += none.size()) {
        if (std::memcmp(&found[first], none.data(), sizeof none) == 0) {
            continue;
        }
        for (size_t i = first; i < first + none.size(); ++i) {
            if (found[i] != 0 && !renewDisc(atoms, block.begin + i, move)) {
                slots[count++] = static_cast<uint32_t>(block.begin + i);
            }
        }
    }
    return count;
}

} // namespace atomarium
#endif
