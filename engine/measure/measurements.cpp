#include "engine/measure/measurements.h"

#include "engine/measure/molecules.h"
#include "engine/support/errors.h"

namespace atomarium {
namespace {

double countBonds(Simulation& simulation) {
    return simulation.setup().law->hasBonds ? static_cast<double>(simulation.bonds().size())
                                            : undefined;
}

template <size_t Molecules::* Figure>
double moleculeFigure(Simulation& simulation) {
    if (!simulation.setup().law->hasBonds) {
        return undefined;
    }
    return static_cast<double>(Molecules(simulation.state().size(), simulation.bonds()).*Figure);
}

constexpr std::array measurements{
    Measurement{"bonds", countBonds},
    Measurement{"molecules", moleculeFigure<&Molecules::count>},
    Measurement{"largest_molecule", moleculeFigure<&Molecules::largest>},
};

} // namespace

std::vector<std::string> measurementKeys() {
    std::vector<std::string> keys(measurements.size());
    std::ranges::transform(measurements, keys.begin(), &Measurement::key);
    return keys;
}

const Measurement& measurementNamed(std::string_view key) {
    const auto* const found = std::ranges::find(measurements, key, &Measurement::key);
    if (found == measurements.end()) {
        throw InputError(Text::tr("Unknown measurement \"{0}\". There are {1}."), excerpt(key),
                         joined(measurementKeys()));
    }
    return *found;
}

} // namespace atomarium
