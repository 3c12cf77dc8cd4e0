#include "engine/editing/validation.h"

#include "engine/measure/measurements.h"
#include "engine/scene/controls.h"
#include "engine/scene/limits.h"
#include "engine/scene/protocol.h"
#include "engine/support/errors.h"

namespace atomarium {
namespace {

void validateAtoms(const State& state, size_t speciesCount) {
    for (size_t i = 0; i < state.size(); ++i) {
        if (state.species[i] >= speciesCount) {
            throw InputError(
                Text::tr("atoms.species is {0} for atom {1}, but the last species is number {2}."),
                int{state.species[i]}, state.id[i], speciesCount - 1);
        }
    }
    if (const auto states = state.extras.find(stateColumn); states != state.extras.end()) {
        for (size_t i = 0; i < state.size(); ++i) {
            if (const double value = states->second[i];
                !Range{0, limits::largestState}.contains(value) || value != std::floor(value)) {
                throw InputError(Text::tr("atoms.state is {0} for atom {1}, but must be a whole "
                                          "number from 0 to {2}."),
                                 value, state.id[i], limits::largestState);
            }
        }
    }
    forEachColumn(state, [&]<class T>(const char* key, const Column<T>& column) {
        if constexpr (std::is_floating_point_v<T>) {
            for (size_t i = 0; i < column.size(); ++i) {
                if (!(std::abs(column[i]) <= limits::magnitude)) {
                    throw InputError(
                        Text::tr("atoms.{0} is {1} for atom {2}, but must lie within ±{3:g}."), key,
                        column[i], state.id[i], limits::magnitude);
                }
            }
        }
    });
}

} // namespace

void validate(const Scene& scene) {
    validate(scene.setup);
    validateProtocol(scene.setup);
    validateCharts(scene.setup);
    validateControls(scene.setup);
    validateAtoms(scene.state, scene.setup.species.size());
    if (scene.state.angles.size() > limits::angles) {
        throw InputError(Text::tr("{0} has {1} entries, but the limit is {2}."), "angles",
                         scene.state.angles.size(), limits::angles);
    }
    for (size_t i = 0; i < scene.setup.stamps.size(); ++i) {
        const Stamp& stamp = scene.setup.stamps[i];
        if (stamp.species.empty() || stamp.atoms.size() == 0) {
            throw InputError(Text::tr("stamps.{0} needs species and atoms."), i);
        }
        try {
            validateAtoms(stamp.atoms, stamp.species.size());
        } catch (const InputError& error) {
            throw InputError("stamps.{0}.{1}", i, error.what());
        }
    }
}

} // namespace atomarium
