#pragma once

#include "engine/scene/box.h"

namespace atomarium {

/// The region of a zone, a drag zone or an electric field.
struct Zone {
    explicit Zone(const Settings& zone);

    Vec2 centre;
    bool rectangle;
    /// Half the sides, or the radius twice.
    Vec2 half;
    double innerRadius;

    /// `way` leads from the centre.
    [[nodiscard]] bool contains(Vec2 way) const;
    /// That of its part inside the box.
    [[nodiscard]] double areaIn(const Box& box) const;
};

/// The keys `thermostat.*` of an entry of `Setup::zones`, as a thermostat's own settings.
Settings thermostatOfZone(const Settings& zone);
/// Whether it is switched on and has a thermostat.
bool governsAtoms(const Settings& zone);

} // namespace atomarium
