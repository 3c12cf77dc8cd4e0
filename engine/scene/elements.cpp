#include "engine/scene/elements.h"

#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {

// docs/units.md names the sources of the values.
const std::vector<Element>& allElements() {
    static const std::vector<Element> all{
        {"helium", Text::tr("Helium"), 0.2576, 10.2, 4.003, "#f0e442"},
        {"neon", Text::tr("Neon"), 0.274, 36, 20.18, "#e69f00"},
        {"nitrogen", Text::tr("Nitrogen (N₂)"), 0.3621, 97.53, 28.01, "#0072b2"},
        {"oxygen", Text::tr("Oxygen (O₂)"), 0.3458, 107.4, 32.00, "#d55e00"},
        {"argon", Text::tr("Argon"), 0.34, 120, 39.95, "#56b4e9"},
        {"krypton", Text::tr("Krypton"), 0.365, 162, 83.80, "#009e73"},
        {"xenon", Text::tr("Xenon"), 0.398, 232, 131.29, "#cc79a7"}};
    return all;
}

const Element& elementWithKey(std::string_view key) {
    return *std::ranges::find(allElements(), key, &Element::key);
}

bool takesElements(const Setup& setup) {
    return setup.species.front().has("epsilon") && setup.species.front().has("sigma");
}

} // namespace atomarium
