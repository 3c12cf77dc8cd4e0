#include "engine/scene/link.h"

#include "engine/support/errors.h"

#include <algorithm>

namespace atomarium {

double Link::strain(double distance) const {
    const double nearest =
        std::clamp(distance, std::min(length, otherLength), std::max(length, otherLength));
    return nearest > 0 ? distance / nearest - 1 : 0;
}

const ParameterTable& linkParameters() {
    constexpr Range lengths{0, 1e15};
    const Condition springs{"kind", {"spring"}};
    static const ParameterTable table{
        {.key = "name",
         .label = Text::tr("Name"),
         .help = Text::tr("What the link is called."),
         .kind = Kind::Line,
         .initial = ""},
        {.key = "enabled",
         .label = Text::tr("Switched on"),
         .help = Text::tr("Switched off, it stays in the scene and does nothing."),
         .kind = Kind::Flag,
         .initial = true},
        {.key = "kind",
         .label = Text::tr("Kind"),
         .help = Text::tr("A rod keeps its length. A spring pulls toward it."),
         .kind = Kind::Choice,
         .initial = "rod",
         .choices = {{"rod", Text::tr("Rod")}, {"spring", Text::tr("Spring")}}},
        {.key = "length",
         .label = Text::tr("Length"),
         .help = Text::tr("The length at rest. Left unset, it is the atoms' present distance."),
         .dimension = Dimension::Length,
         .valid = lengths},
        {.key = "max_length",
         .label = Text::tr("Max length"),
         .help = Text::tr("Gives a rod slack: it may have any length up to this."),
         .dimension = Dimension::Length,
         .valid = lengths,
         .relevantWhen = {"kind", {"rod"}}},
        {.key = "length_b",
         .label = Text::tr("Second length"),
         .help = Text::tr("The length that the second atom wants. If the two disagree, the pair "
                          "drives itself along."),
         .dimension = Dimension::Length,
         .valid = lengths,
         .relevantWhen = springs},
        {.key = "stiffness",
         .label = Text::tr("Stiffness"),
         .help = Text::tr("The pull for each unit of stretch."),
         .dimension = Dimension::Stiffness,
         .initial = 1.0,
         .valid = {0, 1e15},
         .slider = {0.001, 1000},
         .logarithmic = true,
         .relevantWhen = springs},
        {.key = "damping",
         .label = Text::tr("Damping"),
         .help = Text::tr("The pull for each unit of stretching speed."),
         .dimension = Dimension::Damping,
         .initial = 0.0,
         .valid = {0, 1e15},
         .relevantWhen = springs},
        {.key = "break_strain",
         .label = Text::tr("Breaks at"),
         .help = Text::tr(
             "It breaks when stretched by this share of its length. With 0 it never does."),
         .initial = 0.0,
         .valid = notNegative,
         .slider = {0, 2}},
        {.key = "outline",
         .label = Text::tr("Outlines a body"),
         .help = Text::tr("A closed loop of such links is drawn as a smooth, filled body."),
         .kind = Kind::Flag,
         .initial = false},
    };
    return table;
}

Settings settingsOf(const Link& link) {
    const bool isRod = link.kind == LinkKind::Rod;
    Settings settings(linkParameters());
    settings.set("enabled", link.enabled);
    settings.set("kind", isRod ? "rod" : "spring");
    settings.set("length", link.length);
    if (link.otherLength != link.length) {
        settings.set(isRod ? "max_length" : "length_b", link.otherLength);
    }
    settings.set("stiffness", link.stiffness);
    settings.set("damping", link.damping);
    settings.set("break_strain", link.breakStrain);
    settings.set("outline", link.outline);
    return settings;
}

Link linkFrom(const Settings& settings, std::array<AtomId, 2> atoms, double distance,
              std::string_view prefix) {
    const auto kind = settings.choice<LinkKind>("kind");
    const double length = settings.isSet("length") ? settings.number("length") : distance;
    const char* const otherKey = kind == LinkKind::Rod ? "max_length" : "length_b";
    const double other = settings.isSet(otherKey) ? settings.number(otherKey) : length;
    const Link link{atoms,
                    length,
                    other,
                    settings.number("stiffness"),
                    settings.number("damping"),
                    settings.number("break_strain"),
                    kind,
                    settings.flag("enabled"),
                    settings.flag("outline")};
    checkLengths(link, prefix);
    return link;
}

void checkLengths(const Link& link, std::string_view prefix) {
    if (link.kind == LinkKind::Rod && link.otherLength < link.length) {
        throw InputError(
            Text::tr("{0}max_length is {1}, but must be at least {0}length, which is {2}."), prefix,
            link.otherLength, link.length);
    }
}

} // namespace atomarium
