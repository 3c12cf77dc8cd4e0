#include "engine/formats/native/json_values.h"
#include "engine/formats/other_programs/concord_model.h"
#include "engine/scene/box.h"
#include "engine/scene/items.h"
#include "engine/scene/limits.h"
#include "engine/support/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace atomarium {
namespace {

constexpr Range concordPlaces{-1e9, 1e9};

/// `name` has a place for its number.
Settings& addConcordItem(ConcordModel& model, ItemRef::List list, const std::string& name,
                         Vec2 place) {
    std::vector<Settings>& items = model.draft.scene.setup.*itemLists[list].items;
    Settings& item = items.emplace_back(itemLists[list].table());
    item.set("name", fillIn(name, items.size()));
    item.set("x", place.x);
    item.set("y", place.y);
    return item;
}

Settings& addConcordRegion(ConcordModel& model, ItemRef::List list, const std::string& name,
                           const char* shape, Bounds bounds) {
    Settings& item = addConcordItem(model, list, name, (bounds.low + bounds.high) / 2);
    item.set("shape", shape);
    item.set("width", bounds.size().x);
    item.set("height", bounds.size().y);
    return item;
}

/// They give the lower left corner.
Bounds concordRectangle(const ConcordRecord& row) {
    const Vec2 corner{row.number("x", 0, concordPlaces), row.number("y", 0, concordPlaces)};
    Bounds bounds{corner, corner};
    bounds.include(corner + Vec2{row.number("width", {}, concordPlaces),
                                 row.number("height", {}, concordPlaces)});
    return bounds;
}

/// Of a web page's colours, `rgb(1,2,3)`, the same with an opacity, and `#010203`. Unset for
/// others.
Value colourOfCss(std::string_view text) {
    if (text.size() == 7 && text.starts_with('#') &&
        text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos) {
        return std::string(text);
    }
    const std::vector<std::string_view> words = splitAtAny(text, "(), ");
    if (words.size() < 4 || !words[0].starts_with("rgb")) {
        return {};
    }
    std::string colour = "#";
    for (const std::string_view word : std::span(words).subspan(1, 3)) {
        colour += fmt::format(
            "{:02x}", static_cast<int>(std::clamp(parseNumber(word).value_or(0), 0.0, 255.0)));
    }
    return colour;
}

Numbers speciesPassing(const ConcordModel& model, const ConcordRecord& row) {
    const Json* elements = row.find("permeability");
    Numbers passing;
    for (size_t species = 0; elements != nullptr && species < model.elementOf.size(); ++species) {
        if (std::ranges::any_of(asList(*elements, row.pathOf("permeability")),
                                [&](const Json& one) { return one == model.elementOf[species]; })) {
            passing.push_back(static_cast<double>(species));
        }
    }
    return passing;
}

void readConcordObstacle(ConcordModel& model, const ConcordRecord& row) {
    const Bounds bounds = concordRectangle(row);
    Settings& obstacle =
        addConcordRegion(model, ItemRef::Obstacles, Text::tr("Obstacle {0}"), "rectangle", bounds);
    obstacle.set("color", colourOfCss(row.text("color")));
    obstacle.set("passes", speciesPassing(model, row));
    if (row.text("mass", "Infinity") == "Infinity") {
        return;
    }
    const double time = model.scales.time;
    const double mass = row.number("mass", {}, {1e-6, 1e15});
    const double force = mass / (time * time);
    const auto set = [&](const char* key, const Value& value) {
        obstacle.set(key, value, "obstacles.");
    };
    set("mass", mass);
    set("slide", "both");
    set("bounce", 1.0);
    set("vx", row.number("vx", 0) / time);
    set("vy", row.number("vy", 0) / time);
    set("force", Numbers{force * row.number("externalAx", 0), force * row.number("externalAy", 0)});
    set("friction",
        mass * model.root.number("viscosity", 1) * row.number("friction", 0, notNegative) / time);
    // They measure the height of its lower edge, and a scene that of its centre.
    model.energyOffset +=
        mass * model.draft.scene.setup.general.vector("gravity").y * bounds.size().y / 2;
}

void readConcordObstacles(ConcordModel& model) {
    bool anyHasProbes = false;
    model.root.forEachRow("obstacles", {"x", "y", "width", "height", "mass"}, limits::items / 4,
                          [&](const ConcordRecord& row) {
                              readConcordObstacle(model, row);
                              for (const char* key :
                                   {"westProbe", "northProbe", "eastProbe", "southProbe"}) {
                                  anyHasProbes = anyHasProbes || row.flag(key, false);
                              }
                          });
    model.loseIf(anyHasProbes, Text::tr("pressure probes"));
}

/// Returns the rectangle around each shape.
std::vector<Bounds> readConcordFences(ConcordModel& model) {
    const std::string name = Text::tr("Fence {0}");
    std::vector<Bounds> shapes;
    bool anyIsDrawing = false;
    const auto isFence = [&](const ConcordRecord& row) {
        const bool fence = row.flag("fence", false);
        anyIsDrawing = anyIsDrawing || (!fence && row.flag("visible", true));
        return fence;
    };
    model.root.forEachRow(
        "shapes", {"x", "y", "width", "height"}, limits::items / 4, [&](const ConcordRecord& row) {
            shapes.push_back(concordRectangle(row));
            if (isFence(row)) {
                const bool round = row.choice("type", {"rectangle", "ellipse"}) == 1;
                addConcordRegion(model, ItemRef::Obstacles, name, round ? "ellipse" : "frame",
                                 shapes.back());
            }
        });
    model.root.forEachRow(
        "lines", {"x1", "y1", "x2", "y2"}, limits::items / 4, [&](const ConcordRecord& row) {
            if (isFence(row)) {
                const Vec2 from{row.number("x1", 0, concordPlaces),
                                row.number("y1", 0, concordPlaces)};
                const Vec2 to{row.number("x2", 0, concordPlaces),
                              row.number("y2", 0, concordPlaces)};
                Settings& fence = addConcordItem(model, ItemRef::Obstacles, name, (from + to) / 2);
                fence.set("shape", "line");
                fence.set("width", length(to - from));
                fence.set("angle", angleOf(to - from));
            }
        });
    model.loseIf(anyIsDrawing, Text::tr("shapes and lines that are only drawn"));
    return shapes;
}

void readConcordFields(ConcordModel& model, std::span<const Bounds> shapes) {
    const double dielectric = model.root.number("dielectricConstant", 1, positive);
    const Setup& setup = model.draft.scene.setup;
    model.root.forEachRow(
        "electricFields", {"intensity", "orientation", "shapeIdx"}, limits::items,
        [&](const ConcordRecord& row) {
            constexpr std::array<Vec2, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
            const Vec2 way = ways[row.choice("orientation", {"E", "N", "W", "S"})];
            const double strength =
                row.number("intensity", 0.004) * model.scales.field / dielectric;
            const Bounds bounds = row.find("shapeIdx") != nullptr
                                      ? shapes[row.index("shapeIdx", shapes.size())]
                                      : Box(setup.box).bounds();
            addConcordRegion(model, ItemRef::ElectricFields, Text::tr("Electric field {0}"),
                             "rectangle", bounds)
                .set("field", Numbers{way.x * strength, way.y * strength}, "electric_fields.");
        });
    if (dielectric != 1 && !setup.electricFields.empty()) {
        model.draft.remarks.push_back(
            Text::tr("The dielectric weakens both the force and the energy of the electric fields. "
                     "In Concord's program it weakens only the force."));
    }
}

void readConcordRestraints(ConcordModel& model) {
    const State& state = model.draft.scene.state;
    model.root.forEachRow(
        "restraints", {"atomIndex", "k", "x0", "y0"}, limits::items, [&](const ConcordRecord& row) {
            Settings& spring = addConcordItem(model, ItemRef::Attractors, Text::tr("Restraint {0}"),
                                              {row.number("x0", 0), row.number("y0", 0)});
            spring.set("pull", "spring");
            spring.set("atom", static_cast<double>(state.id[row.index("atomIndex", state.size())]));
            spring.set("stiffness", row.number("k", 2000, {0, 1e15}));
        });
}

} // namespace

void readConcordApparatus(ConcordModel& model) {
    readConcordObstacles(model);
    readConcordFields(model, readConcordFences(model));
    readConcordRestraints(model);
}

} // namespace atomarium
