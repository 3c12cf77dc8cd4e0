#include "engine/scene/temperature.h"

#include "engine/scene/exact_rods.h"
#include "engine/scene/sample.h"
#include "engine/scene/scene.h"
#include "engine/support/text.h"

#include <numeric>

namespace atomarium {
namespace {

using RodEnds = std::array<uint32_t, 2>;

/// Free atoms that rods join.
struct RodBody {
    double atoms = 0;
    double mass = 0;
    double rods = 0;
    std::optional<uint32_t> pin;
    bool hasMorePins = false;
    /// Whether one of its atoms has too many rods to give each its share.
    bool crowded = false;

    /// What it keeps however many rods it has: it can move and turn, or turn about its one pin.
    [[nodiscard]] double leastFreedoms() const {
        if (pin) {
            return hasMorePins ? 0 : 1;
        }
        return atoms > 1 ? 3 : 2;
    }
};

/// For each atom, one that stands for its body.
std::vector<uint32_t> rodBodiesOf(std::span<const double> mobilities,
                                  std::span<const RodEnds> rods) {
    std::vector<uint32_t> leaders(mobilities.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](uint32_t atom) {
        while (leaders[atom] != atom) {
            atom = leaders[atom] = leaders[leaders[atom]];
        }
        return atom;
    };
    for (const RodEnds& rod : rods) {
        if (mobilities[rod[0]] > 0 && mobilities[rod[1]] > 0) {
            const uint32_t leader = leaderOf(rod[0]);
            leaders[leaderOf(rod[1])] = leader;
        }
    }
    for (uint32_t atom = 0; atom < leaders.size(); ++atom) {
        leaders[atom] = leaderOf(atom);
    }
    return leaders;
}

} // namespace

const ParameterTable& thermostatParameters() {
    static const ParameterTable table{
        {.key = "kind",
         .label = Text::tr("Kind"),
         .help = Text::tr("Damping only cools. Rescaling steers the whole scene to a temperature. "
                          "Langevin jostles each atom, as a liquid around it would."),
         .kind = Kind::Choice,
         .initial = "none",
         .choices = {{"none", Text::tr("None")},
                     {"damping", Text::tr("Damping")},
                     {"rescale", Text::tr("Rescaling")},
                     {"langevin", Text::tr("Langevin")}}},
        {.key = "factor",
         .label = Text::tr("Factor"),
         .help = Text::tr("Every velocity is multiplied by this in each step."),
         .initial = 0.999,
         .valid = {0, 2},
         .slider = {0.98, 1},
         .relevantWhen = {"kind", {"damping"}}},
        {.key = "temperature",
         .label = Text::tr("Temperature"),
         .help = Text::tr("The temperature to reach: the mean kinetic energy of a free atom."),
         .dimension = Dimension::Temperature,
         .initial = 1.0,
         .valid = notNegative,
         .slider = {0, 3},
         .relevantWhen = {"kind", {"rescale", "langevin"}}},
        {.key = "time",
         .label = Text::tr("Coupling time"),
         .help = Text::tr("About how long it takes to reach the temperature."),
         .dimension = Dimension::Time,
         .initial = 1.0,
         .valid = {1e-9, 1e9},
         .slider = {0.01, 100},
         .logarithmic = true,
         .relevantWhen = {"kind", {"rescale", "langevin"}}},
    };
    return table;
}

std::vector<double> degreesOfFreedom(std::span<const double> mobilities,
                                     std::span<const RodEnds> rods) {
    std::vector<double> freedoms(mobilities.size());
    std::ranges::transform(mobilities, freedoms.begin(),
                           [](double one) { return one > 0 ? 2 : 0; });
    if (rods.empty()) {
        return freedoms;
    }
    const std::vector<uint32_t> leaders = rodBodiesOf(mobilities, rods);
    std::vector<RodBody> bodies(leaders.size());
    for (const RodEnds& rod : rods) {
        const auto [own, other] = mobilities[rod[0]] > 0 ? rod : RodEnds{rod[1], rod[0]};
        if (mobilities[own] == 0) {
            continue;
        }
        // The lighter end would have moved more along the rod, so it loses more.
        const double share = mobilities[own] / (mobilities[own] + mobilities[other]);
        freedoms[own] -= share;
        freedoms[other] -= 1 - share;
        RodBody& body = bodies[leaders[own]];
        ++body.rods;
        if (mobilities[other] == 0) {
            body.hasMorePins = body.hasMorePins || body.pin.value_or(other) != other;
            body.pin = other;
        }
    }
    for (size_t i = 0; i < leaders.size(); ++i) {
        RodBody& body = bodies[leaders[i]];
        ++body.atoms;
        body.mass += mobilities[i] > 0 ? 1 / mobilities[i] : 0;
        body.crowded = body.crowded || freedoms[i] < 0.25;
    }
    for (size_t i = 0; i < leaders.size(); ++i) {
        const RodBody& body = bodies[leaders[i]];
        const double left = 2 * body.atoms - body.rods;
        if (mobilities[i] > 0 && (body.crowded || left < body.leastFreedoms())) {
            freedoms[i] = std::max(left, body.leastFreedoms()) / (mobilities[i] * body.mass);
        }
    }
    return freedoms;
}

std::vector<double> degreesOfFreedom(const Setup& setup, const State& state) {
    const std::vector<double> masses = setup.perSpecies("mass");
    std::vector<double> mobilities(state.size());
    for (size_t i = 0; i < state.size(); ++i) {
        mobilities[i] = state.pinned[i] == 0 ? 1 / masses[state.species[i]] : 0;
    }
    std::vector<RodEnds> rods;
    const bool exact = hasExactRods(*setup.law, state.links);
    for (const Link& link : state.links) {
        if (exact && link.enabled && link.kind == LinkKind::Rod &&
            link.length == link.otherLength) {
            rods.push_back({static_cast<uint32_t>(state.indexOf(link.atoms[0]).value()),
                            static_cast<uint32_t>(state.indexOf(link.atoms[1]).value())});
        }
    }
    return degreesOfFreedom(mobilities, rods);
}

double temperatureFrom(double kinetic, double freedoms) {
    return freedoms > leastFreedoms ? 2 * kinetic / freedoms : undefined;
}

double temperatureOf(const Scene& scene, const AtomIds& atoms) {
    const State& state = scene.state;
    const std::vector<double> masses = scene.setup.perSpecies("mass");
    const bool hasRods = scene.setup.law->molecular && !state.links.empty();
    const std::vector<double> each =
        hasRods ? degreesOfFreedom(scene.setup, state) : std::vector<double>();
    double kinetic = 0;
    double freedoms = 0;
    for (const size_t i : state.indicesOf(atoms)) {
        if (state.pinned[i] == 0) {
            kinetic += masses[state.species[i]] * dot(state.velocity(i), state.velocity(i)) / 2;
            freedoms += hasRods ? each[i] : 2;
        }
    }
    return temperatureFrom(kinetic, freedoms);
}

} // namespace atomarium
