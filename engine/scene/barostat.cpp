#include "engine/scene/barostat.h"

#include "engine/scene/box.h"
#include "engine/scene/obstacles.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"

namespace atomarium {
namespace {

/// The most by which a wrong pressure changes the logarithm of the area in one act.
constexpr double mostRescaling = 0.02;

/// About the energy that it takes to squeeze an atom's share of a dense liquid. A time step is
/// chosen to suit the stiffness of the law, so it tells of it.
double squeezingEnergy(const Setup& setup, double spacing) {
    const double speed = 0.02 * spacing / setup.timeStep();
    return std::ranges::min(setup.perSpecies("mass")) * speed * speed;
}

double smallestSpacing(const Setup& setup) {
    double spacing = infinity;
    for (size_t i = 0; i < setup.species.size(); ++i) {
        spacing = std::min(spacing, setup.restDistance(i, i));
    }
    return spacing;
}

} // namespace

const ParameterTable& barostatParameters() {
    static const ParameterTable table{
        {.key = "pressure",
         .label = Text::tr("Pressure"),
         .help = Text::tr("A periodic box grows and shrinks to hold this pressure. Left unset, it "
                          "keeps its size."),
         .dimension = Dimension::Pressure,
         .valid = anySign,
         .slider = {0, 5}},
        {.key = "time",
         .label = Text::tr("Coupling time"),
         .help = Text::tr("About how long it takes to reach the pressure."),
         .dimension = Dimension::Time,
         .initial = 5.0,
         .valid = {1e-9, 1e9},
         .slider = {0.1, 100},
         .logarithmic = true}};
    return table;
}

void validateBarostat(const Setup& setup) {
    if (!hasBarostat(setup)) {
        return;
    }
    if (!setup.law->exactWalls) {
        throw InputError(Text::tr("The law {0} has no pressure that a barostat could hold. Leave "
                                  "barostat.pressure unset."),
                         setup.law->name);
    }
    if (!Box(setup.box).periodic() || hasObstacles(setup)) {
        throw InputError(
            Text::tr("A barostat needs a periodic box without obstacles. Leave barostat.pressure "
                     "unset, and hold the pressure with a piston."));
    }
}

int64_t barostatInterval(const Setup& setup) {
    // Each act costs several steps, since the neighbours must be found afresh.
    return static_cast<int64_t>(
        std::clamp(setup.barostat.number("time") / (50 * setup.timeStep()) + 0.5, 1.0, 20.0));
}

Vec2 rescaledBox(const Setup& setup, const Sample& present) {
    const Vec2 size = Box(setup.box).size();
    const double temperature = isDefined(present.target) ? present.target : present.temperature;
    if (!isDefined(present.pressure) || !isDefined(temperature)) {
        return size;
    }
    const double wanted = setup.barostat.number("pressure");
    const double area = size.x * size.y;
    const double spacing = smallestSpacing(setup);
    const double packing = 0.866 * spacing * spacing * present.atoms / area;
    // A guess at the bulk modulus, times the area. It sets the pace alone: the drift has a term for
    // how it changes with the area, so the fluctuations do not depend on it.
    const double crowding =
        present.atoms * squeezingEnergy(setup, spacing) * (packing * packing) * (packing * packing);
    const double stiffness = std::abs(wanted) * area + present.atoms * temperature + crowding;
    if (!(stiffness > 0)) {
        return size;
    }
    const double share = std::min(1.0, static_cast<double>(barostatInterval(setup)) *
                                           setup.timeStep() / setup.barostat.number("time"));
    const double spread = share * temperature / stiffness;
    const double drift = share * (present.pressure - wanted) * area / stiffness +
                         spread * (1 - (std::abs(wanted) * area - 4 * crowding) / stiffness);
    const Random random(setup.seed(), Stream::Barostat, static_cast<int64_t>(present.step));
    const double change = std::clamp(drift, -mostRescaling, mostRescaling) +
                          std::clamp(std::sqrt(2 * spread) * random.normal(0).x, -1.0, 1.0);
    // This is all but e^(change/2), and like that it is undone by the opposite change.
    const double factor = (4 + change) / (4 - change);
    const Range valid = setup.box.parameter("width").valid;
    return valid.contains(factor * size.x) && valid.contains(factor * size.y) ? size * factor
                                                                              : size;
}

void noteBox(State& state, const Setup& setup) {
    if (state.scaledBox) {
        state.scaledBox = Box(setup.box).size();
    }
}

Setup withBoxOf(Setup setup, const State& state) {
    if (const auto& size = state.scaledBox) {
        setup.box.set("width", size->x);
        setup.box.set("height", size->y);
    }
    return setup;
}

} // namespace atomarium
