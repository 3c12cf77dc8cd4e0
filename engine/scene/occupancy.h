#pragma once

#include "engine/scene/box.h"
#include "engine/scene/scene.h"

#include <map>

namespace atomarium {

class Obstructions;

/// Whether two discs, whose radii add up to `contact`, overlap. Those that just touch do not.
inline bool overlap(Vec2 way, double contact) {
    return length(way) < 0.999 * contact;
}

/// Answers whether there is room for one more disc. Made for one edit and then thrown away.
class Occupancy {
public:
    /// For questions about `region`, with discs no larger than the largest species or `radius`.
    /// It starts empty.
    Occupancy(const Setup& setup, Bounds region, double radius = 0);

    void add(Vec2 centre, double radius);
    void add(const Atom& atom) { add(atom.position, radii_[atom.species]); }
    /// The obstacles come with them.
    void addAtoms(const State& state);
    void addObstacles(const State& state);

    /// Discs that just touch leave room.
    [[nodiscard]] bool hasRoom(Vec2 centre, double radius) const;
    /// As `hasRoom`, and inside the walls and clear of obstacles too.
    [[nodiscard]] bool fits(Vec2 centre, double radius, size_t species) const;
    [[nodiscard]] bool fits(const Atom& atom) const {
        return fits(atom.position, radii_[atom.species], atom.species);
    }
    /// Adds the atom if it fits.
    bool claim(const Atom& atom);

private:
    /// Discs of about one size, in cells of that size. So one huge disc does not put all the
    /// small ones into a single cell.
    class Layer {
    public:
        explicit Layer(double cell) : cell_(cell) {}

        void add(Vec2 centre, double radius);
        [[nodiscard]] bool hasRoom(Vec2 centre, double radius) const;

    private:
        static constexpr uint32_t none = UINT32_MAX;

        struct Disc {
            Vec2 centre;
            double radius;
            /// The next disc in its bucket.
            uint32_t older;
        };

        [[nodiscard]] int64_t cellOf(double coordinate) const;
        /// Cells share buckets, so empty space takes no memory.
        [[nodiscard]] size_t bucketOf(int64_t column, int64_t row) const;
        void file(uint32_t disc);

        double cell_;
        double largest_ = 0;
        std::vector<Disc> discs_;
        std::vector<uint32_t> newest_;
    };

    const Setup* setup_;
    std::shared_ptr<const Obstructions> obstructions_;
    Box box_;
    std::vector<double> radii_;
    Bounds region_;
    /// By the binary exponent of the radius.
    std::map<int, Layer> layers_;
};

} // namespace atomarium
