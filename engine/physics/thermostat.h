#pragma once

#include "engine/physics/turnover.h"
#include "engine/scene/setup.h"
#include "engine/scene/zone.h"

#include <cstdint>

namespace atomarium {

class Random;
class World;
struct Setup;

/// The atoms that a thermostat may govern: those of a list, or all but some.
struct BathMembers {
    /// In rising order.
    std::optional<std::vector<uint32_t>> rows;
    /// Without such a list, a flag for each row that is left out. Empty leaves out none.
    std::vector<uint8_t> leftOut;
    /// By slot, whether a zone governs it instead. Empty if none does.
    std::span<const uint8_t> inZones;

    /// How many atoms there are to look at, and the slot of each.
    [[nodiscard]] size_t count(const World& world) const;
    [[nodiscard]] size_t slotAt(const World& world, size_t index) const;
    [[nodiscard]] bool governs(const World& world, size_t slot) const;
    [[nodiscard]] bool isEveryAtom() const { return !rows && leftOut.empty() && inZones.empty(); }
};

/// Heats or cools free atoms at the end of each step.
class Thermostat {
public:
    enum class Method : uint8_t { None, Damping, Rescale, Langevin };

    Thermostat(const Setup& setup, const Settings& settings, uint32_t number = 0);

    /// `jointFreedoms` are the world's, and are needed only if it `rescales` a list.
    void apply(World& world, const BathMembers& members,
               std::span<const double> jointFreedoms) const;
    [[nodiscard]] bool rescales() const { return method_ == Method::Rescale; }
    /// Undefined for a kind that has no temperature.
    [[nodiscard]] double target() const;

    [[nodiscard]] Method method() const { return method_; }
    /// The share of its velocity, or under rescaling of the energy, that survives one step.
    [[nodiscard]] double kept() const { return method_ == Method::Damping ? factor_ : memory_; }
    /// The temperature that one step's noise brings.
    [[nodiscard]] double gain() const {
        return (1 - (method_ == Method::Langevin ? memory_ * memory_ : memory_)) * temperature_;
    }
    [[nodiscard]] uint32_t seed() const { return seed_; }

private:
    void rescale(World& world, const BathMembers& members, double freedoms) const;

    Method method_;
    double factor_;
    double temperature_;
    /// The share of its velocity (Langevin) or energy (rescaling) that survives one step.
    double memory_;
    uint32_t seed_;
};

/// The scene's thermostat, and then those of its groups, each of which costs only its own atoms.
/// An atom obeys the last zone around it that has one, or else the last such group.
class Thermostats {
public:
    Thermostats(const Setup& setup, const State& state);

    /// Takes in new settings of the scene's own.
    void retune(const Setup& setup) { baths_.front().thermostat = {setup, setup.thermostat}; }
    void follow(const Turnover& turnover);
    void apply(World& world);
    [[nodiscard]] bool hasGroups() const { return baths_.size() > 1; }
    [[nodiscard]] bool hasZones() const { return !zones_.empty(); }
    /// That of the scene's own.
    [[nodiscard]] double target() const { return baths_.front().thermostat.target(); }

private:
    struct Bath {
        Thermostat thermostat;
        BathMembers members;
    };

    /// Finds the atoms that each zone governs now.
    void sortIntoZones(const World& world);

    std::vector<Bath> baths_;
    std::vector<std::pair<Zone, Bath>> zones_;
    std::vector<uint8_t> inZones_;
    /// A group may name ids that an emitter has yet to give out. These are their baths.
    std::map<AtomId, size_t> unborn_;
};

} // namespace atomarium
