#pragma once

#include "engine/physics/atoms.h"
#include "engine/scene/box.h"
#include "engine/scene/items.h"
#include "engine/support/parallel.h"

namespace atomarium {

/// The shape of a drag zone.
struct Zone {
    explicit Zone(const Settings& zone);

    Vec2 centre;
    bool rectangle;
    /// Half the sides, or the radius twice.
    Vec2 half;
    double innerRadius;

    /// `way` leads from the centre.
    [[nodiscard]] bool contains(Vec2 way) const;
};

/// The forces that each atom feels alone: attractors, drag zones, turbulence and propulsion.
class Fields {
public:
    Fields(const Setup& setup, const State& state);

    [[nodiscard]] bool empty() const {
        return attractors_.empty() && zones_.empty() && turbulence_ == 0 && propulsion_.empty();
    }

    /// Adds to the block's entries of `forces`.
    void addForces(const Atoms& atoms, Block block, int64_t step, std::span<Vec2> forces) const;

    /// The energy of an atom in the attractors' pull. It is 0 at each one's `far`.
    [[nodiscard]] double energyAt(Vec2 point, int64_t step) const;

private:
    struct Attractor {
        ItemPath path;
        double strength;
        double near;
        double far;
    };

    Box box_;
    double dt_;
    uint32_t seed_;
    double turbulence_;
    /// By species. Empty if none has any.
    std::vector<double> propulsion_;
    std::vector<Attractor> attractors_;
    std::vector<std::pair<Zone, double>> zones_;
};

} // namespace atomarium
