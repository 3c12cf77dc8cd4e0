#pragma once

#include "engine/physics/world.h"

namespace atomarium {

/// Lets the headings of self-propelled atoms wander.
class Turning {
public:
    explicit Turning(const Setup& setup);

    /// Comes first in a step, so that both of its kicks push the same way.
    void apply(World& world) const;

private:
    /// By species. Empty if none turns.
    std::vector<double> turns_;
};

} // namespace atomarium
