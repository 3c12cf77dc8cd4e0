#include "engine/editing/apparatus_edits.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/rounding.h"
#include "engine/scene/obstacles.h"
#include "engine/scene/occupancy.h"
#include "engine/support/maths.h"

namespace atomarium {
namespace {

/// Where a drag that ends at `point` is meant to end.
Vec2 ontoNearWalls(Vec2 point, const Box& box, double near) {
    const auto along = [near](BoxAxis axis, double coordinate) {
        if (axis.open() || (coordinate > near && coordinate < axis.size - near)) {
            return coordinate;
        }
        return coordinate < axis.size / 2 ? 0 : axis.size;
    };
    return {along(box.x(), point.x), along(box.y(), point.y)};
}

/// Gives a click its size.
Sketch completedSketch(Sketch sketch, const Box& box, double spacing) {
    using enum Sketch::Shape;
    if (sketch.kind == Apparatus::Zone && (sketch.shape == Bar || sketch.shape == Frame)) {
        sketch.shape = Rectangle;
    }
    const Vec2 usual = Vec2{4, 4} * spacing;
    if (sketch.from == sketch.to && sketch.shape == Bar) {
        const auto axis = sketch.kind == Apparatus::Piston ? &Vec2::x : &Vec2::y;
        const Bounds span = box.boundsOr({sketch.from - usual * 2, sketch.from + usual * 2});
        sketch.from.*axis = span.low.*axis;
        sketch.to.*axis = span.high.*axis;
    } else if (sketch.from == sketch.to) {
        sketch.to += sketch.shape < Disc ? usual : Vec2{usual.x, 0};
        sketch.from -= sketch.shape < Disc ? usual : Vec2();
    }
    if (sketch.shape < Disc) {
        sketch.from = ontoNearWalls(sketch.from, box, spacing);
        sketch.to = ontoNearWalls(sketch.to, box, spacing);
    }
    return sketch;
}

void giveSketchedShape(Settings& item, const Sketch& sketch, double thickness) {
    using enum Sketch::Shape;
    const Vec2 way = sketch.to - sketch.from;
    const Vec2 centre = sketch.shape < Disc ? sketch.from + way / 2 : sketch.from;
    Vec2 size =
        sketch.shape < Disc ? Vec2{std::abs(way.x), std::abs(way.y)} : Vec2{2, 2} * length(way);
    if (sketch.shape == Bar && way.x != 0 && way.y != 0) {
        size = {length(way), 0};
        item.set("angle", maths::atan2(way.y / way.x, 1));
    }
    size = {std::max(size.x, thickness), std::max(size.y, thickness)};
    const double radius = roundedTo(3, std::max(size.x, size.y) / 2);
    item.set("shape", std::array{"rectangle", "rectangle", "frame", "disc", "ring"}.at(
                          static_cast<size_t>(sketch.shape)));
    item.set("x", centre.x);
    item.set("y", centre.y);
    item.set("width", size.x);
    item.set("height", size.y);
    item.set("radius", radius);
    item.set("inner_radius", roundedTo(3, sketch.kind == Apparatus::Zone
                                              ? 0.6 * radius
                                              : std::max(radius / 2, radius - thickness)));
}

/// The push of an ideal gas on a piston that spans the box. A difference that may be mere chance
/// counts as none.
double pushOfGas(const Scene& scene, Vec2 place, double Vec2::* axis) {
    const double size = Box(scene.setup.box).size().*axis;
    const std::vector<double> masses = scene.setup.perSpecies("mass");
    std::array<double, 2> pushes{};
    for (size_t i = 0; i < scene.state.size(); ++i) {
        const Vec2 velocity = scene.state.velocity(i);
        const bool beyond = scene.state.position(i).*axis > place.*axis;
        pushes.at(beyond ? 1 : 0) +=
            masses[scene.state.species[i]] * dot(velocity, velocity) / 2 /
            std::max(size / 100, beyond ? size - place.*axis : place.*axis);
    }
    const double push = pushes[0] - pushes[1];
    return std::abs(push) > std::ranges::max(pushes) / 2 ? push : 0;
}

void makePiston(Settings& piston, const Scene& scene, const Sketch& sketch, double spacing) {
    const Vec2 extent = boundsOf(piecesOf(piston)).size();
    const double mass = roundedTo(2, scene.setup.species[sketch.species].number("mass") *
                                         std::max(extent.x, extent.y) / spacing);
    piston.set("mass", mass);
    if (sketch.shape > Sketch::Shape::Rectangle) {
        return;
    }
    const bool lies = extent.x >= extent.y;
    piston.set("slide", lies ? "y" : "x");
    const Box box(scene.setup.box);
    const BoxAxis along = lies ? box.y() : box.x();
    if (box.closed() && !along.periodic() &&
        (lies ? extent.x >= box.width : extent.y >= box.height)) {
        const auto axis = lies ? &Vec2::y : &Vec2::x;
        const double push = pushOfGas(scene, {piston.number("x"), piston.number("y")}, axis);
        const double weight = mass * scene.setup.general.vector("gravity").*axis;
        const double load = push == 0 ? 0 : roundedTo(2, -push - weight);
        piston.set("force", lies ? Numbers{0, load} : Numbers{load, 0});
    }
}

/// Twice the atoms' own, or that at which they go a few times their spacing in a second.
double warmerThanAtoms(const Scene& scene, size_t species, double spacing) {
    const Setup& setup = scene.setup;
    const double present = temperatureOf(scene, scene.state.id);
    const double speed = 3 * spacing / (setup.law->pace * setup.timeStep());
    return std::min(notNegative.high,
                    roundedTo(2, present > 0
                                     ? 2 * present
                                     : setup.species[species].number("mass") * speed * speed));
}

/// Tries places ever further from the nearest point of the surface.
std::optional<Vec2> freePlaceBeside(const Atom& atom, Clearance inside, double margin,
                                    double radius, const Box& box, Occupancy& occupancy) {
    constexpr int tries = 200;
    constexpr double goldenAngle = 2.399963;
    const Vec2 surface = atom.position + inside.normal * (1.01 * margin - inside.distance);
    Atom moved = atom;
    for (int i = 0; i < tries; ++i) {
        moved.position =
            box.wrapped(surface + direction(i * goldenAngle) * (radius * std::sqrt(i)));
        if (occupancy.claim(moved)) {
            return moved.position;
        }
    }
    return std::nullopt;
}

/// By id, how the atoms whose centres are in an obstacle lie to its surface.
std::map<AtomId, Clearance> coveredAtoms(const Scene& scene, size_t obstacle) {
    const State& state = scene.state;
    const Settings& settings = scene.setup.obstacles[obstacle];
    const std::vector<Piece> pieces = piecesOf(settings);
    const std::vector<double> margins = marginsOf(scene.setup, settings);
    const Vec2 place = motionOf(scene.setup, state, obstacle).place;
    const Box box(scene.setup.box);
    std::map<AtomId, Clearance> covered;
    // A fence has no inside, and an atom that touches it leaves by itself.
    for (size_t i = 0; i < state.size() && pieces.size() == 1; ++i) {
        const Clearance clearance = pieces[0].clearance(box.separation(place, state.position(i)));
        if (clearance.distance < 0 && margins[state.species[i]] >= 0 && state.pinned[i] == 0) {
            covered.emplace(state.id[i], clearance);
        }
    }
    for (const Link& link : state.links) {
        covered.erase(link.atoms[0]);
        covered.erase(link.atoms[1]);
    }
    return covered;
}

} // namespace

Apparatus kindOfObstacle(const Settings& obstacle) {
    if (obstacle.number("mass") > 0) {
        return Apparatus::Piston;
    }
    if (!obstacle.numbers("passes").empty()) {
        return Apparatus::Membrane;
    }
    return obstacle.isSet("temperature") ? Apparatus::HeatedWall : Apparatus::Wall;
}

std::string nameOf(Apparatus kind) {
    return std::array{Text::tr("Wall"), Text::tr("Piston"), Text::tr("Membrane"),
                      Text::tr("Heated wall"), Text::tr("Zone")}
        .at(static_cast<size_t>(kind));
}

ItemRef addApparatus(Scene& scene, const Sketch& sketch) {
    const double spacing = scene.setup.restDistance(sketch.species, sketch.species);
    const Box box(scene.setup.box);
    const size_t list = sketch.kind == Apparatus::Zone ? ItemRef::Zones : ItemRef::Obstacles;
    // In a vast box, a bar as thin as an atom could not be seen.
    const double thickness =
        roundedTo(2, std::max(spacing, box.closed() ? std::min(box.width, box.height) / 50 : 0));
    Settings item(itemLists[list].table());
    item.set("name", nameOf(sketch.kind));
    giveSketchedShape(item, completedSketch(sketch, box, spacing), thickness);
    if (sketch.kind == Apparatus::Piston) {
        makePiston(item, scene, sketch, spacing);
    } else if (sketch.kind == Apparatus::Membrane) {
        item.set("passes", Numbers{static_cast<double>(sketch.species)});
    } else if (sketch.kind == Apparatus::HeatedWall) {
        item.set("temperature", warmerThanAtoms(scene, sketch.species, spacing));
    }
    return addItem(scene.setup, list, item);
}

Vec2 wayThatKeepsSeal(const Scene& scene, ItemRef item, Vec2 way) {
    if (item.list != ItemRef::Obstacles) {
        return way;
    }
    const Box box(scene.setup.box);
    const Vec2 place = placeOfItem(scene, item);
    const Vec2 half = boundsOf(piecesOf(item.in(scene.setup))).high;
    const auto spans = [](BoxAxis axis, double middle, double reach) {
        return !axis.open() && std::abs(middle - axis.size / 2) + 0.499 * axis.size <= reach;
    };
    const bool across = spans(box.x(), place.x, half.x);
    const bool up = spans(box.y(), place.y, half.y);
    return {across && !up ? 0 : way.x, up && !across ? 0 : way.y};
}

AtomIds makeRoomFor(Scene& scene, ItemRef item) {
    if (item.list != ItemRef::Obstacles || !item.in(scene.setup).flag("enabled")) {
        return {};
    }
    const std::map<AtomId, Clearance> covered = coveredAtoms(scene, item.index);
    if (covered.empty()) {
        return {};
    }
    const Setup& setup = scene.setup;
    const Box box(setup.box);
    const std::vector<double> margins = marginsOf(setup, item.in(setup));
    const std::vector<double> radii = setup.perSpecies("radius");
    const Vec2 place = box.wrapped(placeOfItem(scene, item));
    const Vec2 reach = boundsOf(piecesOf(item.in(setup))).size() / 2 +
                       Vec2{1, 1} * (std::ranges::max(margins) + 16 * std::ranges::max(radii));
    Occupancy occupancy(setup, box.wraps() ? box.boundsOr({place - reach, place + reach})
                                           : Bounds{place - reach, place + reach});
    occupancy.addAtoms(scene.state);
    std::vector<AtomId> ids;
    ids.reserve(covered.size());
    for (const auto& entry : covered) {
        ids.push_back(entry.first);
    }
    std::vector<AtomId> stuck;
    auto next = covered.begin();
    editAtoms(scene.state, ids, [&](Atom& atom) {
        const auto found = freePlaceBeside(atom, next->second, margins[atom.species],
                                           radii[atom.species], box, occupancy);
        atom.position = found.value_or(atom.position);
        if (!found) {
            stuck.push_back(next->first);
        }
        ++next;
    });
    return stuck;
}

} // namespace atomarium
