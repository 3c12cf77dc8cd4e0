#include "engine/scene/common_parameters.h"
#include "engine/scene/look.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/primordial.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/steering_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// A fixed turn, and one more for each partner toward the side that has more of them.
struct PrimordialRule {
    double alpha;
    double beta;

    explicit PrimordialRule(const Setup& setup)
        : alpha(setup.rules.number("alpha")), beta(setup.rules.number("beta")) {}

    /// The sums are L + R and L − R.
    template <class Number>
    [[nodiscard]] std::array<Number, 2> termsOf(const Sighting<Number>& partner) const {
        return {Number(1.0F), choose(partner.side > 0.0F, Number(1.0F), Number(-1.0F))};
    }

    template <class Atom, class Vector>
    [[nodiscard]] auto turn(const Atom& /*atom*/, Vector sums) const {
        return alpha + sums.x * choose(sums.y > 0.0, beta, choose(sums.y < 0.0, -beta, 0.0));
    }
};

std::unique_ptr<Dynamics> makePrimordial(const Setup& setup) {
    return std::make_unique<SteeringDynamics<PrimordialRule>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makePrimordial);

const Law& primordialLaw() {
    constexpr Range anyTurn{-fullTurn, fullTurn};
    static const Law law{
        .name = "primordial",
        .label = Text::tr("Primordial particles"),
        .summary = Text::tr("By Schmickl, Stefanec and Crailsheim. Particles only turn toward the "
                            "more crowded side, and yet make cells that grow and divide."),
        .parameters = {asGene(numberParameter(
                                  "alpha", Text::tr("Turn α"), fullTurn / 2, anyTurn, {-3.15, 3.15},
                                  Text::tr("How far a particle turns to the left in every step."),
                                  Dimension::Angle),
                              {-3.15, 3.15}),
                       asGene(numberParameter(
                                  "beta", Text::tr("Turn β"), fullTurn * 17 / 360, anyTurn, {-1, 1},
                                  Text::tr("How far it turns for each neighbour, toward the side "
                                           "that has more of them."),
                                  Dimension::Angle),
                              {-0.6, 0.6}),
                       steeringRadiusParameter(5), steeringSpeedParameter(0.67)},
        .speciesParameters =
            speciesTable(1, drawnRadiusParameter([](const Settings&) { return 0.6; })),
        .dividesByMass = false,
        .additive = false,
        .hasInertia = false,
        .usualCount = 3000,
        .pace = 120,
        .look = livingLook(
            {{"color_by", "crowding"}, {"headings", false}, {"size", 1.4}, {"edge_to_edge", true}}),
        .sight = [](const Setup& setup, size_t) { return setup.rules.number("radius"); },
        .makeDynamics =
            [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makePrimordial)(setup); },
        .makeProgram = recordSteering<HWY_NAMESPACE::PrimordialRule>,
        .restDistance = [](const Setup& setup, size_t,
                           size_t) { return 0.5 * setup.rules.number("radius"); },
        .prepareNewScene = [](Setup& setup) { setup.setBox("periodic", {240, 140}); },
        .clusterDistance = [](const Setup& setup) { return 0.4 * setup.rules.number("radius"); },
        .steering = Steering{.always = "alpha", .perPartner = "beta"},
    };
    return law;
}

} // namespace atomarium
#endif
