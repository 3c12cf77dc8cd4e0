#pragma once

#include "engine/physics/atoms.h"

#include <cstdint>
#include <span>
#include <vector>

namespace atomarium {

/// One coordinate of every atom, as a 32-bit integer that wraps after a fixed length. Subtracting
/// two of them gives a difference as exact as a float can hold, however far from the origin, and
/// across a periodic edge. It is right only for atoms less than half a wrap apart.
class FixedPointAxis {
public:
    /// The wrap is at least half this many reaches, unless it is the whole periodic box.
    static constexpr double reachesPerWrap = 256;

    /// `period` is the side of a periodic box, or 0.
    FixedPointAxis(double reach, double period);

    void resize(size_t atoms);
    /// Takes in new coordinates, and remembers them as the ones that `followPositions` compares
    /// with.
    void anchor(std::span<const double> coordinates, Block block);
    /// Takes in new positions. Returns whether each lies within `distance` of its anchor.
    friend bool followPositions(FixedPointAxis& x, FixedPointAxis& y, const Atoms& atoms,
                                Block block, double distance);
    /// Only roughly.
    friend double longestWayFromAnchors(const FixedPointAxis& x, const FixedPointAxis& y,
                                        const Atoms& atoms, Block block);

    [[nodiscard]] double anchorOf(size_t slot) const { return anchors_[slot]; }
    [[nodiscard]] const int32_t* data() const { return values_.data(); }
    /// The length of a difference of 1.
    [[nodiscard]] float unit() const { return static_cast<float>(wrap_ * 0x1p-32); }
    [[nodiscard]] double wrap() const { return wrap_; }

private:
    double period_;
    double wrap_;
    std::vector<int32_t> values_;
    std::vector<double> anchors_;
};

} // namespace atomarium
