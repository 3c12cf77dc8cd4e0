#include "engine/scene/common_parameters.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/movers.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// A push of repulsion / clamp(d, 5, 25)², and a limit on speed.
struct MoverForce {
    static constexpr Integrator integrator = Integrator::SymplecticEuler;

    float repulsion;
    double maxSpeed;

    explicit MoverForce(const Setup& setup)
        : repulsion(static_cast<float>(setup.rules.number("repulsion"))),
          maxSpeed(setup.rules.number("max_speed")) {}

    template <class Pairs>
    [[nodiscard]] auto pullOverDistance(const Pairs& pairs) const {
        return -repulsion / (min(max(pairs.distanceSquared, 25.0F), 625.0F) * pairs.distance());
    }

    template <class Atom, class Vector>
    [[nodiscard]] Vector afterKick(const Atom& /*atom*/, Vector velocity) const {
        return atMost(velocity, maxSpeed);
    }
};

std::unique_ptr<Dynamics> makeMovers(const Setup& setup) {
    return std::make_unique<PairDynamics<MoverForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeMovers);

const Law& moversLaw() {
    static const Law law{
        .name = "movers",
        .label = Text::tr("Movers"),
        .summary = Text::tr("Particles with a top speed that shun each other gently. Made for "
                            "attractors, emitters and connecting lines."),
        .parameters = {numberParameter("range", Text::tr("Range"), 100, positive, {10, 300},
                                       Text::tr("Movers further apart ignore each other."),
                                       Dimension::Length),
                       numberParameter(
                           "repulsion", Text::tr("Repulsion"), 1, anySign, {-20, 20},
                           Text::tr(
                               "How hard movers push each other away. A negative value attracts.")),
                       numberParameter("max_speed", Text::tr("Max speed"), 5, notNegative, {0, 20},
                                       Text::tr("Speeds are cut to this."),
                                       Text::tr("length/step"))},
        .speciesParameters =
            speciesTable(1, drawnRadiusParameter([](const Settings&) { return 4.0; }, {1, 30})),
        .sight = [](const Setup& setup, size_t) { return setup.rules.number("range"); },
        .makeDynamics = [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeMovers)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::MoverForce>,
        .restDistance =
            [](const Setup& setup, size_t a, size_t b) {
                return 3 * (setup.species[a].number("radius") + setup.species[b].number("radius"));
            },
        .prepareNewScene = [](Setup& setup) { setup.setBox("reflect", {1000, 600}); },
    };
    return law;
}

} // namespace atomarium
#endif
