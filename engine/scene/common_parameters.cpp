#include "engine/scene/common_parameters.h"

#include "engine/scene/limits.h"
#include "engine/support/text.h"

#include <array>

namespace atomarium {
namespace {

Parameter ownUnitParameter(const char* key, std::string label, const char* symbol, std::string help,
                           double (*automatic)(const Settings&)) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .unit = symbol,
            .valid = {1e-9, 1e40},
            .relevantWhen = {"units", {"custom"}},
            .automatic = automatic};
}

} // namespace

const ParameterTable& generalParameters() {
    static const ParameterTable table{
        {.key = "title",
         .label = Text::tr("Title"),
         .help = Text::tr("The scene's name."),
         .kind = Kind::Line,
         .initial = ""},
        {.key = "notes",
         .label = Text::tr("Notes"),
         .help = Text::tr(
             "What the scene shows, and what to try. A line that starts with # is a heading, and "
             "one with - or 1. is in a list. Stars make text *stressed* or **bold**."),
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
         .unit = Text::tr("right, up"),
         .dimension = Dimension::Acceleration,
         .kind = Kind::Vector,
         .initial = Numbers{0, 0},
         .valid = anySign},
        numberParameter("turbulence", Text::tr("Turbulence"), 0, notNegative, {},
                        Text::tr("A random force on each atom, of up to this along each axis."),
                        Dimension::Force),
        {.key = "energy_offset",
         .label = Text::tr("Energy offset"),
         .help = Text::tr("A constant that is added to the potential energy. It changes no force."),
         .dimension = Dimension::Energy,
         .valid = {-1e15, 1e15},
         .automatic = [](const Settings&) { return 0.0; }},
        {.key = "rod_passes",
         .label = Text::tr("Rod passes"),
         .help =
             Text::tr("How often the rods are corrected in a step. More make long chains stiffer. "
                      "A molecular law corrects them until they fit, at most five times as often."),
         .kind = Kind::Integer,
         .initial = 10.0,
         .valid = {1, 1000}},
        {.key = "exclude_linked",
         .label = Text::tr("Exclude linked"),
         .help = Text::tr("Atoms up to this many links apart do not feel each other's pair force. "
                          "It holds under Lennard-Jones, Morse, soft discs and formulas."),
         .kind = Kind::Integer,
         .initial = 0.0,
         .valid = {0, 3}},
        {.key = "protocol_on",
         .label = Text::tr("Follow the protocol"),
         .help = Text::tr("Switched off, the stages stay in the scene and do nothing."),
         .kind = Kind::Flag,
         .initial = true},
        {.key = "protocol_start",
         .label = Text::tr("Protocol start"),
         .help = Text::tr("The step at which the first stage begins."),
         .kind = Kind::Integer,
         .initial = 0.0,
         .valid = {0, limits::steps}},
        {.key = "settling",
         .label = Text::tr("Settling share"),
         .help = Text::tr("Means over a stage leave out this share of it at the start, in tenths."),
         .initial = 0.3,
         .valid = {0, 0.8},
         .slider = {0, 0.8}},
        {.key = "units",
         .label = Text::tr("Units"),
         .help = Text::tr("What a length, an energy and a mass of 1 stand for. Fields and charts "
                          "then show real units. Files keep reduced ones."),
         .kind = Kind::Choice,
         .initial = "reduced",
         .choices = {{"reduced", Text::tr("Reduced")},
                     {"argon", Text::tr("Argon's")},
                     {"neon", Text::tr("Neon's")},
                     {"krypton", Text::tr("Krypton's")},
                     {"custom", Text::tr("Your own")}}},
        ownUnitParameter("unit_length", Text::tr("Unit of length"), "nm",
                         Text::tr("What a length of 1 stands for."),
                         [](const Settings&) { return 0.1; }),
        ownUnitParameter("unit_energy", Text::tr("Unit of energy"), "meV",
                         Text::tr("What an energy of 1 stands for."),
                         [](const Settings&) { return 10.0; }),
        ownUnitParameter("unit_mass", Text::tr("Unit of mass"), "u",
                         Text::tr("What a mass of 1 stands for."),
                         [](const Settings&) { return 1.0; }),
        {.key = "lesson",
         .label = Text::tr("Opens as a lesson"),
         .help = Text::tr("The scene opens with just its notes, controls, charts and run buttons."),
         .kind = Kind::Flag,
         .initial = false},
        {.key = "standard_charts",
         .label = Text::tr("Standard charts"),
         .help =
             Text::tr("Whether energy and temperature are charted beside the scene's own charts."),
         .kind = Kind::Flag,
         .initial = true},
        {.key = "rules_seed",
         .label = Text::tr("Rules seed"),
         .help = Text::tr(
             "The seed of the last roll of the rules. It is a record, and changes nothing."),
         .kind = Kind::Integer,
         .valid = {0, UINT32_MAX}},
    };
    return table;
}

Parameter numberParameter(const char* key, std::string label, double initial, Range valid,
                          Range slider, std::string help, std::string unit) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .unit = std::move(unit),
            .initial = initial,
            .valid = valid,
            .slider = slider};
}

Parameter numberParameter(const char* key, std::string label, double initial, Range valid,
                          Range slider, std::string help, Dimension dimension) {
    Parameter parameter =
        numberParameter(key, std::move(label), initial, valid, slider, std::move(help));
    parameter.dimension = dimension;
    return parameter;
}

Parameter asGene(Parameter parameter, Range span) {
    parameter.genes = span;
    return parameter;
}

Parameter frictionParameter(double initial, Range slider) {
    return numberParameter("friction", Text::tr("Friction"), initial, fraction, slider,
                           Text::tr("The share of its velocity that an atom loses in a step."));
}

Parameter lockParameter() {
    return {.key = "locked",
            .label = Text::tr("Lock its rules"),
            .help = Text::tr(
                "Rolling, mutating and breeding leave the way this species moves as it is."),
            .kind = Kind::Flag,
            .initial = false};
}

Parameter timeStepParameter(double initial) {
    return {.key = "dt",
            .label = Text::tr("Time step"),
            .help = Text::tr("The time that one step covers. A run blows up if it is too long."),
            .dimension = Dimension::Time,
            .initial = initial,
            .valid = {1e-9, 1e3},
            .slider = {initial / 10, initial * 10},
            .logarithmic = true};
}

Parameter radiusParameter(Value initial, Range slider) {
    return {.key = "radius",
            .label = Text::tr("Radius"),
            .help = Text::tr("The size of the atom's disc."),
            .dimension = Dimension::Length,
            .initial = std::move(initial),
            .valid = positive,
            .slider = slider};
}

Parameter drawnRadiusParameter(double (*automatic)(const Settings&), Range slider) {
    Parameter radius = radiusParameter(Unset(), slider);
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
         .dimension = Dimension::Mass,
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
