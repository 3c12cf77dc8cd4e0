#include "engine/scene/headings.h"

#include "engine/support/text.h"

namespace atomarium {

// Both are optional, so that the file of a scene without them does not mention them.

Parameter propulsionParameter() {
    return {.key = "propulsion",
            .label = Text::tr("Propulsion"),
            .help = Text::tr("A force along the atom's heading. Only friction or a thermostat "
                             "keeps its speed in bounds."),
            .dimension = Dimension::Force,
            .valid = anySign,
            .slider = {0, 20},
            .automatic = [](const Settings&) { return 0.0; }};
}

Parameter turningParameter() {
    return {.key = "turning",
            .label = Text::tr("Turning"),
            .help = Text::tr("How fast the heading wanders: its rotational diffusion constant. An "
                             "atom keeps its course for a time of about 1 over this."),
            .dimension = Dimension::Rate,
            .valid = notNegative,
            .slider = {0, 5},
            .automatic = [](const Settings&) { return 0.0; }};
}

bool isSelfPropelled(const Setup& setup) {
    return setup.law->molecular && std::ranges::any_of(setup.species, [](const Settings& one) {
               return one.number("propulsion") != 0 || one.number("turning") != 0;
           });
}

bool hasHeadings(const Setup& setup) {
    return setup.law->steering || isSelfPropelled(setup);
}

bool hasAngles(const Setup& setup) {
    return setup.law->spins || hasHeadings(setup);
}

void stopPropulsion(Setup& setup) {
    for (Settings& species : setup.species) {
        if (setup.law->molecular) {
            species.set("propulsion", Unset());
            species.set("turning", Unset());
        }
    }
}

std::vector<double> turnsPerStep(const Setup& setup) {
    std::vector<double> turns = setup.perSpecies("turning");
    for (double& turn : turns) {
        turn = std::sqrt(2 * turn * setup.timeStep());
    }
    return turns;
}

} // namespace atomarium
