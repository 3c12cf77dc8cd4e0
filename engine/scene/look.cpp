#include "engine/scene/look.h"

#include "engine/scene/common_parameters.h"
#include "engine/scene/limits.h"
#include "engine/scene/setup.h"
#include "engine/support/text.h"

namespace atomarium {
namespace {

Parameter shown(const char* key, std::string label, bool initial, std::string help) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .kind = Kind::Flag,
            .initial = initial};
}

Dimension dimensionOfColours(const Setup& /*setup*/, const Settings& look) {
    switch (look.choice<Colouring>("color_by")) {
    case Colouring::Speed:
        return Dimension::Speed;
    case Colouring::Energy:
        return Dimension::Energy;
    default:
        return Dimension::None;
    }
}

} // namespace

LookValues livingLook(const LookValues& own) {
    LookValues look{{"background", std::string("#0b0e14")}, {"glow", 1.0}};
    look.insert(look.end(), own.begin(), own.end());
    return look;
}

Dimension dimensionOfMap(const Settings& look) {
    constexpr std::array dimensions{Dimension::Density, Dimension::Temperature, Dimension::Speed};
    return look.isSet("map") ? dimensions.at(look.choice<size_t>("map")) : Dimension::None;
}

const ParameterTable& lookParameters() {
    static const Condition anyMap{"map", {"density", "temperature", "flow"}};
    static const ParameterTable table{
        {.key = "color_by",
         .label = Text::tr("Colour by"),
         .help = Text::tr("What an atom's colour shows. Only atoms from an emitter have an age."),
         .kind = Kind::Choice,
         .initial = "species",
         .choices = {{"species", Text::tr("Species")},
                     {"speed", Text::tr("Speed")},
                     {"direction", Text::tr("Direction")},
                     {"energy", Text::tr("Energy")},
                     {"molecule", Text::tr("Molecule")},
                     {"psi6", Text::tr("Order ψ6")},
                     {"orientation", Text::tr("Crystal orientation")},
                     {"state", Text::tr("State")},
                     {"age", Text::tr("Age")},
                     {"stress", Text::tr("Stress")},
                     {"strain", Text::tr("Strain")},
                     {"voronoi", Text::tr("Voronoi neighbours")},
                     {"crowding", Text::tr("Crowding")}}},
        {.key = "strain_since",
         .label = Text::tr("Strain since"),
         .help = Text::tr("The step from which strain is measured. Left unset, it is the step at "
                          "which strain is first asked for."),
         .unit = Text::tr("step"),
         .kind = Kind::Integer,
         .valid = {0, limits::steps},
         .relevantWhen = {"color_by", {"strain"}}},
        {.key = "palette",
         .label = Text::tr("Palette"),
         .help = Text::tr("The colours from the lowest value to the highest. Fire and smoke fade "
                          "out at the end."),
         .kind = Kind::Choice,
         .initial = "viridis",
         .choices = {{"viridis", Text::tr("Viridis")},
                     {"heat", Text::tr("Cold to hot")},
                     {"ice", Text::tr("Ice")},
                     {"fire", Text::tr("Fire")},
                     {"smoke", Text::tr("Smoke")}},
         .relevantWhen = {"color_by", {"speed", "energy", "psi6", "age", "strain", "crowding"}}},
        {.key = "color_low",
         .label = Text::tr("Lowest"),
         .help = Text::tr("The value with the first colour. Left unset, it follows the atoms."),
         .valid = {-1e15, 1e15},
         .relevantWhen = {"color_by", {"speed", "energy", "stress", "strain", "crowding"}},
         .dimensionIn = dimensionOfColours},
        {.key = "color_high",
         .label = Text::tr("Highest"),
         .help = Text::tr("The value with the last colour. Left unset, it follows the atoms. Set "
                          "it, to see heating."),
         .valid = {-1e15, 1e15},
         .relevantWhen = {"color_by", {"speed", "energy", "stress", "strain", "crowding"}},
         .dimensionIn = dimensionOfColours},
        {.key = "map",
         .label = Text::tr("Map"),
         .help = Text::tr("Colours each place by the atoms around it. The temperature leaves out "
                          "the flow, and a flow has arrows too."),
         .kind = Kind::Choice,
         .choices = {{"density", Text::tr("Density")},
                     {"temperature", Text::tr("Temperature")},
                     {"flow", Text::tr("Flow")}},
         .unsetLabel = Text::tr("None")},
        {.key = "map_cells",
         .label = Text::tr("Map cells"),
         .help = Text::tr("How many cells the map has along its longer side. More show finer "
                          "detail, and more noise. Left unset, it suits the number of atoms."),
         .kind = Kind::Integer,
         .valid = {1, 256},
         .relevantWhen = anyMap},
        {.key = "map_steps",
         .label = Text::tr("Map memory"),
         .help = Text::tr("The map is a mean over about so many of the latest steps."),
         .unit = Text::tr("steps"),
         .valid = {1, 1e6},
         .relevantWhen = anyMap,
         .automaticInScene = [](const Setup& setup) { return std::round(setup.law->pace); }},
        {.key = "map_low",
         .label = Text::tr("Map's lowest"),
         .help = Text::tr("The value with the first colour. Left unset, it follows the atoms."),
         .valid = {0, 1e15},
         .relevantWhen = anyMap,
         .dimensionIn = [](const Setup&, const Settings& look) { return dimensionOfMap(look); }},
        {.key = "map_high",
         .label = Text::tr("Map's highest"),
         .help = Text::tr("The value with the last colour. Left unset, it follows the atoms. Set "
                          "it, to see heating."),
         .valid = {0, 1e15},
         .relevantWhen = anyMap,
         .dimensionIn = [](const Setup&, const Settings& look) { return dimensionOfMap(look); }},
        {.key = "names",
         .label = Text::tr("Names on atoms"),
         .help =
             Text::tr("Writes the species on each atom that is large enough. A symbol is a name "
                      "of up to three letters, or else a letter that stands for the name."),
         .kind = Kind::Choice,
         .choices = {{"symbols", Text::tr("Symbols")}, {"whole", Text::tr("Whole names")}},
         .unsetLabel = Text::tr("Hidden")},
        shown("legend", Text::tr("Show legend"), true,
              Text::tr("Says what the colours mean, unless they are the species'.")),
        {.key = "background",
         .label = Text::tr("Background"),
         .help = Text::tr("The colour behind the atoms. Left unset, it follows the theme."),
         .kind = Kind::Colour},
        {.key = "size",
         .label = Text::tr("Atom size"),
         .help = Text::tr("Scales the atoms as they are drawn."),
         .initial = 1.0,
         .valid = {0.01, 100},
         .slider = {0.2, 8},
         .logarithmic = true},
        numberParameter(
            "age_size", Text::tr("Size at death"), 1, {0, 100}, {0, 8},
            Text::tr(
                "An emitted atom grows or shrinks to this multiple of its size over its life.")),
        numberParameter("trails", Text::tr("Trails"), 0, {0, 10000}, {0, 200},
                        Text::tr("How long a trail takes to fade."), Text::tr("steps")),
        numberParameter(
            "glow", Text::tr("Glow"), 0, {0, 10}, {0, 3},
            Text::tr("A halo of light around the atoms. It shows best on a dark background.")),
        numberParameter("melt", Text::tr("Melt"), 0, {0, 10}, {0, 4},
                        Text::tr("Near atoms flow together into smooth bodies, across a gap of "
                                 "about this many diameters.")),
        numberParameter("blur", Text::tr("Blur"), 0, fraction, fraction,
                        Text::tr("Softens each atom's edge, until it is a puff of smoke.")),
        numberParameter("opacity", Text::tr("Opacity"), 1, fraction, fraction,
                        Text::tr("How much an atom hides or adds to what lies behind it.")),
        shown("additive", Text::tr("Add light"), false,
              Text::tr("Atoms that overlap grow brighter, as flames do.")),
        numberParameter(
            "lines", Text::tr("Lines within"), 0, notNegative, {},
            Text::tr("Draws a line between atoms this close, fainter the further apart they are."),
            Dimension::Length),
        {.key = "links",
         .label = Text::tr("Links"),
         .help = Text::tr("By strain, a stretched link is orange and a squeezed one blue."),
         .kind = Kind::Choice,
         .initial = "plain",
         .choices = {{"plain", Text::tr("Plain")},
                     {"strain", Text::tr("By strain")},
                     {"hidden", Text::tr("Hidden")}}},
        {.key = "states",
         .label = Text::tr("State numbers"),
         .help = Text::tr("Writes each atom's state on it, where there is room."),
         .kind = Kind::Choice,
         .choices = {{"all", Text::tr("All")}, {"hidden", Text::tr("Hidden")}},
         .unsetLabel = Text::tr("All but 0")},
        {.key = "flash",
         .label = Text::tr("Flashes"),
         .help = Text::tr("How long the flash of a reaction takes to fade. With 0, there is none."),
         .unit = Text::tr("steps"),
         .valid = {0, 1e6},
         .slider = {0, 400},
         .automaticInScene = [](const Setup& setup) { return std::round(setup.law->pace / 4); }},
        shown("edge_to_edge", Text::tr("Edge to edge"), false,
              Text::tr("Leaves out the box's outline and the margin around it. A periodic world "
                       "repeats until it fills the picture.")),
        shown("bonds", Text::tr("Show bonds"), true,
              Text::tr("Draws a band between bonded atoms, fainter for a weaker bond.")),
        shown("headings", Text::tr("Show headings"), true,
              Text::tr("Shows which way each self-propelled atom is heading.")),
        shown("field", Text::tr("Show field"), true,
              Text::tr("Draws the field behind the atoms, brightest where they like it.")),
        shown("items", Text::tr("Show sources"), true,
              Text::tr("Draws attractors, emitters and drag zones.")),
    };
    return table;
}

} // namespace atomarium
