#include "engine/editing/item_edits.h"

#include "engine/editing/control_edits.h"
#include "engine/editing/motion_edits.h"
#include "engine/editing/rounding.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/species_transfer.h"
#include "engine/editing/stamps.h"
#include "engine/scene/obstacles.h"
#include "engine/scene/protocol.h"
#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {

Settings usualItem(const Setup& setup, ItemRef::List list, Vec2 place, Vec2 way, size_t species) {
    const double spacing = setup.restDistance(species, species);
    const double size = roundedTo(2, way == Vec2() ? 4 * spacing : length(way));
    const double mass = setup.law->dividesByMass ? setup.species[species].number("mass") : 1;
    const double second = setup.law->pace * setup.timeStep();
    Settings item(itemLists[list].table());
    item.set("x", place.x);
    item.set("y", place.y);
    if (list == ItemRef::Attractors) {
        item.set("name", Text::tr("Attractor"));
        item.set("near", size);
        item.set("far", roundedTo(2, 5 * size));
        item.set("strength", roundedTo(2, 40 * mass * spacing * size * size / (second * second)));
        item.set("stiffness", roundedTo(2, 40 * mass / (second * second)));
    } else if (list == ItemRef::Emitters) {
        item.set("name", Text::tr("Emitter"));
        item.set("species", static_cast<double>(species));
        item.set("rate", roundedTo(2, 30 / setup.law->pace));
        item.set("speed", roundedTo(2, 3 * size / second));
        item.set("direction", std::round(100 * angleOf(way == Vec2() ? Vec2{0, 1} : way)) / 100);
        item.set("spread", 0.2);
        item.set("max_count", 1000.0);
    } else {
        for (const auto& side :
             {std::pair{"radius", 1.0}, {"inner_radius", 0.6}, {"width", 2}, {"height", 2}}) {
            item.set(side.first, roundedTo(2, side.second * size));
        }
        if (list == ItemRef::ElectricFields) {
            item.set("name", Text::tr("Electric field"));
            item.set("field", Numbers{roundedTo(2, 4 * mass * spacing / (second * second)), 0});
        } else {
            item.set("name", Text::tr("Drag zone"));
            item.set("drag", roundedTo(2, mass / size));
        }
    }
    return item;
}

ItemRef addItem(Setup& setup, size_t list, Settings item) {
    std::vector<Settings>& items = setup.*itemLists[list].items;
    const std::string name = item.text("name");
    const std::string stem = name.substr(0, name.find_last_not_of(" 0123456789") + 1);
    for (int number = 2; std::ranges::any_of(
             items, [&](const Settings& other) { return other.text("name") == item.text("name"); });
         ++number) {
        item.set("name", fmt::format("{} {}", stem, number));
    }
    items.push_back(std::move(item));
    return {list, items.size() - 1};
}

Vec2 placeOfItem(const Scene& scene, ItemRef item) {
    return item.list == ItemRef::Obstacles
               ? motionOf(scene.setup, scene.state, item.index).place
               : ItemPath(scene.setup, item, scene.state.pointer).home();
}

void moveItem(Setup& setup, ItemRef item, Vec2 place) {
    item.in(setup).set("x", place.x);
    item.in(setup).set("y", place.y);
}

void shiftItem(Scene& scene, ItemRef item, Vec2 offset) {
    const Vec2 from = placeOfItem(scene, item);
    if (item.list == ItemRef::Obstacles) {
        placeObstacle(scene, item.index, from + offset);
        return;
    }
    if (from != ItemPath(scene.setup, item, {}).home()) {
        scene.state.pointer.reset();
    }
    moveItem(scene.setup, item, from + offset);
}

ItemRef duplicateItem(Scene& scene, ItemRef item, double gap) {
    Setup& setup = scene.setup;
    Vec2 place = ItemPath(setup, item, {}).home() + Vec2{gap, 0};
    if (item.list == ItemRef::Obstacles) {
        const Vec2 size = boundsOf(piecesOf(item.in(setup))).size();
        place = placeOfItem(scene, item) +
                (size.x > size.y ? Vec2{0, -size.y - gap} : Vec2{size.x + gap, 0});
    }
    const ItemRef added = addItem(setup, item.list, item.in(setup));
    moveItem(setup, added, place);
    return added;
}

void deleteItem(Scene& scene, ItemRef item) {
    if (!item.existsIn(scene.setup)) {
        return;
    }
    checkRemovable(scene.setup, itemLists[item.list].key, item.index);
    dropFromControls(scene.setup, itemLists[item.list].key, item.index);
    std::vector<Settings>& items = scene.setup.*itemLists[item.list].items;
    items.erase(items.begin() + static_cast<ptrdiff_t>(item.index));
    dropFromCharts(scene, itemLists[item.list].key, item.index);
    if (item.list == ItemRef::Obstacles) {
        forgetObstacle(scene.state, item.index);
    }
    if (item.list != ItemRef::Emitters) {
        return;
    }
    State& state = scene.state;
    if (std::vector<double> credit = state.emitterCredit.toVector(); item.index < credit.size()) {
        credit.erase(credit.begin() + static_cast<ptrdiff_t>(item.index));
        state.emitterCredit = std::move(credit);
    }
    if (const auto column = state.extras.find("emitter"); column != state.extras.end()) {
        const auto gone = static_cast<double>(item.index + 1);
        std::vector<double> numbers = column->second.toVector();
        for (double& number : numbers) {
            number = number == gone ? 0 : number - (number > gone);
        }
        column->second = std::move(numbers);
    }
}

Scene sceneOf(ItemRef item, const Setup& setup) {
    Settings copy = item.in(setup);
    const size_t species = copy.has("species") ? copy.count("species") : 0;
    Stamp needed{.species = {setup.species[species]}};
    if (copy.has("passes") && !copy.numbers("passes").empty()) {
        Numbers passing = copy.numbers("passes");
        needed.species.clear();
        for (double& number : passing) {
            needed.species.push_back(setup.species[static_cast<size_t>(number)]);
            number = static_cast<double>(needed.species.size() - 1);
        }
        copy.set("passes", passing);
    }
    Scene scene = sceneOf(needed, setup);
    if (copy.has("species")) {
        copy.set("species", 0.0);
    }
    addItem(scene.setup, item.list, copy);
    return scene;
}

ItemRef pasteItem(Scene& scene, const Setup& source, Vec2 place) {
    const ItemRef original = allItems(source).at(0);
    Settings item = original.in(source);
    const auto adopted = [&](double number) {
        const auto species = static_cast<size_t>(number);
        const Stamp one{.species = {source.species[species]},
                        .rules = rulesAmong(source, {species})};
        return static_cast<double>(adoptSpecies(scene, one).front());
    };
    if (item.has("species")) {
        item.set("species", adopted(item.number("species")));
    }
    if (item.has("passes")) {
        Numbers passing = item.numbers("passes");
        std::ranges::transform(passing, passing.begin(), adopted);
        item.set("passes", passing);
    }
    const ItemRef added = addItem(scene.setup, original.list, item);
    moveItem(scene.setup, added, place);
    return added;
}

} // namespace atomarium
