#include "engine/gpu/layout.h"

#include "engine/gpu/devices.h"
#include "engine/physics/obstacles/solids.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/headings.h"
#include "engine/scene/limits.h"
#include "engine/scene/zone.h"

#include <algorithm>
#include <utility>

namespace atomarium::gpu {
namespace {

/// Covers the rounding of single-precision distances.
constexpr double cellMargin = 1.0001;

/// One thread tries each against all before it.
constexpr size_t mostSolidCandidates = 2000;

bool takesTurns(const LawProgram& program) {
    return std::ranges::any_of(program.passes, &LawProgram::Pass::inTurns);
}

double leastCellOf(const Setup& setup, const LawProgram& program) {
    if (hasVastReach(setup)) {
        throw DeviceError(Text::tr("The law reaches {0:.6g} far, which is thousands of times the "
                                   "atoms' spacing, and too far for the GPU's coordinates."),
                          setup.reach());
    }
    double least = std::max(setup.reach(), program.leastCell);
    if (setup.law->solid && !setup.emitters.empty()) {
        least = std::max(least, 2 * std::ranges::max(setup.perSpecies("radius")));
    }
    return least > 0 ? cellMargin * least : 1;
}

/// As many buckets as the atoms' cells, where memory allows. An open world may spread, so it gets
/// more. Only the speed depends on it.
std::array<uint32_t, 2> tableSizeFor(const Layout& layout, const Box& box, const Bounds& cloud) {
    const Vec2 span = cloud.empty() ? box.size() : box.boundsOr(cloud).size();
    const std::array cells{span.x / layout.lattice.cellSize().x,
                           span.y / layout.lattice.cellSize().y};
    std::array<uint64_t, 2> size{};
    for (size_t axis = 0; axis < 2; ++axis) {
        size[axis] =
            std::bit_ceil(static_cast<uint64_t>(std::clamp(cells[axis] + 0.5, 4.0, 0x1p24)));
    }
    const std::array open{box.x().open(), box.y().open()};
    const uint64_t most = std::max<uint64_t>(4 * bucketBlock, 2 * layout.capacity);
    while (size[0] * size[1] > most) {
        *std::ranges::max_element(size) /= 2;
    }
    const uint64_t least = std::max<uint64_t>(bucketBlock, box.closed() ? 0 : layout.capacity / 2);
    while (size[0] * size[1] < (layout.hasPairs ? least : most / 4)) {
        size[open[0] != open[1] ? open[1] : size[1] < size[0]] *= 2;
    }
    return {static_cast<uint32_t>(size[0]), static_cast<uint32_t>(size[1])};
}

void findItems(Layout& layout, const Setup& setup, const State& state) {
    for (size_t i = 0; i < setup.emitters.size(); ++i) {
        const Settings& emitter = setup.emitters[i];
        if (const double rate = emitter.number("rate"); emitter.flag("enabled") && rate > 0) {
            const size_t most = emitter.count("max_count");
            const auto candidates = static_cast<size_t>(std::ceil(rate));
            layout.sources.push_back({i, rate, most > 0 ? std::min(most, candidates) : candidates});
            layout.candidates += layout.sources.back().candidates;
        }
    }
    const auto expires = state.extras.find("expires");
    layout.hasTurnover =
        !layout.sources.empty() ||
        (expires != state.extras.end() &&
         std::ranges::any_of(expires->second, [](double step) { return step > 0; }));
    for (size_t i = 0; i < setup.attractors.size(); ++i) {
        if (setup.attractors[i].flag("enabled")) {
            layout.attractors.push_back(i);
            layout.hasTurnover = layout.hasTurnover || setup.attractors[i].number("absorb") > 0;
        }
    }
}

} // namespace

Layout::Layout(const Setup& setup, const State& state, const LawProgram& program, bool tracksTravel)
    : lattice(Box(setup.box), leastCellOf(setup, program), takesTurns(program)),
      hasPairs(setup.reach() > 0 || program.leastCell > 0 || setup.law->solid),
      mostInACell(program.mostInACell), atoms(state.size()),
      lawWords(program.memory->wordsPerAtom()),
      thermostats(1 + std::ranges::count_if(setup.groups, &NamedGroup::hasThermostat) +
                  std::ranges::count_if(setup.zones, governsAtoms)) {
    const Box box(setup.box);
    const Bounds cloud = state.bounds();
    if (!cloud.empty() && !(lattice.holds(cloud.low) && lattice.holds(cloud.high))) {
        throw strayAtomError(lattice);
    }
    findItems(*this, setup, state);
    const Solids obstacles(setup, state);
    solids = obstacles.all().size();
    // To the sum over every pair, all the atoms are one cell.
    if (coulombReachesAll(setup) && atoms > mostInACell) {
        throw DeviceError(Text::tr("{0} atoms are too many for each to feel every charge. Set "
                                   "coulomb.cutoff."),
                          atoms);
    }
    if (setup.law->solid && candidates > mostSolidCandidates) {
        throw DeviceError(
            Text::tr("The emitters add up to {0} atoms a step, and under this law the "
                     "GPU takes {1}."),
            candidates, mostSolidCandidates);
    }
    const size_t spare = sources.empty() ? 0 : std::max({size_t{4096}, atoms / 8, 4 * candidates});
    capacity = std::clamp<size_t>(atoms + spare, 1, limits::atoms);
    tableSize = tableSizeFor(*this, box, cloud);

    const auto column = [this](bool needed, size_t wordsPerAtom) {
        const size_t begin =
            std::exchange(ledgerWords, ledgerWords + (needed ? wordsPerAtom * capacity : 0));
        return needed ? static_cast<uint32_t>(begin) : none;
    };
    const bool hasLinks = !state.links.empty();
    column(true, 1);
    slotColumn = column(hasLinks || !state.angles.empty() || hasTurnover || takesTurns(program) ||
                            coulombReachesAll(setup),
                        1);
    angleColumn = column(hasAngles(setup), 1);
    spinColumn = column(setup.law->spins, 1);
    emissionColumn = column(hasTurnover, 3);
    originColumn = column(tracksTravel, 4);
    driveColumn = column(std::ranges::any_of(setup.groups, &NamedGroup::isDriven), 2);
    freedomColumn = column(hasLinks && setup.law->molecular, 1);
    lawColumn = column(true, lawWords);
    lastingWords = ledgerWords;
    bounceColumn = column(setup.law->exactWalls && (box.has(Boundary::Reflect) || solids > 0), 6);

    firstSolidSum = static_cast<size_t>(Sum::FirstBath) + 2 * thermostats;
    bathWords = (firstSolidSum + 2 * solids) * sumWords;
    emitterWords = bathWords + thermostats;
    birthWords = emitterWords + emitterMemorySize * setup.emitters.size();
    memoryWords = birthWords + 3;

    solidEntries = 2 + attractors.size() + 2 * candidates;
    scriptRow = solidEntries +
                2 * static_cast<size_t>(std::ranges::count_if(
                        obstacles.all(), [&](const Solid& one) { return obstacles.mayMove(one); }));
    mostTicks = std::clamp<size_t>((size_t{1} << 16U) / scriptRow, 1, 1024);
}

size_t Layout::mostBirths(size_t steps) const {
    size_t births = 0;
    for (const Source& source : sources) {
        const auto credited = static_cast<size_t>(source.rate * static_cast<double>(steps)) + 2;
        births += std::min(credited, source.candidates * steps);
    }
    return births;
}

} // namespace atomarium::gpu
