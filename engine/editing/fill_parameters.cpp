#include "engine/editing/fill.h"
#include "engine/scene/limits.h"
#include "engine/support/text.h"

namespace atomarium {
namespace {

Parameter lengthParameter(const char* key, std::string label, std::string help, Value initial,
                          Range valid, Condition relevantWhen = {}) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .dimension = Dimension::Length,
            .initial = std::move(initial),
            .valid = valid,
            .relevantWhen = std::move(relevantWhen)};
}

} // namespace

const ParameterTable& fillParameters() {
    constexpr Range size{1e-6, 1e12};
    constexpr Range place{-1e12, 1e12};
    static const ParameterTable table{
        {.key = "shape",
         .label = Text::tr("Shape"),
         .help = Text::tr("The shape of the region."),
         .kind = Kind::Choice,
         .initial = "rectangle",
         .choices = {{"rectangle", Text::tr("Rectangle")},
                     {"disc", Text::tr("Disc")},
                     {"ring", Text::tr("Ring")},
                     {"text", Text::tr("Text")},
                     {"picture", Text::tr("Picture")}}},
        {.key = "text",
         .label = Text::tr("Text"),
         .help = Text::tr("The words whose letters are filled."),
         .kind = Kind::Paragraphs,
         .initial = "",
         .relevantWhen = {"shape", {"text"}}},
        {.key = "font",
         .label = Text::tr("Font"),
         .help = Text::tr("The family of the letters, which are bold. Left empty, a plain one."),
         .kind = Kind::Line,
         .initial = "",
         .relevantWhen = {"shape", {"text"}}},
        {.key = "picture",
         .label = Text::tr("Picture"),
         .help = Text::tr("The picture's file, seen from the scene's folder. Each atom gets the "
                          "species that is nearest in colour."),
         .kind = Kind::Line,
         .initial = "",
         .relevantWhen = {"shape", {"picture"}}},
        {.key = "paper",
         .label = Text::tr("Paper"),
         .help = Text::tr("The picture's colour that stays empty. Left unset, that of its four "
                          "corners, unless a species has it."),
         .kind = Kind::Colour,
         .relevantWhen = {"shape", {"picture"}}},
        lengthParameter("x", Text::tr("x"), Text::tr("The middle of the region."), 0.0, place),
        lengthParameter("y", Text::tr("y"), Text::tr("The middle of the region."), 0.0, place),
        lengthParameter("width", Text::tr("Width"),
                        Text::tr("The width of a rectangle, or the most for a text or a picture."),
                        10.0, size, {"shape", {"rectangle", "text", "picture"}}),
        lengthParameter("height", Text::tr("Height"),
                        Text::tr("The height of a rectangle, or the most for a text or a picture."),
                        10.0, size, {"shape", {"rectangle", "text", "picture"}}),
        lengthParameter("radius", Text::tr("Radius"),
                        Text::tr("The outer radius of a disc or ring."), 5.0, size,
                        {"shape", {"disc", "ring"}}),
        lengthParameter("inner_radius", Text::tr("Inner radius"),
                        Text::tr("The radius of a ring's hole."), 2.5, {0, size.high},
                        {"shape", {"ring"}}),
        {.key = "arrangement",
         .label = Text::tr("Arrangement"),
         .help = Text::tr("How the atoms lie."),
         .kind = Kind::Choice,
         .initial = "hexagonal",
         .choices = {{"square", Text::tr("Square")},
                     {"hexagonal", Text::tr("Hexagonal")},
                     {"random", Text::tr("Random")}}},
        {.key = "count",
         .label = Text::tr("Count"),
         .help = Text::tr("How many atoms to add. Left unset, the spacing decides."),
         .kind = Kind::Integer,
         .valid = {0, limits::atoms}},
        lengthParameter("spacing", Text::tr("Spacing"),
                        Text::tr("The distance between neighbours; at random, the least distance. "
                                 "Left unset, the count decides, or else the law."),
                        Unset(), size),
        {.key = "species",
         .label = Text::tr("Species"),
         .help = Text::tr("Each atom's species is drawn from this list. Left unset, from all."),
         .kind = Kind::Integers,
         .valid = {0, limits::species - 1},
         .length = {1, 1000}},
        {.key = "stamp",
         .label = Text::tr("Stamp"),
         .help = Text::tr("The number of one of the scene's stamps. The fill then places copies of "
                          "it at random turns, and the count and the spacing are theirs."),
         .kind = Kind::Integer,
         .valid = {0, limits::items - 1}},
        {.key = "state",
         .label = Text::tr("State"),
         .help = Text::tr("A whole number that reactions read and change."),
         .kind = Kind::Integer,
         .initial = 0.0,
         .valid = {0, limits::largestState}},
        {.key = "temperature",
         .label = Text::tr("Temperature"),
         .help = Text::tr("The mean kinetic energy of the new atoms."),
         .dimension = Dimension::Temperature,
         .initial = 0.0,
         .valid = notNegative,
         .slider = {0, 3}},
    };
    return table;
}

} // namespace atomarium
