#pragma once

#include "engine/ingredients/items.h"
#include "engine/simulation/world.h"

namespace atomarium {

/// The State's extra columns for emitted atoms: the step of birth, the step of death or 0, and one
/// more than the emitter's number.
inline constexpr std::array emissionColumns{"born", "expires", "emitter"};

/// Absorbing, ageing and emitting, which end each step.
class Population {
public:
    /// `setup` must outlive it.
    Population(const Setup& setup, const State& state);

    /// Credits the emitters with this step's atoms. Returns whether atoms may come or go.
    bool isDue(const World& world);

    /// Removes and adds the atoms. Returns whether there were any.
    bool renew(State& state);

    void copyInto(State& state) const;

private:
    struct Emitter {
        size_t index;
        double rate;
        size_t room;
    };

    [[nodiscard]] bool isAbsorbed(Vec2 point) const;
    bool removeAtoms(State& state) const;
    bool emitAtoms(State& state, const Emitter& emitter);
    void takeStock(const State& state);

    const Setup* setup_;
    Box box_;
    std::vector<Emitter> emitters_;
    std::vector<double> credit_;
    std::vector<std::pair<ItemPath, double>> absorbers_;
    /// Where the absorbers are in this step.
    std::vector<Vec2> mouths_;
    double nextExpiry_ = infinity;
};

} // namespace atomarium
