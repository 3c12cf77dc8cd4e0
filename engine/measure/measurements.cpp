#include "engine/measure/measurements.h"

#include "engine/ingredients/links.h"
#include "engine/measure/molecules.h"
#include "engine/support/errors.h"
#include "engine/support/orderless_sum.h"

namespace atomarium {
namespace {

double countBonds(Simulation& simulation) {
    return simulation.setup().law->hasBonds ? static_cast<double>(simulation.bonds().size())
                                            : undefined;
}

template <size_t Molecules::* Figure>
double moleculeFigure(Simulation& simulation) {
    return static_cast<double>(clustersOf(simulation.setup(), simulation.state()).*Figure);
}

double springEnergy(Simulation& simulation) {
    const State& state = simulation.state();
    return Links(simulation.setup(), state, 1).springEnergy(Atoms(simulation.setup(), state));
}

double meanSpeed(Simulation& simulation) {
    const State& state = simulation.state();
    return orderlessSum(1, state.size(), [&](size_t i) { return length(state.velocity(i)); }) /
           static_cast<double>(state.size());
}

struct NamedMeasurement {
    std::string_view key;
    double (*take)(Simulation&);
};

constexpr std::array measurements{
    NamedMeasurement{"bonds", countBonds},
    NamedMeasurement{"molecules", moleculeFigure<&Molecules::count>},
    NamedMeasurement{"largest_molecule", moleculeFigure<&Molecules::largest>},
    NamedMeasurement{"speed", meanSpeed},
    NamedMeasurement{"spring_energy", springEnergy},
    NamedMeasurement{"links",
                     [](Simulation& simulation) {
                         return static_cast<double>(simulation.state().links.size());
                     }},
};

} // namespace

std::vector<std::string> measurementKeys() {
    std::vector<std::string> keys(measurements.size());
    std::ranges::transform(measurements, keys.begin(), &NamedMeasurement::key);
    return keys;
}

Measurement measurementNamed(std::string_view key, const Setup& setup) {
    std::vector<std::string> known = measurementKeys();
    for (size_t group = 0; group < setup.groups.size(); ++group) {
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (known.emplace_back(fmt::format("groups.{}.force_{}", group,
                                               axis == &Vec2::x ? 'x' : 'y')) == key) {
                return [group, axis](Simulation& simulation) {
                    return simulation.groupForces()[group].*axis;
                };
            }
        }
    }
    const auto* const found = std::ranges::find(measurements, key, &NamedMeasurement::key);
    if (found == measurements.end()) {
        throw InputError(Text::tr("Unknown measurement \"{0}\". There are {1}."), excerpt(key),
                         joined(known));
    }
    return found->take;
}

} // namespace atomarium
