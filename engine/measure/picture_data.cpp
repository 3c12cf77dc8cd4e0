#include "engine/measure/picture_data.h"

#include "engine/measure/defects.h"
#include "engine/measure/molecules.h"
#include "engine/measure/near_pairs.h"
#include "engine/measure/order.h"
#include "engine/measure/strain.h"
#include "engine/measure/stress.h"
#include "engine/scene/look.h"
#include "engine/scene/strain_step.h"

namespace atomarium {

PictureData pictureDataOf(Simulation& simulation) {
    constexpr size_t mostLines = 300'000;
    const Setup& setup = simulation.setup();
    const State& state = simulation.state();
    PictureData pictureData{simulation.bonds()};
    const double longest = setup.look.number("lines");
    forEachNearPair(setup, state, longest, [&](uint32_t first, uint32_t second, double distance) {
        if (pictureData.lines.size() < mostLines) {
            pictureData.lines.push_back(
                {first, second, static_cast<float>(1 - distance / longest)});
        }
    });
    if (const auto colouring = setup.look.choice<Colouring>("color_by");
        colouring == Colouring::Energy) {
        pictureData.energies = simulation.energies();
    } else if (colouring == Colouring::Molecule) {
        pictureData.leaders = clustersOf(setup, state).leader;
    } else if (colouring == Colouring::Order || colouring == Colouring::Orientation) {
        pictureData.order = sixfoldOrder(setup, state);
    } else if (colouring == Colouring::Stress) {
        pictureData.values = stressesOf(setup, state);
    } else if (colouring == Colouring::Strain) {
        const StrainOrigin* const origin = simulation.strainOrigin();
        pictureData.values =
            origin ? strainsOf(setup, state, *origin) : std::vector<float>(state.size());
        pictureData.strainSince = origin ? origin->step : strainStep(setup).value_or(0);
    } else if (colouring == Colouring::Neighbours) {
        pictureData.values = neighbourCounts(voronoiOf(setup, state));
    } else if (colouring == Colouring::Crowding) {
        pictureData.values = crowdingOf(setup, state);
    }
    return pictureData;
}

} // namespace atomarium
