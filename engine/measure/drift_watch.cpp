#include "engine/measure/drift_watch.h"

#include "engine/scene/box.h"
#include "engine/scene/exact_rods.h"
#include "engine/scene/items.h"
#include "engine/scene/protocol.h"
#include "engine/support/text.h"

namespace atomarium {
namespace {

bool shouldConserve(const Setup& setup) {
    const Box box(setup.box);
    const bool wallsTakeEnergy =
        box.has(Boundary::Clamp) || (box.has(Boundary::Reflect) && box.bounce != 1);
    const Vec2 gravity = setup.general.vector("gravity");
    const bool fallsForever =
        (box.x().periodic() && gravity.x != 0) || (box.y().periodic() && gravity.y != 0);
    return setup.law->conservesEnergy && setup.law->conservesEnergy(setup) &&
           setup.thermostat.text("kind") == "none" && !wallsTakeEnergy && !fallsForever;
}

bool linksKeepEnergy(const Law& law, const State& state) {
    const bool exactRods = hasExactRods(law, state.links);
    return std::ranges::all_of(state.links, [&](const Link& link) {
        const bool plainSpring = link.damping == 0 && link.length == link.otherLength;
        return !link.enabled ||
               (link.breakStrain == 0 && (link.kind == LinkKind::Rod ? exactRods : plainSpring));
    });
}

} // namespace

DriftWatch::DriftWatch(const Setup& setup, const State& state, const Sample& start)
    : watching_(shouldConserve(setup) && !hasIngredients(setup, State()) &&
                linksKeepEnergy(*setup.law, state) && scheduleOf(setup).empty()),
      hasRods_(std::ranges::count(state.links, LinkKind::Rod, &Link::kind) > 0),
      timeStep_(amountText(setup.timeStep(), unitOf(setup, Dimension::Time))),
      energy_(unitOf(setup, Dimension::Energy)), start_(start) {}

std::optional<std::string> DriftWatch::check(const Sample& sample) {
    // The start may hold next to no energy, so the drift must be large beside the present too.
    constexpr double largeShare = 0.25;
    const double scale = std::max(start_.kinetic + std::abs(start_.potential), sample.kinetic);
    if (!watching_ || !(std::abs(sample.total - start_.total) > largeShare * scale)) {
        return std::nullopt;
    }
    watching_ = false;
    const std::string warning =
        fillIn(Text::tr("The total energy should stay at {0}, but is {1} at step {2}. The "
                        "time step of {3} is too long for this scene: try a smaller dt."),
               amountText(start_.total, energy_), amountText(sample.total, energy_), sample.step,
               timeStep_);
    return hasRods_ ? warning + " " + Text::tr("Long chains of rods may also need more rod_passes.")
                    : warning;
}

} // namespace atomarium
