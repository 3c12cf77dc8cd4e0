#include "engine/editing/element_edits.h"

#include "engine/editing/rounding.h"
#include "engine/editing/setup_edits.h"
#include "engine/scene/units.h"

#include <algorithm>

namespace atomarium {

void appendElement(Setup& setup, const Element& element) {
    if (!Units(setup).areReal()) {
        setup.general.set("units", "argon");
    }
    const RealScales scales = Units(setup).scales().value_or(RealScales());
    const bool colourIsTaken = std::ranges::any_of(
        setup.species, [&](const Settings& one) { return one.text("color") == element.colour; });
    appendSpecies(setup);
    Settings& added = setup.species.back();
    const double sigma = roundedTo(12, element.nanometres / scales.nanometres);
    added.set("name", element.label);
    added.set("sigma", sigma);
    added.set("epsilon", roundedTo(12, element.kelvin * millielectronvoltsPerKelvin /
                                           scales.millielectronvolts));
    added.set("mass", roundedTo(12, element.daltons / scales.daltons));
    if (!colourIsTaken) {
        added.set("color", element.colour);
    }
    // A shorter cutoff would take much of a large atom's attraction away.
    if (setup.rules.number("cutoff") < 2 * sigma) {
        setup.rules.set("cutoff", roundedTo(3, 2.5 * sigma));
    }
}

} // namespace atomarium
