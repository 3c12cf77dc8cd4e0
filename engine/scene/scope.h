#pragma once

#include "engine/scene/setup.h"
#include "engine/scene/state.h"

#include <optional>

namespace atomarium {

/// The atoms that a measurement is about: all, those of a species, or those of a group, and
/// perhaps only those among them in one state or in a zone. Or else it is about one reaction or one
/// obstacle.
struct Scope {
    std::optional<size_t> species;
    std::optional<size_t> group;
    std::optional<size_t> state;
    std::optional<size_t> reaction;
    std::optional<size_t> zone;
    std::optional<size_t> obstacle;

    /// Takes "reactions.N" or "obstacles.N" off the front of `key`. Or else "zones.N", then
    /// "species.N" or "groups.N", and then "states.N", each with the dot that follows.
    static Scope takeFrom(std::string_view& key);

    [[nodiscard]] bool isWhole() const {
        return !species && !group && !state && !reaction && !zone && !obstacle;
    }
    [[nodiscard]] bool existsIn(const Setup& setup) const;
    /// Empty for the whole scene, and for what does not exist.
    [[nodiscard]] std::string nameIn(const Setup& setup) const;
    [[nodiscard]] std::vector<size_t> rowsIn(const Setup& setup, const State& atoms) const;
};

} // namespace atomarium
