#include "engine/scene/common_parameters.h"
#include "engine/scene/limits.h"
#include "engine/scene/reactions.h"
#include "engine/support/text.h"

namespace atomarium {
namespace {

Parameter reactionFlag(const char* key, std::string label, Value initial, std::string help) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .kind = Kind::Flag,
            .initial = std::move(initial)};
}

Parameter reactionIndex(const char* key, std::string label, double largest, std::string help) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .kind = Kind::Integer,
            .valid = {0, largest}};
}

ParameterTable whoReacts() {
    constexpr double lastSpecies = limits::species - 1;
    const std::string species = Text::tr("The species that this atom must have. Left unset, any.");
    const std::string state = Text::tr("The state that this atom must have. Left unset, any.");
    const std::string toSpecies = Text::tr("The species that it gets. Left unset, it stays.");
    const std::string toState = Text::tr("The state that it gets. Left unset, it stays.");
    return {
        {.key = "name",
         .label = Text::tr("Name"),
         .help = Text::tr("What it is called."),
         .kind = Kind::Line,
         .initial = ""},
        reactionFlag("enabled", Text::tr("Switched on"), true,
                     Text::tr("Switched off, it stays in the scene and does nothing.")),
        reactionFlag("alone", Text::tr("One atom alone"), false,
                     Text::tr("Only the first atom takes part, as in a decay.")),
        reactionIndex("a", Text::tr("First species"), lastSpecies, species),
        reactionIndex("a_state", Text::tr("First state"), limits::largestState, state),
        reactionIndex("b", Text::tr("Second species"), lastSpecies, species),
        reactionIndex("b_state", Text::tr("Second state"), limits::largestState, state),
        reactionFlag("same", Text::tr("Of one species"), false,
                     Text::tr("The two atoms must have the same species.")),
        reactionFlag("linked", Text::tr("Linked before"), false,
                     Text::tr("Whether the two must be linked, or must not be. Linked atoms react "
                              "at any distance.")),
        reactionIndex("a_to", Text::tr("First species after"), lastSpecies, toSpecies),
        reactionIndex("a_to_state", Text::tr("First state after"), limits::largestState, toState),
        reactionIndex("b_to", Text::tr("Second species after"), lastSpecies, toSpecies),
        reactionIndex("b_to_state", Text::tr("Second state after"), limits::largestState, toState),
        reactionFlag("to_linked", Text::tr("Linked after"), Unset(),
                     Text::tr("Whether the two are linked afterwards. Left unset, that stays."))};
}

ParameterTable howTheyReact() {
    constexpr Range energies{-1e12, 1e12};
    return {
        {.key = "chance",
         .label = Text::tr("Chance"),
         .help = Text::tr("The probability that it happens, in each step in which it can."),
         .initial = 1.0,
         .valid = fraction,
         .slider = {1e-5, 1},
         .logarithmic = true},
        {.key = "range",
         .label = Text::tr("Range"),
         .help = Text::tr("How near the two must come. Left unset, 1.2 times their distance at "
                          "rest."),
         .dimension = Dimension::Length,
         .valid = positive},
        numberParameter("barrier", Text::tr("Barrier"), 0, {0, energies.high}, {0, 10},
                        Text::tr("The two must approach with this much energy along their line. "
                                 "An atom alone must have it as kinetic energy."),
                        Dimension::Energy),
        reactionFlag("balance", Text::tr("Balance the energy"), false,
                     Text::tr("The atoms' motion pays for the change of potential energy, and "
                              "gains the heat. What cannot be paid for does not happen.")),
        numberParameter("heat", Text::tr("Heat of reaction"), 0, energies, {-10, 10},
                        Text::tr("With a balance, the total energy rises by this each time."),
                        Dimension::Energy),
        {.key = "length",
         .label = Text::tr("Link's length"),
         .help = Text::tr("The length of the new spring. Left unset, the atoms' distance at rest."),
         .dimension = Dimension::Length,
         .valid = {0, 1e12}},
        numberParameter("stiffness", Text::tr("Link's stiffness"), 100, {0, 1e12}, {},
                        Text::tr("The stiffness of the new spring."), Dimension::Stiffness)};
}

} // namespace

const ParameterTable& reactionParameters() {
    static const ParameterTable table = [] {
        ParameterTable all = whoReacts();
        std::ranges::move(howTheyReact(), std::back_inserter(all));
        return all;
    }();
    return table;
}

} // namespace atomarium
