#include "engine/gpu/scene_tables.h"

#include "engine/physics/fields.h"
#include "engine/physics/rattle.h"
#include "engine/physics/thermostat.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/cutoffs.h"
#include "engine/scene/headings.h"
#include "engine/scene/limits.h"
#include "engine/scene/viscous_drag.h"
#include "engine/support/maths.h"

namespace atomarium::gpu {
namespace {

/// A few roundings of a float. Any finer, and the passes would never end.
constexpr double rigidRodTolerance = 4e-7;

template <class Numbers>
Words wordsOf(const Numbers& numbers, size_t paddedTo = 0) {
    Words words(std::max(numbers.size(), paddedTo));
    std::ranges::transform(numbers, words.begin(), wordOf);
    return words;
}

Words cutoffsSquared(const Setup& setup) {
    Words words;
    for (size_t a = 0; a < setup.species.size(); ++a) {
        for (size_t b = 0; b < setup.species.size(); ++b) {
            words.push_back(wordOf(maths::pow(pairCutoff(setup, a, b), 2)));
        }
    }
    return words;
}

} // namespace

SceneTables::SceneTables(const Setup& setup, const State& state, const LawProgram& program,
                         const Layout& layout, const LinkTables& links)
    : sievesPairs(hasPairCutoffs(setup) || !links.exclusions.empty()) {
    addSpecies(setup, program.formulas);
    addLayout(layout, state);
    addStep(setup, program);
    addFields(setup, layout);
    addObstacles(setup, state, layout);
    addEmitters(setup, layout);
    addLinks(setup, links);

    thermostatTable = add(thermostatEntry(setup, setup.thermostat, 0));
    uint32_t number = 0;
    for (const NamedGroup& group : setup.groups) {
        if (group.hasThermostat()) {
            add(thermostatEntry(setup, group.thermostat, ++number));
        }
    }
    addZones(setup, layout, number + 1);
    constants.set("thermostatTable", thermostatTable);
    constants.set("thermostats", layout.thermostats);
    constants.set("hasIngredientForces", hasIngredientForces);
    constants.set("canaryBits", uint32_t{0b111});
    constants.setLaw(program.formulas.constants);
}

uint32_t SceneTables::add(std::span<const uint32_t> table) {
    words.insert(words.end(), table.begin(), table.end());
    return static_cast<uint32_t>(words.size() - table.size());
}

uint32_t SceneTables::addLists(Words starts, std::span<const uint32_t> entries) {
    if (entries.empty()) {
        return none;
    }
    const uint32_t first = add(entries);
    for (uint32_t& start : starts) {
        start += first;
    }
    return add(starts);
}

void SceneTables::addSpecies(const Setup& setup, const Formulas& formulas) {
    std::vector<double> masses = setup.perSpecies("mass");
    add(wordsOf(masses, speciesStride));
    for (double& mass : masses) {
        mass = setup.law->dividesByMass ? 1 / mass : 1;
    }
    add(wordsOf(masses, speciesStride));
    add(wordsOf(setup.perSpecies("radius"), speciesStride));

    constants.set("species", setup.species.size());
    constants.set("speciesTables", add({}));
    for (const std::vector<float>& table : formulas.speciesTables) {
        add(wordsOf(table, speciesStride));
    }
    constants.set("pairTables", add({}));
    for (const std::vector<float>& table : formulas.pairTables) {
        add(wordsOf(table));
    }
    constants.set("cutoffTable", hasPairCutoffs(setup) ? add(cutoffsSquared(setup)) : none);
}

void SceneTables::addLayout(const Layout& layout, const State& state) {
    const Vec2 cell = layout.lattice.cellSize();
    const Vec2 unit = cell / (1 << Lattice::fractionBits);
    const auto periods = layout.lattice.periods();
    const std::array single{periods[0] == 1 ? 1 : 0, periods[1] == 1 ? 1 : 0};
    constants.set("cellsPerLength", Vec2{1 / cell.x, 1 / cell.y});
    constants.set("unit", unit);
    constants.set("period", periods);
    constants.set("walkSpan", std::array{1 - single[0], 1 - single[1]});
    constants.set("pairShift", std::array{2 * single[0], 2 * single[1]});
    constants.set("pairUnit", Vec2{unit.x / (1 + 3 * single[0]), unit.y / (1 + 3 * single[1])});
    constants.set("tableMask", std::array{static_cast<int32_t>(layout.tableSize[0] - 1),
                                          static_cast<int32_t>(layout.tableSize[1] - 1)});
    constants.set("tableShift", static_cast<uint32_t>(std::countr_zero(layout.tableSize[0])));
    constants.set("buckets", layout.buckets());
    constants.set("hasPairs", layout.hasPairs);
    constants.set("mostInACell", layout.mostInACell);
    constants.set("capacity", layout.capacity);
    constants.set("mostHomes", std::min(layout.capacity, layout.atoms + (size_t{limits::largestId} +
                                                                         1 - state.nextId)));
    constants.set("firstNewHome", layout.atoms);
    constants.set("firstNewId", state.nextId);
    constants.set("firstStep", static_cast<uint32_t>(state.step));
    constants.set("slotColumn", layout.slotColumn);
    constants.set("angleColumn", layout.angleColumn);
    constants.set("spinColumn", layout.spinColumn);
    constants.set("emissionColumn", layout.emissionColumn);
    constants.set("originColumn", layout.originColumn);
    constants.set("driveColumn", layout.driveColumn);
    constants.set("freedomColumn", layout.freedomColumn);
    constants.set("bounceColumn", layout.bounceColumn);
    constants.set("lawColumn", layout.lawColumn);
    constants.set("lawWords", layout.lawWords);
    constants.set("bathWords", layout.bathWords);
    constants.set("emitterWords", layout.emitterWords);
    constants.set("birthWords", layout.birthWords);
    constants.set("scriptRow", layout.scriptRow);
}

void SceneTables::addStep(const Setup& setup, const LawProgram& program) {
    const Box box(setup.box);
    const Vec2 gravity = setup.general.vector("gravity");
    // An atom that crosses its box many times in a step has blown up, which the box would hide.
    const bool hides = box.wraps() || box.hasHardWalls();
    constants.set("longestOffset", hides ? 25 * box.perimeter() : limits::magnitude);
    constants.set("boundary", std::array{static_cast<int32_t>(box.boundaryX),
                                         static_cast<int32_t>(box.boundaryY)});
    constants.set("bounce", box.bounce);
    const std::vector<double> margins = wallMargins(setup);
    constants.set("wallMarginTable", margins.empty() ? none : add(wordsOf(margins)));
    constants.set("wallStiffness", box.has(Boundary::Soft) ? softWallStiffness(setup) : 0);
    constants.set("gravity", gravity);
    constants.set("gravityWithHeight",
                  Vec2{box.x().periodic() ? 0 : gravity.x, box.y().periodic() ? 0 : gravity.y});
    constants.set("seed", setup.seed());
    constants.set("reachSquared", setup.reach() * setup.reach());
    constants.set("hasInertia", setup.law->hasInertia);
    constants.set("timeStep", setup.timeStep());
    constants.set("verlet", program.verlet);
    constants.set("kickTime", program.kickTime);
    constants.set("moveTime", program.moveTime);
    constants.set("perMoveTime", program.moveTime > 0 ? 1 / program.moveTime : 0);
    constants.set("friction", program.friction);
    constants.set("scratchWords", program.scratchWords);
}

void SceneTables::addFields(const Setup& setup, const Layout& layout) {
    constants.set("attractors", layout.attractors.size());
    constants.set("attractorTable", add({}));
    for (const size_t index : layout.attractors) {
        const Settings& one = setup.attractors[index];
        const bool spring = one.text("pull") == "spring";
        add(wordsOf(std::array{
            one.number(spring ? "stiffness" : "strength"), spring ? 0 : one.number("near"),
            std::max(one.number("near"), one.number("far")), one.number("absorb")}));
        add(std::array{one.isSet("atom") ? static_cast<uint32_t>(one.count("atom")) : none});
    }
    const auto addRegion = [&](const Zone& zone) {
        add(std::bit_cast<std::array<uint32_t, 4>>(layout.lattice.wrappedPlaceOf(zone.centre)));
        add(wordsOf(std::array{zone.half.x, zone.half.y, zone.rectangle ? -1 : zone.innerRadius}));
    };
    size_t zones = 0;
    constants.set("dragZoneTable", add({}));
    for (const Settings& one : setup.dragZones) {
        if (one.flag("enabled") && setup.law->hasInertia) {
            addRegion(Zone(one));
            add(std::array{wordOf(one.number("drag"))});
            ++zones;
        }
    }
    constants.set("dragZones", zones);
    size_t electric = 0;
    constants.set("electricFieldTable", add({}));
    for (const Settings& one : setup.electricFields) {
        if (one.flag("enabled") && hasElectricCharges(setup)) {
            addRegion(Zone(one));
            add(wordsOf(one.numbers("field")));
            ++electric;
        }
    }
    constants.set("electricFields", electric);
    constants.set("fieldChargeTable",
                  electric > 0 ? add(wordsOf(setup.perSpecies("charge"))) : none);
    const std::vector<double> drags = viscousDrags(setup);
    constants.set("viscousDragTable", drags.empty() ? none : add(wordsOf(drags)));
    const double turbulence = setup.general.number("turbulence");
    constants.set("turbulence", turbulence);
    const bool propelled = isSelfPropelled(setup);
    constants.set("propulsionTable",
                  propelled ? add(wordsOf(setup.perSpecies("propulsion"))) : none);
    constants.set("turningTable", propelled ? add(wordsOf(turnsPerStep(setup))) : none);
    hasIngredientForces = !layout.attractors.empty() || zones + electric > 0 || !drags.empty() ||
                          turbulence > 0 || propelled;
}

void SceneTables::addEmitters(const Setup& setup, const Layout& layout) {
    Words table(emitterTableSize * setup.emitters.size());
    Words owners;
    for (const Source& source : layout.sources) {
        const Settings& emitter = setup.emitters[source.emitter];
        const size_t most = emitter.count("max_count");
        const auto rate = creditWords(source.rate);
        const std::array<size_t, emitterTableSize> entry{
            rate[0],
            rate[1],
            most > 0 ? std::min(most, limits::atoms) : limits::atoms,
            owners.size(),
            source.candidates,
            emitter.count("species"),
            std::min<size_t>(emitter.count("lifetime"), 2 * mostStepsOfAnUpload),
            emitter.isSet("speed") ? 0U : 1U};
        std::ranges::copy(entry, &table[emitterTableSize * source.emitter]);
        owners.insert(owners.end(), source.candidates, static_cast<uint32_t>(source.emitter));
    }
    constants.set("emitters", setup.emitters.size());
    constants.set("emitterTable", add(table));
    constants.set("candidates", layout.candidates);
    constants.set("candidateTable", add(owners));
    constants.set("solid", setup.law->solid);
}

void SceneTables::addLinks(const Setup& setup, const LinkTables& links) {
    const bool rigid = links.rattles;
    constants.set("links", links.records.size());
    constants.set("springTable", addLists(links.springStarts, links.springEnds));
    constants.set("exclusionTable", addLists(links.exclusionStarts, links.exclusions));
    hasIngredientForces = hasIngredientForces || !links.springEnds.empty();
    constants.set("angleTable", add(links.angles.records));
    constants.set("cornerTable",
                  addLists(links.angles.corners.starts, links.angles.corners.entries));
    hasIngredientForces = hasIngredientForces || !links.angles.records.empty();

    constants.set("hasRods", links.rods.rodCount() > 0);
    constants.set("rigidRods", rigid);
    constants.set("rodTolerance", rigid ? rigidRodTolerance : 0);
    constants.set("rodPasses",
                  setup.general.count("rod_passes") * (rigid ? Rattle::passesPerRodPass : 1));
    constants.set("joints", links.rods.joints.size());
    constants.set("jointTable", add(links.rods.joints));
    constants.set("rods", links.rods.rodCount());
    constants.set("rodTable", add(links.rods.rods));
    constants.set("batchTable", add(links.rods.batches));
    constants.set("teams", links.rods.teamCount());
    constants.set("teamTable", add(links.rods.teams));
}

std::array<uint32_t, 4> thermostatEntry(const Setup& setup, const Settings& settings,
                                        uint32_t number) {
    const Thermostat thermostat(setup, settings, number);
    return {static_cast<uint32_t>(thermostat.method()), wordOf(1 - thermostat.kept()),
            wordOf(thermostat.gain()), thermostat.seed()};
}

std::array<uint32_t, 2> creditWords(double credit) {
    const auto units = static_cast<uint64_t>(std::ceil(std::clamp(credit, 0.0, 0x1p20) * 0x1p32));
    return {static_cast<uint32_t>(units >> 32U), static_cast<uint32_t>(units)};
}

} // namespace atomarium::gpu
