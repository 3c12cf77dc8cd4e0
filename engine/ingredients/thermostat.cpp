#include "engine/ingredients/thermostat.h"

#include "engine/measure/energy.h"
#include "engine/scene/sample.h"
#include "engine/simulation/normal_noise.h"
#include "engine/simulation/world.h"
#include "engine/support/random.h"
#include "engine/support/text.h"

#include <random>

namespace atomarium {
namespace {

/// v becomes `kept`·v plus a velocity drawn from Maxwell's distribution at `temperature`.
void mixInNoise(World& world, const Random& random, double kept, double temperature) {
    Atoms& atoms = world.atoms;
    std::vector<double> spread = atoms.speciesMass;
    for (double& entry : spread) {
        entry = std::sqrt(temperature / entry);
    }
    world.forEachBlock([&](Block block) {
        NormalNoise noise;
        drawNormalNoise(random, std::span(atoms.id).subspan(block.begin, block.size()), noise);
        for (size_t i = block.begin; i < block.end; ++i) {
            const Vec2 drawn{noise.x[i - block.begin], noise.y[i - block.begin]};
            if (!atoms.isPinned(i)) {
                atoms.setVelocity(i, atoms.velocity(i) * kept + drawn * spread[atoms.species[i]]);
            }
        }
    });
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
         .unit = Text::tr("energy"),
         .initial = 1.0,
         .valid = notNegative,
         .slider = {0, 3},
         .relevantWhen = {"kind", {"rescale", "langevin"}}},
        {.key = "time",
         .label = Text::tr("Coupling time"),
         .help = Text::tr("About how long it takes to reach the temperature."),
         .unit = Text::tr("time"),
         .initial = 1.0,
         .valid = {1e-9, 1e9},
         .slider = {0.01, 100},
         .logarithmic = true,
         .relevantWhen = {"kind", {"rescale", "langevin"}}},
    };
    return table;
}

Thermostat::Thermostat(const Setup& setup)
    : method_(setup.thermostat.choice<Method>("kind")), factor_(setup.thermostat.number("factor")),
      temperature_(setup.thermostat.number("temperature")),
      memory_(std::exp(-setup.timeStep() / setup.thermostat.number("time"))), seed_(setup.seed()) {}

void Thermostat::apply(World& world, int64_t step) const {
    switch (method_) {
    case Method::None:
        break;
    case Method::Damping:
        world.scaleVelocities(factor_);
        break;
    case Method::Rescale:
        rescale(world, step);
        break;
    case Method::Langevin:
        jostle(world, step);
        break;
    }
}

double Thermostat::target() const {
    return method_ == Method::Rescale || method_ == Method::Langevin ? temperature_ : undefined;
}

// Bussi, Donadio and Parrinello's stochastic velocity rescaling.
void Thermostat::rescale(World& world, int64_t step) const {
    const auto freeAtoms = static_cast<double>(world.atoms.freeCount);
    if (freeAtoms == 0) {
        return;
    }
    const double kinetic = translationalEnergy(world);
    const double gainPerAtom = (1 - memory_) * temperature_;
    // Atoms at rest move only by rounding errors. Scaled up, those would carry the whole scene off.
    if (kinetic <= 0.01 * gainPerAtom * freeAtoms) {
        mixInNoise(world, Random(seed_, Stream::FreshVelocity, step), 1, gainPerAtom);
        return;
    }
    RandomSequence draws(Random(seed_, Stream::Rescale, step));
    const double first = draws.normal().x;
    const double others = std::chi_squared_distribution(2 * freeAtoms - 1)(draws);
    const double noise = gainPerAtom / 2;
    const double along = std::sqrt(memory_ * kinetic) + first * std::sqrt(noise);
    world.scaleVelocities(std::sqrt((along * along + noise * others) / kinetic));
}

// The exact solution of friction and noise over one step, so any coupling time is stable.
void Thermostat::jostle(World& world, int64_t step) const {
    mixInNoise(world, Random(seed_, Stream::Langevin, step), memory_,
               (1 - memory_ * memory_) * temperature_);
}

} // namespace atomarium
