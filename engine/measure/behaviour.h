#pragma once

#include "engine/measure/creature_tracker.h"

#include <array>

namespace atomarium {

/// The numbers that sum up what a world does. None has a unit.
struct Behaviour {
    enum Trait : uint8_t {
        Packing,
        NearGrowth,
        MiddleGrowth,
        FarGrowth,
        Elongation,
        NearSorting,
        FarSorting,
        Motion,
        Alignment,
        Rotation,
        Bodies,
        Loose,
        Travel,
        Persistence,
        Splits,
        Merges,
        TraitCount
    };

    std::array<double, TraitCount> traits{};

    friend bool operator==(const Behaviour&, const Behaviour&) = default;
};

/// A trait's name in a table.
std::string_view keyOf(Behaviour::Trait trait);

/// About the distance between neighbours. Worlds can be compared if they are measured with the
/// same.
double yardstickOf(const Scene& scene);

/// Works out a behaviour from looks at a run that are evenly spaced.
class BehaviourWatch {
public:
    BehaviourWatch(Setup setup, double yardstick);

    void watch(const State& state);

    /// These need at least two looks.
    [[nodiscard]] Behaviour behaviour() const;
    /// It has come to a standstill, has flown apart, or is a gas with no structure.
    [[nodiscard]] bool isDead() const;
    /// Its atoms leap further in a step than they see, so their motion is numerical noise.
    [[nodiscard]] bool isWild() const;

private:
    void watchNeighbourhoods(const State& state);
    void watchCreatures(const State& state);

    Setup setup_;
    double yardstick_;
    CreatureTracker tracker_;
    std::optional<State> last_;
    double looks_ = 0;
    /// Over the looks.
    Behaviour sums_;
    /// The mean distance that an atom has gone, and the steps that it took.
    double way_ = 0;
    double steps_ = 0;
    double speed_ = 0;
    /// How many neighbours an atom had at the last look.
    double neighbours_ = 0;
    /// Over the looks: its neighbours in three circles, over those that an ideal gas would give it.
    std::array<double, 3> crowding_{};
};

/// Measures how unlike two behaviours are, against how much each trait varies among all it has
/// seen.
class BehaviourSpace {
public:
    void add(const Behaviour& behaviour);
    [[nodiscard]] double distance(const Behaviour& a, const Behaviour& b) const;

private:
    double count_ = 0;
    Behaviour sums_;
    Behaviour squares_;
    Behaviour weights_;
};

} // namespace atomarium
