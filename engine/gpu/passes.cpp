#include "engine/gpu/passes.h"

#include "engine/gpu/formula_code.h"
#include "engine/gpu/shader_compiler.h"
#include "engine/physics/rattle.h"
#include "engine/physics/thermostat.h"
#include "engine/scene/headings.h"
#include "engine/scene/sample.h"
#include "engine/scene/zone.h"

namespace atomarium::gpu {
namespace {

std::string textOf(std::initializer_list<std::string_view> files) {
    std::string text;
    for (const std::string_view file : files) {
        text += engineShader(file);
    }
    return text;
}

} // namespace

Passes::Passes(Kernels& kernels, const LawProgram& program, const Layout& layout,
               const LinkTables& links, const SceneTables& tables)
    : kernels_(kernels), program_(program), layout_(layout), links_(links), tables_(tables) {
    const std::string basics = "#version 450\n" + sharedNumbers() + tables.constants.declaration() +
                               textOf({"storage", "numbers", "places", "sort", "walls", "angles",
                                       "fields", "thermostats", "moves"});
    commonSource_ = basics + textOf({"rods", "population"});
    // These two choices are compiled in, since they decide on the innermost loop.
    lawSource_ = basics +
                 fmt::format("const bool sievesPairs = {};\nconst bool movesAfterSumming = {};\n",
                             tables.sievesPairs, !program.verlet && program.passes.empty()) +
                 textOf({"formula_inputs"}) + glslOf(program.formulas);
    for (const std::string& file : program.shaders) {
        lawSource_ += engineShader(file);
    }
    lawSource_ += engineShader("step");
}

Pass Passes::compiled(const std::string& source, const std::string& name,
                      const std::string& function, size_t threads, uint32_t flags) {
    const std::string main = fmt::format(
        "void main() {{ if (shouldRun()) {{ {}(threadNumber()); checkThatLoopsRan(); }} }}\n",
        function);
    return {name, kernels_.pipelineFor(source + main), threads, flags};
}

Pass Passes::common(const char* function, size_t threads, uint32_t flags) {
    return compiled(commonSource_, function, function, threads, flags);
}

Pass Passes::ofLaw(const char* function, uint32_t flags) {
    return compiled(lawSource_, function, function, layout_.capacity, flags);
}

Passes::List Passes::start() {
    List list;
    addResort(list, 0);
    return list;
}

Passes::List Passes::step(const Setup& setup) {
    List list;
    const auto addIngredients = [&] {
        if (tables_.hasIngredientForces) {
            list.push_back(common("sumIngredients", layout_.capacity));
        }
    };
    if (isSelfPropelled(setup)) {
        list.push_back(common("turnHeadings", layout_.capacity));
    }
    addIngredients();
    for (const LawProgram::Pass& pass : program_.passes) {
        addLawPass(list, pass);
    }
    for (auto movesLeft = static_cast<uint32_t>(program_.moves); movesLeft-- > 0;) {
        list.emplace_back(ofLaw("moveAtoms")).arguments[0] = movesLeft;
        if (layout_.solids > 0) {
            list.push_back(compiled(commonSource_ + textOf({"obstacles"}), "passObstacles",
                                    "passObstacles", layout_.capacity, stepping));
        }
        if (links_.rods.rodCount() > 0) {
            addRodLengths(list, setup.general.count("rod_passes"));
            list.emplace_back(common("endHeldMoves", layout_.capacity)).arguments[0] = movesLeft;
        }
        addSort(list, stepping);
    }
    if (program_.verlet) {
        addIngredients();
        list.push_back(ofLaw("forceAndKick"));
    } else if (layout_.bounceColumn != none) {
        list.push_back(ofLaw("weighBounces"));
        list.push_back(common("endBounces", layout_.capacity));
    }
    if (links_.hasBreakable) {
        list.push_back(common("breakLinks", links_.records.size()));
    }
    addThermostats(list, setup);
    if (layout_.hasTurnover) {
        addTurnover(list, setup);
    }
    return list;
}

Passes::List Passes::measure() {
    List list{ofLaw("measureAtoms", 0)};
    if (!links_.springEnds.empty()) {
        list.push_back(common("measureSprings", links_.records.size(), 0));
    }
    if (!links_.angles.records.empty()) {
        list.push_back(common("measureAngles", layout_.capacity, 0));
    }
    if (links_.rods.rodCount() > 0) {
        if (tables_.hasIngredientForces) {
            list.push_back(common("sumIngredients", layout_.capacity, 0));
        }
        list.push_back(links_.rods.wide
                           ? common("measureWideRods", links_.rods.rodCount(), 0)
                           : common("measureRods", links_.rods.teamCount() * groupSize, 0));
    }
    return list;
}

Passes::List Passes::listForces(bool withIngredients) {
    Pass pass = ofLaw("listForces", 0);
    pass.arguments[0] = withIngredients ? 1 : 0;
    return {pass};
}

Passes::List Passes::listBonds() {
    List list;
    addLawPass(list, {"listBonds"});
    return list;
}

void Passes::addSort(List& list, uint32_t flags) {
    list.push_back(common("layOutCells", layout_.buckets() / bucketBlock * groupSize, flags));
    list.push_back(common("dealAtoms", layout_.capacity, flags));
    list.push_back(common("orderAtoms", layout_.capacity, flags));
}

void Passes::addResort(List& list, uint32_t flags) {
    list.push_back(common("countAtoms", layout_.capacity, flags));
    addSort(list, flags);
    if (program_.verlet) {
        list.push_back(ofLaw("forceAndKick", flags));
    }
}

void Passes::addLawPass(List& list, const LawProgram::Pass& pass) {
    const std::string source =
        fmt::format("{}#define PASS {}\n{}", lawSource_, pass.name, engineShader("turns"));
    Pass one =
        pass.inTurns
            ? compiled(source, pass.name, "takeTurnsInTiles", layout_.buckets() / 16, stepping)
            : compiled(source, pass.name, "takeAllAtOnce", layout_.capacity, stepping);
    constexpr uint32_t colours = 4;
    for (uint32_t i = 0; i < pass.repeats * (pass.inTurns ? colours : 1); ++i) {
        one.arguments[0] = pass.inTurns ? i % colours : i;
        list.push_back(one);
    }
}

void Passes::addRodLengths(List& list, size_t passes) {
    const RodTeams& rods = links_.rods;
    if (!rods.wide) {
        list.push_back(common("holdRodLengths", rods.teamCount() * groupSize));
        return;
    }
    list.push_back(common("beginWideRods", std::max(rods.joints.size(), rods.rodCount())));
    Pass correction = common("correctWideRods", 0);
    for (size_t pass = 0; pass < passes; ++pass) {
        for (uint32_t batch = 0; batch + 1 < rods.batches.size(); ++batch) {
            correction.threads = rods.batches[batch + 1] - rods.batches[batch];
            correction.arguments[0] = batch;
            list.push_back(correction);
        }
    }
    list.push_back(common("endWideRods", rods.joints.size()));
}

void Passes::addThermostats(List& list, const Setup& setup) {
    const bool rattles = links_.rattles;
    const auto holdVelocities = [&] {
        constexpr uint32_t roundsPerDispatch = 3;
        const bool bounces = links_.rods.hasSlack || layout_.bounceColumn != none;
        const uint32_t rounds = 1 + (bounces ? Rattle::mostBouncesInAStep : 0);
        Pass pass = common("holdRodVelocities", links_.rods.teamCount() * groupSize);
        for (uint32_t first = 0; first < rounds; first += roundsPerDispatch) {
            pass.arguments = {first, std::min(rounds, first + roundsPerDispatch)};
            list.push_back(pass);
        }
    };
    if (rattles) {
        holdVelocities();
        list.push_back(common("dampAndJostleAtoms", layout_.capacity));
    }
    const auto rescales = [&](const Settings& settings) {
        return Thermostat(setup, settings).rescales();
    };
    if (rescales(setup.thermostat) ||
        std::ranges::any_of(setup.zones, rescales, thermostatOfZone) ||
        std::ranges::any_of(setup.groups, rescales, &NamedGroup::thermostat)) {
        list.push_back(common("weighBaths", layout_.capacity));
        list.push_back(common("rescaleBaths", layout_.thermostats));
        list.push_back(common("rescaleAtoms", layout_.capacity));
    }
    if (rattles &&
        (layout_.thermostats > 1 || isDefined(Thermostat(setup, setup.thermostat).target()))) {
        holdVelocities();
    }
}

void Passes::addTurnover(List& list, const Setup& setup) {
    list.push_back(common("reapAtoms", layout_.capacity));
    if (std::ranges::any_of(layout_.sources, [&](const Source& source) {
            return !setup.emitters[source.emitter].isSet("speed");
        })) {
        list.push_back(common("takeTemperature", layout_.capacity));
    }
    if (!layout_.sources.empty()) {
        if (setup.law->solid) {
            list.push_back(common("vetCandidates", layout_.candidates));
        }
        list.push_back(common("admitCandidates", 1));
        list.push_back(common("bearAtoms", layout_.candidates));
    }
    addResort(list, afterTurnover);
}

} // namespace atomarium::gpu
