#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

// Items are the ingredients that stand at a place. Each has `name`, `enabled`, `x` and `y`.

const ParameterTable& attractorParameters();
const ParameterTable& emitterParameters();
const ParameterTable& dragZoneParameters();
const ParameterTable& electricFieldParameters();
const ParameterTable& obstacleParameters();
/// A zone's thermostat has keys such as `thermostat.kind`.
const ParameterTable& zoneParameters();

/// Items that stand in a list of their own in the scene file.
struct ItemList {
    const char* key;
    std::vector<Settings> Setup::* items;
    const ParameterTable& (*table)();
};

inline constexpr std::array itemLists{
    ItemList{"attractors", &Setup::attractors, attractorParameters},
    ItemList{"emitters", &Setup::emitters, emitterParameters},
    ItemList{"drag_zones", &Setup::dragZones, dragZoneParameters},
    ItemList{"electric_fields", &Setup::electricFields, electricFieldParameters},
    ItemList{"obstacles", &Setup::obstacles, obstacleParameters},
    ItemList{"zones", &Setup::zones, zoneParameters}};

/// Names one item of a scene.
struct ItemRef {
    enum List : uint8_t { Attractors, Emitters, DragZones, ElectricFields, Obstacles, Zones };
    size_t list = 0;
    size_t index = 0;

    friend bool operator==(ItemRef, ItemRef) = default;

    [[nodiscard]] bool existsIn(const Setup& setup) const {
        return index < (setup.*itemLists[list].items).size();
    }
    [[nodiscard]] const Settings& in(const Setup& setup) const {
        return (setup.*itemLists[list].items).at(index);
    }
    [[nodiscard]] Settings& in(Setup& setup) const {
        return (setup.*itemLists[list].items).at(index);
    }
};

std::vector<ItemRef> allItems(const Setup& setup);

/// Where an item is at each step: at its home or the pointer, and wandering about that.
class ItemPath {
public:
    ItemPath(const Setup& setup, ItemRef item, const std::optional<Vec2>& pointer);

    [[nodiscard]] Vec2 at(int64_t step) const;
    [[nodiscard]] Vec2 home() const { return home_; }

private:
    Vec2 home_;
    double wander_ = 0;
    double turnPerStep_ = 0;
    std::array<Vec2, 2> phases_;
};

bool followsPointer(const Setup& setup);

/// Whether anything acts beside the law, the box, gravity and the scene's thermostat.
bool hasIngredients(const Setup& setup, const State& state);

} // namespace atomarium
