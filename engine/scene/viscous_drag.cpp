#include "engine/scene/viscous_drag.h"

#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {

Parameter viscousDragParameter() {
    return {.key = "viscous_drag",
            .label = Text::tr("Viscous drag"),
            .help = Text::tr("The force against such an atom's motion is this times its speed."),
            .dimension = Dimension::Damping,
            .valid = {0, 1e12},
            .automatic = [](const Settings&) { return 0.0; }};
}

std::vector<double> viscousDrags(const Setup& setup) {
    const bool acts = std::ranges::any_of(setup.species, [](const Settings& one) {
        return one.has("viscous_drag") && one.number("viscous_drag") > 0;
    });
    return acts ? setup.perSpecies("viscous_drag") : std::vector<double>();
}

} // namespace atomarium
