#include "engine/scene/common_parameters.h"

#include "engine/support/text.h"

#include <array>

namespace atomarium {

const ParameterTable& generalParameters() {
    static const ParameterTable table{
        {.key = "title",
         .label = Text::tr("Title"),
         .help = Text::tr("The scene's name."),
         .kind = Kind::Line,
         .initial = ""},
        {.key = "notes",
         .label = Text::tr("Notes"),
         .help = Text::tr("What the scene shows, and what to try."),
         .kind = Kind::Paragraphs,
         .initial = ""},
        {.key = "seed",
         .label = Text::tr("Seed"),
         .help = Text::tr("Chooses the random numbers. The same seed gives the same run."),
         .kind = Kind::Integer,
         .initial = 1.0,
         .valid = {0, UINT32_MAX}},
        {.key = "gravity",
         .label = Text::tr("Gravity"),
         .help = Text::tr("The acceleration of every free atom. A negative y pulls down."),
         .unit = Text::tr("length/time²"),
         .kind = Kind::Vector,
         .initial = Numbers{0, 0},
         .valid = anySign},
    };
    return table;
}

const ParameterTable& lookParameters() {
    static const ParameterTable table{
        {.key = "background",
         .label = Text::tr("Background"),
         .help = Text::tr("The colour behind the atoms. Left unset, it follows the theme."),
         .kind = Kind::Colour},
        {.key = "bonds",
         .label = Text::tr("Show bonds"),
         .help = Text::tr("Draws a band between bonded atoms, fainter for a weaker bond."),
         .kind = Kind::Flag,
         .initial = true},
    };
    return table;
}

Parameter timeStepParameter(double initial) {
    return {.key = "dt",
            .label = Text::tr("Time step"),
            .help = Text::tr("The time that one step covers. A run blows up if it is too long."),
            .unit = Text::tr("time"),
            .initial = initial,
            .valid = {1e-9, 1e3},
            .slider = {initial / 10, initial * 10},
            .logarithmic = true};
}

Parameter radiusParameter(Value initial, Range slider) {
    return {.key = "radius",
            .label = Text::tr("Radius"),
            .help = Text::tr("The size of the atom's disc."),
            .unit = Text::tr("length"),
            .initial = std::move(initial),
            .valid = positive,
            .slider = slider};
}

Parameter drawnRadiusParameter(double (*automatic)(const Settings&)) {
    Parameter radius = radiusParameter(Unset(), {0.02, 2});
    radius.help = Text::tr("The size at which the atom is drawn. It changes no force.");
    radius.logarithmic = true;
    radius.automatic = automatic;
    return radius;
}

ParameterTable speciesTable(double mass, Parameter radius, const ParameterTable& own) {
    ParameterTable table{
        {.key = "name",
         .label = Text::tr("Name"),
         .help = Text::tr("What the species is called."),
         .kind = Kind::Line,
         .initial = ""},
        {.key = "color",
         .label = Text::tr("Colour"),
         .help = Text::tr("The colour of the species' atoms."),
         .kind = Kind::Colour,
         .initial = distinctColour(0)},
        {.key = "mass",
         .label = Text::tr("Mass"),
         .help = Text::tr("The mass of one atom."),
         .initial = mass,
         .valid = {1e-6, 1e9},
         .slider = {0.1, 10},
         .logarithmic = true},
        std::move(radius),
    };
    table.insert(table.end(), own.begin(), own.end());
    return table;
}

std::string distinctColour(size_t index) {
    static constexpr std::array colours{"#56b4e9", "#e69f00", "#009e73", "#cc79a7",
                                        "#f0e442", "#0072b2", "#d55e00", "#bbbbbb",
                                        "#aa4499", "#44bb99", "#999933", "#ee8866"};
    return colours[index % colours.size()];
}

} // namespace atomarium
