#include "engine/scene/common_parameters.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/headings.h"
#include "engine/scene/viscous_drag.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/soft_discs.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// ½·stiffness·overlap².
struct SoftDiscForce {
    static constexpr Integrator integrator = Integrator::VelocityVerlet;

    PairTable contact;
    float stiffness;
    double friction;

    explicit SoftDiscForce(const Setup& setup)
        : contact(setup.species.size(),
                  [&](size_t a, size_t b) { return setup.restDistance(a, b); }),
          stiffness(static_cast<float>(setup.rules.number("stiffness"))),
          friction(setup.rules.number("friction")) {}

    template <class Pairs>
    [[nodiscard]] auto pullOverDistance(const Pairs& pairs) const {
        return stiffness * min(pairs.distance() - pairs[contact], 0.0F) / pairs.distance();
    }

    template <class Pairs>
    [[nodiscard]] auto energy(const Pairs& pairs) const {
        const auto overlap = max(pairs[contact] - pairs.distance(), 0.0F);
        return stiffness / 2 * overlap * overlap;
    }
};

std::unique_ptr<Dynamics> makeSoftDiscs(const Setup& setup) {
    return std::make_unique<PairDynamics<SoftDiscForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeSoftDiscs);

const Law& softDiscsLaw() {
    static const Law law{
        .name = "soft-discs",
        .label = Text::tr("Soft discs"),
        .summary = Text::tr("Discs that only push where they overlap: sand, fluids, and bodies of "
                            "rods and springs that collide."),
        .parameters = {timeStepParameter(0.005),
                       numberParameter("stiffness", Text::tr("Stiffness"), 100, notNegative,
                                       {0, 2000}, Text::tr("The push for each unit of overlap."),
                                       Dimension::Stiffness),
                       frictionParameter(0, {0, 0.01})},
        .speciesParameters = speciesTable(1, radiusParameter(0.5, {0.1, 3}),
                                          {electricChargeParameter(), propulsionParameter(),
                                           turningParameter(), viscousDragParameter()}),
        .molecular = true,
        .exactWalls = true,
        .pace = 600,
        .sight =
            [](const Setup& setup, size_t species) {
                return setup.species[species].number("radius") +
                       std::ranges::max(setup.perSpecies("radius"));
            },
        .makeDynamics =
            [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeSoftDiscs)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::SoftDiscForce>,
        .conservesEnergy = [](const Setup& setup) { return setup.rules.number("friction") == 0; },
        .prepareNewScene = [](Setup& setup) { setup.setBox("reflect", {60, 35}); },
        .asFormula =
            [](const Setup& setup) {
                return TypedRules{
                    .text = "stiffness/2*overlap^2;\noverlap = max(0, radius_i + radius_j - r)",
                    .parameters = typedCopies(setup.rules, {"stiffness"}),
                    .others = {{"cutoff", setup.reach()}}};
            },
    };
    return law;
}

} // namespace atomarium
#endif
