#pragma once

#include "engine/measure/molecules.h"
#include "engine/scene/scene.h"

namespace atomarium {

/// A cluster of fewer atoms is no cell and no creature.
inline constexpr size_t smallestCreature = 8;

/// A cluster that is known from one look to the next, though its atoms come and go.
struct Creature {
    /// From 1 up, and never used twice.
    uint64_t number = 0;
    AtomIds atoms;
    /// The step of the look that first found it.
    int64_t since = 0;
    /// Whether it was there at the very first look, and so may be older.
    bool wasFound = false;
    /// The creature that it has split from at the latest look, or 0.
    uint64_t mother = 0;
    int splits = 0;
    int merges = 0;

    Vec2 centre;
    /// The mean of its atoms'.
    Vec2 velocity;
    /// The root mean square of its atoms' distances from the centre.
    double radius = 0;
    /// How fast it turns as a whole, anticlockwise.
    double turning = 0;
    /// Whether it is a net or a current that reaches across the box, and so is no body.
    bool spansBox = false;
};

/// Follows clusters through time by the atoms that they share. In a split, the larger part is the
/// old creature, and in a merge the one that brought the most atoms.
class CreatureTracker {
public:
    /// A step before the last one makes it start afresh.
    void watch(const Setup& setup, const State& state, const Molecules& clusters);
    void watch(const Setup& setup, const State& state) {
        watch(setup, state, clustersOf(setup, state));
    }

    /// In the order of their first atoms.
    [[nodiscard]] const std::vector<Creature>& creatures() const { return creatures_; }
    /// Null if it is gone.
    [[nodiscard]] const Creature* numbered(uint64_t number) const;
    /// Of all creatures, also those that are gone.
    [[nodiscard]] int splits() const { return splits_; }
    [[nodiscard]] int merges() const { return merges_; }

private:
    std::vector<Creature> creatures_;
    std::optional<int64_t> step_;
    uint64_t lastNumber_ = 0;
    int splits_ = 0;
    int merges_ = 0;
};

size_t sharedAtoms(const AtomIds& a, const AtomIds& b);

/// The creature that holds the most of `atoms`, if any holds some. It looks only near them, so it
/// is quick in a large scene.
std::optional<Creature> creatureHolding(const Scene& scene, const AtomIds& atoms);

} // namespace atomarium
