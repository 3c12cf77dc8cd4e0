#include "engine/measure/scenery.h"

#include "engine/measure/molecules.h"
#include "engine/measure/near_pairs.h"
#include "engine/scene/look.h"

#include "engine/measure/order.h"

namespace atomarium {

Scenery sceneryOf(Simulation& simulation) {
    constexpr size_t mostLines = 300'000;
    const Setup& setup = simulation.setup();
    const State& state = simulation.state();
    Scenery scenery{simulation.bonds()};
    const double longest = setup.look.number("lines");
    forEachNearPair(setup, state, longest, [&](uint32_t first, uint32_t second, double distance) {
        if (scenery.lines.size() < mostLines) {
            scenery.lines.push_back({first, second, static_cast<float>(1 - distance / longest)});
        }
    });
    if (const auto colouring = setup.look.choice<Colouring>("color_by");
        colouring == Colouring::Energy) {
        scenery.energies = simulation.energies();
    } else if (colouring == Colouring::Molecule) {
        scenery.leaders = clustersOf(setup, state).leader;
    } else if (colouring == Colouring::Order || colouring == Colouring::Orientation) {
        scenery.order = sixfoldOrder(setup, state);
    }
    return scenery;
}

} // namespace atomarium
