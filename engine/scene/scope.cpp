#include "engine/scene/scope.h"

#include "engine/scene/reactions.h"
#include "engine/scene/zone.h"
#include "engine/support/text.h"

#include <cmath>

namespace atomarium {
namespace {

/// Takes "LIST.N" off the front of `key`.
std::optional<size_t> takeEntryOf(std::string_view list, std::string_view& key) {
    const std::vector<std::string_view> words = splitAtAny(key, ".");
    const auto index = words.size() > 1 && words[0] == list ? parseNumber(words[1]) : std::nullopt;
    if (!index || *index < 0 || *index > 1e9) {
        return std::nullopt;
    }
    key.remove_prefix(std::min(key.size(), words[0].size() + words[1].size() + 2));
    return static_cast<size_t>(*index);
}

std::string nameOfEntry(const Settings& entry, const std::string& unnamed, size_t index) {
    return entry.text("name").empty() ? fillIn(unnamed, index) : entry.text("name");
}

} // namespace

Scope Scope::takeFrom(std::string_view& key) {
    Scope scope;
    scope.reaction = takeEntryOf("reactions", key);
    scope.obstacle = scope.reaction ? std::nullopt : takeEntryOf("obstacles", key);
    if (!scope.reaction && !scope.obstacle) {
        scope.zone = takeEntryOf("zones", key);
        scope.species = takeEntryOf("species", key);
        scope.group = scope.species ? std::nullopt : takeEntryOf("groups", key);
        scope.state = takeEntryOf("states", key);
    }
    return scope;
}

bool Scope::existsIn(const Setup& setup) const {
    return species < setup.species.size() && group < std::optional(setup.groups.size()) &&
           reaction < std::optional(setup.reactions.size()) &&
           zone < std::optional(setup.zones.size()) &&
           obstacle < std::optional(setup.obstacles.size());
}

std::string Scope::nameIn(const Setup& setup) const {
    if (!existsIn(setup)) {
        return {};
    }
    if (reaction) {
        return reactionName(setup, *reaction);
    }
    if (obstacle) {
        return nameOfEntry(setup.obstacles[*obstacle], Text::tr("Obstacle {0}"), *obstacle);
    }
    if (zone) {
        const std::string place = nameOfEntry(setup.zones[*zone], Text::tr("Zone {0}"), *zone);
        const Scope among{species, group, state};
        return among.isWhole() ? place : fillIn(Text::tr("{0} in {1}"), among.nameIn(setup), place);
    }
    if (state) {
        return species || group ? fillIn(Text::tr("{0} in state {1}"),
                                         Scope{species, group}.nameIn(setup), *state)
                                : fillIn(Text::tr("state {0}"), *state);
    }
    if (species) {
        return setup.species[*species].text("name");
    }
    return group ? setup.groups[*group].name : std::string();
}

std::vector<size_t> Scope::rowsIn(const Setup& setup, const State& atoms) const {
    std::vector<size_t> rows;
    if (group && existsIn(setup)) {
        rows = atoms.indicesOf(setup.groups[*group].atoms);
    }
    for (size_t i = 0; i < atoms.size() && !group && !reaction && !obstacle; ++i) {
        if (!species || atoms.species[i] == *species) {
            rows.push_back(i);
        }
    }
    if (state) {
        const Column<double> states = atoms.extra(stateColumn);
        std::erase_if(rows, [&](size_t row) { return states[row] != static_cast<double>(*state); });
    }
    if (zone && existsIn(setup)) {
        const Box box(setup.box);
        const Zone region(setup.zones[*zone]);
        const bool enabled = setup.zones[*zone].flag("enabled");
        std::erase_if(rows, [&](size_t row) {
            return !enabled || !region.contains(box.separation(region.centre, atoms.position(row)));
        });
    }
    return rows;
}

} // namespace atomarium
