#pragma once

#include "engine/physics/atoms.h"
#include "engine/scene/box.h"
#include "engine/scene/items.h"
#include "engine/scene/zone.h"
#include "engine/support/parallel.h"

namespace atomarium {

/// The forces that each atom feels alone: attractors, electric fields, drag, turbulence and
/// propulsion.
class Fields {
public:
    Fields(const Setup& setup, const State& state);

    [[nodiscard]] bool empty() const {
        return attractors_.empty() && zones_.empty() && electricFields_.empty() &&
               viscousDrags_.empty() && turbulence_ == 0 && propulsion_.empty();
    }

    /// Adds to the block's entries of `forces`.
    void addForces(const Atoms& atoms, Block block, int64_t step, std::span<Vec2> forces) const;

    /// An atom's energy. It is 0 at a star's `far`, at a spring's own place, and at the lower left
    /// corner of an electric field.
    [[nodiscard]] double energyOf(const Atoms& atoms, size_t slot, int64_t step) const;

private:
    struct Attractor {
        ItemPath path;
        double strength;
        double near;
        double far;
        /// Set for one that pulls like a spring.
        std::optional<double> stiffness;
        std::optional<AtomId> atom;

        [[nodiscard]] bool pulls(AtomId id) const { return atom.value_or(id) == id; }
        /// `way` leads to the attractor.
        [[nodiscard]] Vec2 force(Vec2 way) const;
        [[nodiscard]] double energy(double distance) const;
    };

    void addElectricForces(const Atoms& atoms, Block block, std::span<Vec2> forces) const;
    void addDrag(const Atoms& atoms, Block block, std::span<Vec2> forces) const;

    Box box_;
    double dt_;
    uint32_t seed_;
    double turbulence_;
    /// By species. Empty if none has any.
    std::vector<double> propulsion_;
    std::vector<Attractor> attractors_;
    std::vector<std::pair<Zone, double>> zones_;
    std::vector<std::pair<Zone, Vec2>> electricFields_;
    /// Both by species.
    std::vector<double> charges_;
    std::vector<double> viscousDrags_;
};

} // namespace atomarium
