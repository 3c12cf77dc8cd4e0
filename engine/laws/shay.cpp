#include "engine/scene/common_parameters.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/shay.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Shay's cubic: repels inside 0.3876, attracts out to 1.
struct ShayForce {
    static constexpr Integrator integrator = Integrator::SymplecticEuler;
    static constexpr bool seesVelocities = true;

    float rebound;

    explicit ShayForce(const Setup& setup)
        : rebound(static_cast<float>(setup.rules.number("rebound"))) {}

    template <class Pairs>
    [[nodiscard]] auto pullOverDistance(const Pairs& pairs) const {
        const auto depth = 1.0F - pairs.distance();
        const auto pull = depth * (60.0F - 160.0F * depth * depth) / pairs.distance();
        const auto approach = pairs.dx * pairs.leadX() + pairs.dy * pairs.leadY();
        return choose(pull * approach > 0.0F, rebound * pull, pull);
    }

    template <class Pairs>
    [[nodiscard]] auto energy(const Pairs& pairs) const {
        const auto depth = 1.0F - pairs.distance();
        return depth * depth * (40.0F * depth * depth - 30.0F);
    }
};

std::unique_ptr<Dynamics> makeShay(const Setup& setup) {
    return std::make_unique<PairDynamics<ShayForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeShay);

const Law& shayLaw() {
    static const Law law{
        .name = "shay",
        .label = Text::tr("Shay's molecule"),
        .summary = Text::tr("Greg Shay's soft atoms of 1988. A few dozen swarm, and cool into a "
                            "small crystal when their rebound is below 1."),
        .parameters = {timeStepParameter(0.01),
                       {.key = "cutoff",
                        .label = Text::tr("Cutoff"),
                        .help = Text::tr(
                            "Atoms further apart ignore each other. The force ends at 1 anyway."),
                        .dimension = Dimension::Length,
                        .initial = 1.0,
                        .valid = positive,
                        .slider = {0.1, 1}},
                       {.key = "rebound",
                        .label = Text::tr("Rebound"),
                        .help = Text::tr(
                            "Scales a pair's force while it speeds the pair up. Below 1 the "
                            "atoms cool; try 0.97."),
                        .initial = 1.0,
                        .valid = {0, 2},
                        .slider = {0.8, 1}}},
        .speciesParameters =
            speciesTable(1, drawnRadiusParameter([](const Settings&) { return 0.06; })),
        .exactWalls = true,
        .pace = 100,
        .sight = [](const Setup& setup,
                    size_t) { return std::min(setup.rules.number("cutoff"), 1.0); },
        .makeDynamics = [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeShay)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::ShayForce>,
        .restDistance = [](const Setup&, size_t, size_t) { return 1 - std::sqrt(60.0 / 160); },
        .conservesEnergy =
            [](const Setup& setup) {
                return setup.rules.number("rebound") == 1 && setup.rules.number("cutoff") >= 1;
            },
        .prepareNewScene = [](Setup& setup) { setup.setBox("open", {4, 3}); },
    };
    return law;
}

} // namespace atomarium
#endif
