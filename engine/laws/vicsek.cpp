#include "engine/scene/common_parameters.h"
#include "engine/scene/look.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/vicsek.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/steering_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// The mean heading of an atom and its partners, and a random turn from there.
struct VicsekRule {
    double noise;

    explicit VicsekRule(const Setup& setup) : noise(setup.rules.number("noise")) {}

    template <class Number>
    [[nodiscard]] std::array<Number, 2> termsOf(const Sighting<Number>& partner) const {
        return {partner.headingX, partner.headingY};
    }

    template <class Vector>
    [[nodiscard]] Vector aim(Vector heading, Vector sums) const {
        return heading + sums;
    }

    template <class Atom, class Vector>
    [[nodiscard]] auto turn(const Atom& atom, Vector /*sums*/) const {
        return noise * (atom.draw(0).x - 0.5);
    }
};

std::unique_ptr<Dynamics> makeVicsek(const Setup& setup) {
    return std::make_unique<SteeringDynamics<VicsekRule>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeVicsek);

const Law& vicsekLaw() {
    static const Law law{
        .name = "vicsek",
        .label = Text::tr("Vicsek's flock"),
        .summary = Text::tr("Each particle heads the way its neighbours do, give or take some "
                            "noise. With little noise, they all fly as one flock."),
        .parameters = {numberParameter("noise", Text::tr("Noise η"), 1, {0, 6.3}, {0, 6.3},
                                       Text::tr("In each step, a particle misses its neighbours' "
                                                "heading by up to half of this, either way."),
                                       Dimension::Angle),
                       steeringRadiusParameter(1), steeringSpeedParameter(0.03)},
        .speciesParameters =
            speciesTable(1, drawnRadiusParameter([](const Settings&) { return 0.08; })),
        .dividesByMass = false,
        .additive = false,
        .hasInertia = false,
        .usualCount = 2000,
        .look = livingLook({{"color_by", "direction"}, {"size", 1.2}, {"edge_to_edge", true}}),
        .sight = [](const Setup& setup, size_t) { return setup.rules.number("radius"); },
        .makeDynamics = [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeVicsek)(setup); },
        .makeProgram = recordSteering<HWY_NAMESPACE::VicsekRule>,
        .restDistance = [](const Setup& setup, size_t,
                           size_t) { return 0.4 * setup.rules.number("radius"); },
        .prepareNewScene = [](Setup& setup) { setup.setBox("periodic", {42, 25}); },
        .clusterDistance = [](const Setup& setup) { return setup.rules.number("radius"); },
        .steering = Steering{.noise = "noise"},
    };
    return law;
}

} // namespace atomarium
#endif
