#include "engine/editing/creatures.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/reaction_transfer.h"
#include "engine/editing/selections.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/species_transfer.h"
#include "engine/editing/stamps.h"
#include "engine/editing/validation.h"
#include "engine/scene/box.h"
#include "engine/scene/charges.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/items.h"
#include "engine/scene/protocol.h"
#include "engine/support/text.h"

#include <algorithm>
#include <set>

namespace atomarium {
namespace {

bool chartNamesASpecies(const Settings& chart) {
    return std::ranges::any_of(chart.keys(), [&](const std::string& key) {
        const auto* const text = std::get_if<std::string>(&chart.value(key));
        return text && text->find("species.") != std::string::npos;
    });
}

/// Whether it is empty, and nobody has set up anything that a newcomer's rules would replace.
bool isAsNew(const Scene& scene) {
    const Setup& setup = scene.setup;
    const Setup fresh = startingSetup(*setup.law);
    return scene.state.size() == 0 && allItems(setup).empty() && setup.protocol.empty() &&
           setup.reactions.empty() && std::ranges::none_of(setup.charts, chartNamesASpecies) &&
           setup.rules == fresh.rules && setup.species == fresh.species &&
           setup.coulomb == fresh.coulomb;
}

void makeWayFor(Setup& setup, const Setup& source, const Stamp& stamp) {
    // Species with charges are a kit to build with, and not the rules of another creature.
    if (hasCharges(setup) &&
        source.rules.count("charge_types") >= setup.rules.count("charge_types")) {
        setup.rules = source.rules;
    } else if (!hasSpeciesOf(setup, stamp) || stamp.atoms.size() > 1 || !stamp.reactions.empty()) {
        setup.rules = stamp.rules.value();
        setup.species = stamp.species;
        setup.reactions = stamp.reactions;
        setup.general.set("rules_seed", Unset());
    }
    setup.coulomb = source.coulomb;
    if (setup.general.text("title").empty() && setup.law->hasRecipes) {
        setup.general.set("title", stamp.name);
    }
}

bool hasSameRule(const Settings& own, const Settings& brought, const Parameter& parameter) {
    if (!own.has(parameter.key)) {
        return false;
    }
    if (!parameter.isMatrix()) {
        return own.value(parameter.key) == brought.value(parameter.key);
    }
    const size_t size = std::min(own.count(parameter.sizeKey), brought.count(parameter.sizeKey));
    return own.filledMatrix(parameter.key, size) == brought.filledMatrix(parameter.key, size);
}

/// Those that reactions connect with the atoms stay.
void dropEmptySpecies(Scene& scene) {
    const std::set<size_t> present(scene.state.species.begin(), scene.state.species.end());
    const std::vector<size_t> needed =
        withReactionPartners(scene.setup, {present.begin(), present.end()});
    for (size_t species = scene.setup.species.size(); species-- > 0;) {
        if (std::ranges::count(needed, species) == 0) {
            deleteSpecies(scene, species);
        }
    }
}

} // namespace

Arrival bringIn(Scene& scene, const Scene& source, bool namesItsLaw, Vec2 wish) {
    Setup& setup = scene.setup;
    Stamp stamp = stampOf(source);
    const bool sameLaw = namesItsLaw && source.setup.law == setup.law;
    Arrival arrival;
    if (!sameLaw) {
        stamp.rules.reset();
        stamp.reactions.clear();
    } else if (isAsNew(scene)) {
        makeWayFor(setup, source.setup, stamp);
    }
    if (namesItsLaw && !sameLaw) {
        arrival.remarks.push_back(
            fillIn(Text::tr("These atoms lived under {0}, whose rules cannot come along to {1}."),
                   source.setup.law->label, setup.law->label));
    }
    const bool meetsStrangers = scene.state.size() > 0 && !hasSpeciesOf(setup, stamp);
    arrival.atoms = placeStamp(scene, stamp, freePlaceFor(scene, stamp, wish));
    if (sameLaw && meetsStrangers &&
        std::ranges::any_of(setup.rules.table(), [](const Parameter& parameter) {
            return isBySpecies(parameter) && !parameter.genes.empty();
        })) {
        arrival.remarks.push_back(Text::tr("The new species have brought the rules among them. "
                                           "They have none yet toward the others of this world."));
    }
    if (std::string remark = remarkOnRulesLeftBehind(setup, stamp); !remark.empty()) {
        arrival.remarks.push_back(std::move(remark));
    }
    if (!stamp.reactions.empty() && lacksReactionsOf(setup, stamp)) {
        arrival.remarks.push_back(Text::tr("Some of their reactions have stayed behind, since they "
                                           "would also change the species that were here."));
    }
    if (sameLaw && hasElectricCharges(source.setup) && source.setup.coulomb != setup.coulomb) {
        arrival.remarks.push_back(Text::tr(
            "The force between electric charges was different where the atoms came from."));
    }
    return arrival;
}

std::string remarkOnRulesLeftBehind(const Setup& setup, const Stamp& stamp) {
    if (!stamp.rules) {
        return {};
    }
    std::vector<std::string> labels;
    for (const Parameter& parameter : stamp.rules->table()) {
        const bool cameAlong = isBySpecies(parameter) && setup.rules.has(parameter.key) &&
                               isBySpecies(setup.rules.parameter(parameter.key));
        if (!cameAlong &&
            (isBySpecies(parameter) || !hasSameRule(setup.rules, *stamp.rules, parameter))) {
            labels.push_back(parameter.label);
        }
    }
    return labels.empty()
               ? std::string()
               : fillIn(Text::tr("These rules hold for a whole world, and were different where the "
                                 "atoms came from: {0}. To keep them, use Open Selection in a New "
                                 "World there."),
                        joined(labels));
}

Scene worldAround(const Scene& scene, const AtomIds& atoms, std::vector<std::string>& remarks) {
    Scene world{scene.setup, scene.state};
    Setup& setup = world.setup;
    State& state = world.state;
    const std::vector<ItemRef> items = allItems(setup);
    if (!items.empty() || !setup.protocol.empty()) {
        remarks.push_back(Text::tr("Sources, fields and the protocol have stayed behind."));
    }
    setup.protocol.clear();
    switchProtocol(world, true);
    for (size_t left = items.size(); left > 0; --left) {
        deleteItem(world, items[left - 1]);
    }
    for (const char* key : {"title", "notes", "protocol_start", "rules_seed"}) {
        setup.general.set(key, setup.general.parameter(key).initial);
    }
    setup.stamps.clear();
    setup.shots.clear();
    setup.shelf.clear();
    deleteAtoms(world, without(state.id, atoms));
    if (!setup.law->movesForEachSpecies) {
        dropEmptySpecies(world);
    }

    state.step = 0;
    state.time = 0;
    state.pointer.reset();
    state.reactionCounts = {};
    state.extras.erase(reactedColumn);
    forgetTravel(state);
    for (const char* key : emissionColumns) {
        state.extras.erase(key); // They count steps of the old world.
    }
    if (const Box box(setup.box); box.wraps()) {
        const Vec2 way = box.bounds().centre() - centreOf(world, state.id);
        moveAtoms(world, AtomIds(state.id),
                  {box.x().periodic() ? way.x : 0, box.y().periodic() ? way.y : 0});
    }
    validate(world);
    return world;
}

} // namespace atomarium
