#pragma once

#include "engine/gpu/constants.h"
#include "engine/gpu/layout.h"
#include "engine/gpu/link_tables.h"

namespace atomarium::gpu {

/// A Setup as the shaders read it. The file that reads a table says what its entries are.
class SceneTables {
public:
    SceneTables(const Setup& setup, const State& state, const LawProgram& program,
                const Layout& layout, const LinkTables& links);

    Constants constants;
    Words words;
    /// The scene's own thermostat comes first in it.
    uint32_t thermostatTable = 0;
    bool hasIngredientForces = false;
    /// Whether some pairs have a cutoff of their own, or are excluded.
    bool sievesPairs;

private:
    /// Returns where the table begins.
    uint32_t add(std::span<const uint32_t> table);
    /// Lists by row, or `none` if they are all empty.
    uint32_t addLists(Words starts, std::span<const uint32_t> entries);

    void addSpecies(const Setup& setup, const Formulas& formulas);
    void addLayout(const Layout& layout, const State& state);
    void addStep(const Setup& setup, const LawProgram& program);
    void addFields(const Setup& setup, const Layout& layout);
    void addObstacles(const Setup& setup, const State& state, const Layout& layout);
    /// Their thermostats follow those of the groups, from the number `firstBath` on.
    void addZones(const Setup& setup, const Layout& layout, uint32_t firstBath);
    void addEmitters(const Setup& setup, const Layout& layout);
    void addLinks(const Setup& setup, const LinkTables& links);
};

/// One thermostat's entry. The scene's own has the number 0.
std::array<uint32_t, 4> thermostatEntry(const Setup& setup, const Settings& settings,
                                        uint32_t number);

/// An emitter's credit or rate, as a whole part and a fraction. Rounding up makes ten tenths whole.
std::array<uint32_t, 2> creditWords(double credit);

/// Steps are counted from the upload in 32 bits, so a scene is uploaded anew before this many.
inline constexpr int64_t mostStepsOfAnUpload = 1 << 29;

} // namespace atomarium::gpu
