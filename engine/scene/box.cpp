#include "engine/scene/box.h"

#include "engine/scene/setup.h"
#include "engine/support/text.h"

namespace atomarium {
namespace {

Condition whileEitherAxisIs(std::vector<std::string> boundaries) {
    return {"boundary", std::move(boundaries), "boundary_y"};
}

std::vector<Choice> boundaryChoices() {
    return {{"open", Text::tr("Open, no box")},
            {"periodic", Text::tr("Wrap around")},
            {"reflect", Text::tr("Bouncing walls")},
            {"clamp", Text::tr("Stopping walls")},
            {"soft", Text::tr("Soft walls")}};
}

Parameter sideParameter(const char* key, std::string label, std::string help) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .dimension = Dimension::Length,
            .initial = 100.0,
            .valid = {1e-6, 1e12},
            .slider = {1, 10000},
            .logarithmic = true,
            .relevantWhen = whileEitherAxisIs({"periodic", "reflect", "clamp", "soft"})};
}

double suitableStiffness(const Setup& setup) {
    constexpr double usual = 50;
    const double dt = setup.timeStep();
    const double mass = setup.law->dividesByMass && !setup.species.empty()
                            ? std::ranges::min(setup.perSpecies("mass"))
                            : 1;
    // At this stiffness a single step throws an atom back by its whole depth.
    const double steepest = mass / (setup.law->hasInertia ? dt * dt : dt);
    return usual <= steepest ? usual : steepest / 10;
}

} // namespace

const ParameterTable& boxParameters() {
    static const ParameterTable table{
        {.key = "boundary",
         .label = Text::tr("Boundary"),
         .help = Text::tr("What happens to an atom at the edge of the box."),
         .kind = Kind::Choice,
         .initial = "open",
         .choices = boundaryChoices()},
        {.key = "boundary_y",
         .label = Text::tr("Top and bottom"),
         .help = Text::tr("Gives the top and the bottom a boundary of their own, as a channel or a "
                          "slab needs. Left unset, they have that of the sides."),
         .kind = Kind::Choice,
         .choices = boundaryChoices(),
         .unsetLabel = Text::tr("Like the sides")},
        sideParameter("width", Text::tr("Width"), Text::tr("The box spans x from 0 to this.")),
        sideParameter("height", Text::tr("Height"), Text::tr("The box spans y from 0 to this.")),
        {.key = "bounce",
         .label = Text::tr("Bounce"),
         .help = Text::tr("The share of its speed into a wall that an atom keeps."),
         .initial = 1.0,
         .valid = {0, 10},
         .slider = fraction,
         .relevantWhen = whileEitherAxisIs({"reflect"})},
        {.key = "at_radius",
         .label = Text::tr("Walls meet the rim"),
         .help = Text::tr("An atom meets a wall with its rim, and not with its centre. That leaves "
                          "out the atoms on rods."),
         .kind = Kind::Flag,
         .initial = false,
         .relevantWhen = whileEitherAxisIs({"reflect", "clamp"})},
        {.key = "stiffness",
         .label = Text::tr("Stiffness"),
         .help = Text::tr("The strength of the spring that begins 0.5 inside each wall. Left "
                          "unset, it is 50, or less if the time step is too long for that."),
         .dimension = Dimension::Stiffness,
         .valid = notNegative,
         .slider = {0.01, 1000},
         .logarithmic = true,
         .relevantWhen = whileEitherAxisIs({"soft"}),
         .automaticInScene = suitableStiffness},
    };
    return table;
}

double BoxAxis::wrapped(double coordinate) const {
    if (!periodic() || (coordinate >= 0 && coordinate < size)) {
        return coordinate;
    }
    const double rest = std::fmod(coordinate, size);
    const double inside = rest < 0 ? rest + size : rest;
    // A tiny negative rest rounds up to the period itself.
    return inside == size ? 0 : inside;
}

Box::Box(const Settings& settings)
    : boundaryX(settings.choice<Boundary>("boundary")),
      boundaryY(settings.isSet("boundary_y") ? settings.choice<Boundary>("boundary_y") : boundaryX),
      width(settings.number("width")), height(settings.number("height")),
      bounce(settings.number("bounce")) {}

Bounds Box::boundsOr(Bounds loose) const {
    return {{x().open() ? loose.low.x : 0, y().open() ? loose.low.y : 0},
            {x().open() ? loose.high.x : width, y().open() ? loose.high.y : height}};
}

double Box::pressedLength() const {
    const auto pushes = [](Boundary one) {
        return one == Boundary::Reflect || one == Boundary::Soft;
    };
    return closed() ? 2 * ((pushes(boundaryY) ? width : 0) + (pushes(boundaryX) ? height : 0)) : 0;
}

Vec2 Box::softDepth(Vec2 point) const {
    const auto depth = [](BoxAxis axis, double coordinate) {
        return axis.boundary != Boundary::Soft
                   ? 0
                   : std::max(0.0, softMargin - coordinate) -
                         std::max(0.0, coordinate - (axis.size - softMargin));
    };
    return {depth(x(), point.x), depth(y(), point.y)};
}

std::vector<double> wallMargins(const Setup& setup) {
    const Box box(setup.box);
    if (!setup.box.flag("at_radius") || !box.hasHardWalls()) {
        return {};
    }
    // An atom that is wider than the box must still find a place.
    const double most = 0.499 * std::min(box.x().hasHardWalls() ? box.width : infinity,
                                         box.y().hasHardWalls() ? box.height : infinity);
    std::vector<double> margins = setup.perSpecies("radius");
    for (double& margin : margins) {
        margin = std::min(margin, most);
    }
    return margins;
}

double softWallStiffness(const Setup& setup) {
    return setup.box.isSet("stiffness") ? setup.box.number("stiffness") : suitableStiffness(setup);
}

} // namespace atomarium
