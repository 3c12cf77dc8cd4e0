#pragma once

#include "engine/physics/atoms.h"
#include "engine/scene/value.h"

namespace atomarium {

/// A coefficient for each ordered pair of species, laid out for the pair loop.
class PairTable {
public:
    /// `entry(moved, seen)` gives the coefficient.
    template <class Entry>
    PairTable(size_t species, const Entry& entry)
        : stride_(std::max(species, maxLanes)), entries_(species * stride_) {
        for (size_t seen = 0; seen < species; ++seen) {
            for (size_t moved = 0; moved < species; ++moved) {
                entries_[seen * stride_ + moved] = static_cast<float>(entry(moved, seen));
            }
        }
    }

    /// `matrix` must have no empty cell.
    explicit PairTable(const Matrix& matrix)
        : PairTable(matrix.size(),
                    [&](size_t moved, size_t seen) { return matrix.at(moved, seen).value(); }) {}

    [[nodiscard]] size_t species() const { return entries_.size() / stride_; }
    /// The entry of each species that sees an atom of the species `seen`.
    [[nodiscard]] const float* seeing(size_t seen) const { return &entries_[seen * stride_]; }
    /// The same without a multiplication, where all species fit a Pack.
    [[nodiscard]] const float* fewSeeing(size_t seen) const { return &entries_[seen * maxLanes]; }

private:
    size_t stride_;
    std::vector<float> entries_;
};

/// The atoms' velocities in single precision, for a law that compares them. Padded, and by slot.
struct PairVelocities {
    std::vector<float> x;
    std::vector<float> y;
};

} // namespace atomarium
