#include "engine/scene/items.h"

#include "engine/scene/barostat.h"
#include "engine/scene/common_parameters.h"
#include "engine/scene/headings.h"
#include "engine/scene/limits.h"
#include "engine/scene/viscous_drag.h"
#include "engine/support/random.h"
#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {
namespace {

constexpr Range distances{0, 1e12};

Parameter lengthOfItem(const char* key, std::string label, double initial, std::string help,
                       Condition relevantWhen = {}) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .dimension = Dimension::Length,
            .initial = initial,
            .valid = distances,
            .relevantWhen = std::move(relevantWhen)};
}

Parameter pointerFlag() {
    return {.key = "follow_pointer",
            .label = Text::tr("Follows the pointer"),
            .help = Text::tr("While the scene runs, it goes where the mouse pointer is."),
            .kind = Kind::Flag,
            .initial = false};
}

ParameterTable itemTable(const ParameterTable& own) {
    constexpr Range place{-limits::magnitude, limits::magnitude};
    ParameterTable table{{.key = "name",
                          .label = Text::tr("Name"),
                          .help = Text::tr("What it is called."),
                          .kind = Kind::Line,
                          .initial = ""},
                         {.key = "enabled",
                          .label = Text::tr("Switched on"),
                          .help = Text::tr("Switched off, it stays in the scene and does nothing."),
                          .kind = Kind::Flag,
                          .initial = true},
                         {.key = "x",
                          .label = Text::tr("x"),
                          .help = Text::tr("Where it stands."),
                          .dimension = Dimension::Length,
                          .initial = 0.0,
                          .valid = place},
                         {.key = "y",
                          .label = Text::tr("y"),
                          .help = Text::tr("Where it stands."),
                          .dimension = Dimension::Length,
                          .initial = 0.0,
                          .valid = place}};
    table.insert(table.end(), own.begin(), own.end());
    return table;
}

ParameterTable obstacleShapeParameters() {
    return {
        {.key = "shape",
         .label = Text::tr("Shape"),
         .help = Text::tr("A line, a frame and an ellipse are thin fences, with room inside."),
         .kind = Kind::Choice,
         .initial = "disc",
         .choices = {{"rectangle", Text::tr("Rectangle")},
                     {"disc", Text::tr("Disc")},
                     {"ring", Text::tr("Ring")},
                     {"line", Text::tr("Line")},
                     {"frame", Text::tr("Frame")},
                     {"ellipse", Text::tr("Ellipse")}}},
        lengthOfItem("radius", Text::tr("Radius"), 50,
                     Text::tr("The outer radius of a disc or ring."), {"shape", {"disc", "ring"}}),
        lengthOfItem("inner_radius", Text::tr("Inner radius"), 25,
                     Text::tr("The radius of a ring's hole."), {"shape", {"ring"}}),
        lengthOfItem("width", Text::tr("Width"), 100, Text::tr("Its width before it is turned."),
                     {"shape", {"rectangle", "line", "frame", "ellipse"}}),
        lengthOfItem("height", Text::tr("Height"), 100, Text::tr("Its height before it is turned."),
                     {"shape", {"rectangle", "frame", "ellipse"}}),
        {.key = "angle",
         .label = Text::tr("Angle"),
         .help = Text::tr("How far it is turned, anticlockwise."),
         .dimension = Dimension::Angle,
         .initial = 0.0,
         .valid = anySign,
         .slider = {-3.15, 3.15},
         .relevantWhen = {"shape", {"rectangle", "line", "frame", "ellipse"}}}};
}

ParameterTable obstacleSurfaceParameters() {
    return {
        {.key = "margin",
         .label = Text::tr("Margin"),
         .help = Text::tr("The atoms' centres keep this far away. Left unset, it is their radius."),
         .dimension = Dimension::Length,
         .valid = distances},
        {.key = "passes",
         .label = Text::tr("Lets through"),
         .help = Text::tr("The species that go through it, which makes it a membrane."),
         .kind = Kind::Integers,
         .initial = Numbers(),
         .valid = {0, limits::species - 1},
         .length = {0, limits::species}},
        {.key = "temperature",
         .label = Text::tr("Temperature"),
         .help = Text::tr("Atoms leave it at this temperature. Left unset, they just bounce."),
         .dimension = Dimension::Temperature,
         .valid = notNegative,
         .slider = {0, 3}},
        {.key = "color",
         .label = Text::tr("Colour"),
         .help = Text::tr("Left unset, its colour tells what it does."),
         .kind = Kind::Colour}};
}

ParameterTable obstacleMotionParameters() {
    const std::string driving =
        Text::tr("Without a mass it keeps this velocity. With one, it starts at it.");
    return {
        numberParameter("mass", Text::tr("Mass"), 0, {0, 1e15}, {},
                        Text::tr("With a mass it is a piston, which atoms, gravity and its "
                                 "force move. With 0, they do not."),
                        Dimension::Mass),
        numberParameter("vx", Text::tr("Velocity along x"), 0, anySign, {}, driving,
                        Dimension::Speed),
        numberParameter("vy", Text::tr("Velocity along y"), 0, anySign, {}, driving,
                        Dimension::Speed),
        {.key = "slide",
         .label = Text::tr("Slides"),
         .help = Text::tr("The way in which a piston can move."),
         .kind = Kind::Choice,
         .initial = "both",
         .choices = {{"x", Text::tr("Left and right")},
                     {"y", Text::tr("Up and down")},
                     {"both", Text::tr("Freely")}}},
        {.key = "force",
         .label = Text::tr("Force"),
         .help = Text::tr("A steady load on a piston."),
         .unit = Text::tr("right, up"),
         .dimension = Dimension::Force,
         .kind = Kind::Vector,
         .initial = Numbers{0, 0},
         .valid = {-1e15, 1e15}},
        numberParameter("friction", Text::tr("Friction"), 0, {0, 1e15}, {},
                        Text::tr("The force against a piston's motion is this times its speed."),
                        Dimension::Damping),
        numberParameter("bounce", Text::tr("Bounce"), 0, fraction, fraction,
                        Text::tr("The share of its speed that a piston keeps when it meets a "
                                 "wall or another obstacle."))};
}

} // namespace

const ParameterTable& attractorParameters() {
    static const ParameterTable table = itemTable(
        {{.key = "pull",
          .label = Text::tr("Pulls like"),
          .help = Text::tr("A star's pull fades with distance, and a spring's grows."),
          .kind = Kind::Choice,
          .initial = "star",
          .choices = {{"star", Text::tr("A star")}, {"spring", Text::tr("A spring")}}},
         {.key = "atom",
          .label = Text::tr("Only atom"),
          .help = Text::tr("The id of the one atom that it pulls. Left unset, it pulls all."),
          .kind = Kind::Integer,
          .valid = {0, limits::largestId}},
         {.key = "stiffness",
          .label = Text::tr("Stiffness"),
          .help = Text::tr("The pull for each unit of distance."),
          .dimension = Dimension::Stiffness,
          .initial = 1.0,
          .valid = {0, 1e15},
          .slider = {0.001, 1000},
          .logarithmic = true,
          .relevantWhen = {"pull", {"spring"}}},
         {.key = "strength",
          .label = Text::tr("Strength"),
          .help =
              Text::tr("The pull is this over the square of the distance. A negative one repels."),
          .dimension = Dimension::Attraction,
          .initial = 50.0,
          .valid = {-1e18, 1e18},
          .relevantWhen = {"pull", {"star"}}},
         {.key = "near",
          .label = Text::tr("Near"),
          .help = Text::tr("Closer than this, the pull grows no further."),
          .dimension = Dimension::Length,
          .initial = 5.0,
          .valid = {1e-9, 1e12},
          .relevantWhen = {"pull", {"star"}}},
         {.key = "far",
          .label = Text::tr("Far"),
          .help = Text::tr("Beyond this, the pull fades no further."),
          .dimension = Dimension::Length,
          .initial = 25.0,
          .valid = {1e-9, 1e12},
          .relevantWhen = {"pull", {"star"}}},
         lengthOfItem("absorb", Text::tr("Absorbs within"), 0,
                      Text::tr("Free atoms that come this close are removed.")),
         lengthOfItem("wander", Text::tr("Wanders within"), 0,
                      Text::tr("How far it strays from its home.")),
         numberParameter("wander_steps", Text::tr("Wandering time"), 900, {1, 1e12}, {100, 5000},
                         Text::tr("About how long one round of its wandering takes."),
                         Text::tr("steps")),
         pointerFlag()});
    return table;
}

const ParameterTable& emitterParameters() {
    static const ParameterTable table = itemTable(
        {{.key = "species",
          .label = Text::tr("Species"),
          .help = Text::tr("The species that it emits."),
          .kind = Kind::Integer,
          .initial = 0.0,
          .valid = {0, limits::species - 1}},
         {.key = "rate",
          .label = Text::tr("Rate"),
          .help = Text::tr("New atoms in each step. Fractions add up."),
          .unit = Text::tr("atoms/step"),
          .initial = 1.0,
          .valid = {0, 1e5},
          .slider = {0.01, 100},
          .logarithmic = true},
         {.key = "speed",
          .label = Text::tr("Speed"),
          .help = Text::tr("The speed of a new atom. Left unset, it has the scene's temperature."),
          .dimension = Dimension::Speed,
          .valid = distances},
         numberParameter("speed_spread", Text::tr("Speed spread"), 0, fraction, fraction,
                         Text::tr("Speeds vary by up to this share.")),
         numberParameter("direction", Text::tr("Direction"), 0, anySign, {-3.15, 3.15},
                         Text::tr("Where new atoms head, anticlockwise from the right."),
                         Dimension::Angle),
         numberParameter("spread", Text::tr("Spread"), 0, notNegative, {0, 3.15},
                         Text::tr("Directions vary by up to this to either side."),
                         Dimension::Angle),
         lengthOfItem("radius", Text::tr("Radius"), 0,
                      Text::tr("Atoms appear anywhere this close to it.")),
         {.key = "lifetime",
          .label = Text::tr("Lifetime"),
          .help = Text::tr("How long a new atom lives. With 0, for ever."),
          .unit = Text::tr("steps"),
          .kind = Kind::Integer,
          .initial = 0.0,
          .valid = {0, 1e12}},
         {.key = "max_count",
          .label = Text::tr("Max count"),
          .help = Text::tr("It waits while this many of its atoms are alive. With 0, never."),
          .kind = Kind::Integer,
          .initial = 0.0,
          .valid = {0, limits::atoms}},
         pointerFlag()});
    return table;
}

const ParameterTable& dragZoneParameters() {
    static const ParameterTable table = itemTable(
        {{.key = "shape",
          .label = Text::tr("Shape"),
          .help = Text::tr("The shape of the region."),
          .kind = Kind::Choice,
          .initial = "disc",
          .choices = {{"rectangle", Text::tr("Rectangle")},
                      {"disc", Text::tr("Disc")},
                      {"ring", Text::tr("Ring")}}},
         lengthOfItem("radius", Text::tr("Radius"), 50,
                      Text::tr("The outer radius of a disc or ring."), {"shape", {"disc", "ring"}}),
         lengthOfItem("inner_radius", Text::tr("Inner radius"), 25,
                      Text::tr("The radius of a ring's hole."), {"shape", {"ring"}}),
         lengthOfItem("width", Text::tr("Width"), 100, Text::tr("The width of a rectangle."),
                      {"shape", {"rectangle"}}),
         lengthOfItem("height", Text::tr("Height"), 100, Text::tr("The height of a rectangle."),
                      {"shape", {"rectangle"}}),
         {.key = "drag",
          .label = Text::tr("Drag"),
          .help =
              Text::tr("The force against an atom's motion is this times the square of its speed."),
          .dimension = Dimension::Drag,
          .initial = 0.1,
          .valid = {0, 1e12},
          .slider = {0.001, 100},
          .logarithmic = true}});
    return table;
}

const ParameterTable& electricFieldParameters() {
    static const ParameterTable table = [] {
        ParameterTable region = dragZoneParameters();
        *std::ranges::find(region, "drag", &Parameter::key) = {
            .key = "field",
            .label = Text::tr("Field"),
            .help = Text::tr("The force on an atom in the region is this times its charge."),
            .unit = Text::tr("right, up"),
            .dimension = Dimension::Force,
            .kind = Kind::Vector,
            .initial = Numbers{1, 0},
            .valid = {-1e12, 1e12}};
        return region;
    }();
    return table;
}

const ParameterTable& obstacleParameters() {
    static const ParameterTable table = [] {
        ParameterTable own = obstacleShapeParameters();
        std::ranges::move(obstacleSurfaceParameters(), std::back_inserter(own));
        std::ranges::move(obstacleMotionParameters(), std::back_inserter(own));
        return itemTable(own);
    }();
    return table;
}

const ParameterTable& zoneParameters() {
    static const ParameterTable table = [] {
        ParameterTable own = dragZoneParameters();
        std::erase_if(own, [](const Parameter& parameter) { return parameter.key == "drag"; });
        for (Parameter parameter : thermostatParameters()) {
            parameter.label = parameter.key == "kind" ? Text::tr("Thermostat") : parameter.label;
            parameter.key.insert(0, "thermostat.");
            if (!parameter.relevantWhen.key.empty()) {
                parameter.relevantWhen.key.insert(0, "thermostat.");
            }
            own.push_back(std::move(parameter));
        }
        return own;
    }();
    return table;
}

std::vector<ItemRef> allItems(const Setup& setup) {
    std::vector<ItemRef> items;
    for (ItemRef item; item.list < itemLists.size(); ++item.list) {
        for (item.index = 0; item.existsIn(setup); ++item.index) {
            items.push_back(item);
        }
    }
    return items;
}

ItemPath::ItemPath(const Setup& setup, ItemRef item, const std::optional<Vec2>& pointer) {
    const Settings& settings = item.in(setup);
    const bool follows =
        pointer && settings.has("follow_pointer") && settings.flag("follow_pointer");
    home_ = follows ? *pointer : Vec2{settings.number("x"), settings.number("y")};
    if (settings.has("wander")) {
        wander_ = settings.number("wander");
        turnPerStep_ = fullTurn / settings.number("wander_steps");
        RandomSequence draws(
            Random(setup.seed(), Stream::Wander, static_cast<int64_t>(item.index)));
        phases_ = {draws.uniform() * fullTurn, draws.uniform()};
    }
}

Vec2 ItemPath::at(int64_t step) const {
    // Two wheels whose speeds have no common measure, so that the path never repeats.
    const double turn = turnPerStep_ * static_cast<double>(step);
    const Vec2 first = direction(phases_[0].x + turn * (0.6 + 0.5 * phases_[1].x));
    const Vec2 second = direction(phases_[0].y - turn * (1.2 + 0.7 * phases_[1].y));
    return home_ + (first * 0.6 + second * 0.4) * wander_;
}

bool followsPointer(const Setup& setup) {
    return std::ranges::any_of(allItems(setup), [&](ItemRef item) {
        const Settings& settings = item.in(setup);
        return settings.flag("enabled") && settings.has("follow_pointer") &&
               settings.flag("follow_pointer");
    });
}

bool hasIngredients(const Setup& setup, const State& state) {
    return !state.links.empty() || !state.angles.empty() || !allItems(setup).empty() ||
           hasBarostat(setup) || isSelfPropelled(setup) || !setup.reactions.empty() ||
           setup.general.number("turbulence") > 0 || !viscousDrags(setup).empty() ||
           std::ranges::any_of(setup.groups, [](const NamedGroup& group) {
               return group.isDriven() || group.hasThermostat();
           });
}

} // namespace atomarium
