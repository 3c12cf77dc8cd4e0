#pragma once

#include "engine/physics/turnover.h"
#include "engine/scene/setup.h"
#include "engine/scene/state.h"
#include "engine/support/parallel.h"

namespace atomarium {

/// The most atoms that a vector holds. Wider groups see more strangers than they gain lanes.
inline constexpr size_t maxLanes = 8;

/// An array with an entry an atom, and room for a vector that starts at the last.
template <class T>
std::vector<T> paddedArray(size_t count) {
    return std::vector<T>(count + maxLanes);
}

/// The atoms of a running simulation. An atom's place in these arrays is its slot. Slots follow
/// position, so that neighbours are near in memory, and change when the neighbour list is built.
struct Atoms {
    Atoms(const Setup& setup, const State& state);

    size_t count;
    size_t freeCount = 0;
    std::vector<double> speciesMass;

    std::vector<AtomId> id;
    /// The atom's row in the State, which is its place in id order.
    std::vector<uint32_t> rowOf;
    /// The other way round. Empty until `trackSlots` is called.
    std::vector<uint32_t> slotOf;
    std::vector<uint8_t> species;
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> vx;
    std::vector<double> vy;
    /// Empty unless the atoms spin or have headings.
    std::vector<double> angle;
    std::vector<double> spin;
    /// The acceleration that a unit force gives. It is 0 for a pinned atom.
    std::vector<float> mobility;

    /// The law's forces. They do not follow an atom to a new slot.
    std::vector<float> fx;
    std::vector<float> fy;

    [[nodiscard]] Vec2 position(size_t slot) const { return {x[slot], y[slot]}; }
    [[nodiscard]] Vec2 velocity(size_t slot) const { return {vx[slot], vy[slot]}; }
    [[nodiscard]] double mass(size_t slot) const { return speciesMass[species[slot]]; }
    [[nodiscard]] bool isPinned(size_t slot) const { return mobility[slot] == 0; }
    void setPosition(size_t slot, Vec2 position) {
        x[slot] = position.x;
        y[slot] = position.y;
    }
    void setVelocity(size_t slot, Vec2 velocity) {
        vx[slot] = velocity.x;
        vy[slot] = velocity.y;
    }

    void scaleVelocities(Block block, double factor) {
        for (size_t i = block.begin; i < block.end; ++i) {
            setVelocity(i, velocity(i) * factor);
        }
    }

    /// Fills in `slotOf`, and keeps it up to date from then on.
    void trackSlots();
    /// Needs `slotOf`.
    [[nodiscard]] std::optional<uint32_t> rowWithId(AtomId atom) const;

    void setSpecies(size_t slot, uint8_t kind);
    /// The last atom takes the slot. Rows keep a gap until `closeRows`. Needs `slotOf`.
    void remove(size_t slot);
    /// Renumbers the rows once all the dead are removed.
    void closeRows(const Turnover& turnover);
    /// Gives a free atom the last slot and the last row.
    void add(const Atom& atom, AtomId newId);

    /// Slot i takes the atom from slot `sources[i]`.
    void reorder(int threads, std::span<const uint32_t> sources);
    /// Replaces the columns of `state` that a step changes.
    void copyInto(int threads, State& state) const;
    /// Writes x and y of each row in turn.
    void copyPositions(int threads, std::span<double> pairs) const;

private:
    [[nodiscard]] float freeMobility(size_t slot) const {
        return dividesByMass_ ? static_cast<float>(1 / mass(slot)) : 1;
    }
    /// Calls `visit(array)` for each array by slot that is in use.
    template <class Visit>
    void forEachArray(const Visit& visit);

    bool dividesByMass_;
    bool tracksSlots_ = false;
    bool speciesHaveChanged_ = false;
};

} // namespace atomarium
