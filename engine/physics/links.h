#pragma once

#include "engine/physics/angles.h"
#include "engine/physics/link_table.h"
#include "engine/physics/rods.h"
#include "engine/scene/box.h"
#include "engine/scene/setup.h"
#include "engine/support/parallel.h"

namespace atomarium {

/// The links of a running scene, and the forces of its springs. The order of the State's links
/// alone decides every sum, so threads and slots change no bit.
class Links {
public:
    Links(const Setup& setup, const State& state, int threads);

    [[nodiscard]] const LinkTable& table() const { return table_; }
    [[nodiscard]] const Rods& rods() const { return rods_; }
    /// They are kept here, since one goes whenever a link or an atom of it does.
    [[nodiscard]] const Angles& angles() const { return angles_; }
    void weighAngles(const Atoms& atoms, const Box& box) { angles_.weigh(atoms, box); }
    /// Whether there are rods, and they are to keep energy.
    [[nodiscard]] bool hasExactRods() const { return exactRods_; }
    [[nodiscard]] bool hasSprings() const { return table_.count(LinkTable::Role::Spring) > 0; }
    /// Whether any link has had damping, whose force depends on velocities.
    [[nodiscard]] bool mayBeDamped() const { return mayBeDamped_; }

    /// Adds to the block's entries of `forces`.
    void addSpringForces(const Atoms& atoms, Block block, std::span<Vec2> forces) const;

    /// Undefined without springs.
    [[nodiscard]] double springEnergy(const Atoms& atoms) const;

    /// Σ r·F.
    [[nodiscard]] double springVirial(const Atoms& atoms) const;

    /// The numbers of the links that are stretched so far that they break.
    [[nodiscard]] std::vector<uint32_t> overstrained(const Atoms& atoms) const;

    // The World calls these, and then `finishChanges`, which may give the links new numbers.
    void add(const Link& link, LinkRows rows);
    void remove(uint32_t link);
    void follow(const Turnover& turnover);
    void finishChanges();

    void copyInto(State& state) {
        table_.copyInto(state);
        angles_.copyInto(state);
    }

private:
    /// The sum of `term(spring, distance, stretch)`.
    template <class Term>
    [[nodiscard]] double sumOverSprings(const Atoms& atoms, const Term& term) const;
    [[nodiscard]] double lengthOf(const Atoms& atoms, size_t link) const;
    void noteIfBreakable(size_t link);
    void collectBreakable();
    void collectRods();

    bool molecular_;
    Box box_;
    int threads_;
    LinkTable table_;
    Angles angles_;
    /// Some may be gone.
    std::vector<uint32_t> breakable_;
    Rods rods_;
    bool mayBeDamped_ = false;
    bool exactRods_ = false;
    bool rodsHaveChanged_ = false;
};

} // namespace atomarium
