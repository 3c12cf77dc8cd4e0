#include "engine/scene/common_parameters.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/cutoffs.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/headings.h"
#include "engine/scene/viscous_drag.h"
#include "engine/support/maths.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/morse.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// depth·(e^(−2a(d − r0)) − 2e^(−a(d − r0))), shifted to 0 at the pair's cutoff.
struct MorseForce {
    static constexpr Integrator integrator = Integrator::VelocityVerlet;

    float depth;
    float steepness;
    float rest;
    PairTable shift;

    explicit MorseForce(const Setup& setup)
        : depth(static_cast<float>(setup.rules.number("depth"))),
          steepness(static_cast<float>(setup.rules.number("steepness"))),
          rest(static_cast<float>(setup.rules.number("distance"))),
          shift(setup.species.size(), [&](size_t a, size_t b) {
              const float decay =
                  maths::exp(steepness * (rest - static_cast<float>(pairCutoff(setup, a, b))));
              return decay * (decay - 2);
          }) {}

    template <class Pairs>
    [[nodiscard]] auto pullOverDistance(const Pairs& pairs) const {
        const auto decay = exponential(steepness * (rest - pairs.distance()));
        return 2 * depth * steepness * decay * (1.0F - decay) / pairs.distance();
    }

    template <class Pairs>
    [[nodiscard]] auto energy(const Pairs& pairs) const {
        const auto decay = exponential(steepness * (rest - pairs.distance()));
        return depth * (decay * (decay - 2.0F) - pairs[shift]);
    }
};

std::unique_ptr<Dynamics> makeMorse(const Setup& setup) {
    return std::make_unique<PairDynamics<MorseForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeMorse);

const Law& morseLaw() {
    static const Law law{
        .name = "morse",
        .label = Text::tr("Morse"),
        .summary = Text::tr("Atoms with a well of any width. A narrow one makes brittle crystals, "
                            "and a wide one soft metals."),
        .parameters = {timeStepParameter(0.005),
                       numberParameter("cutoff", Text::tr("Cutoff"), 2.5, positive, {1, 5},
                                       Text::tr("Atoms further apart ignore each other."),
                                       Dimension::Length),
                       numberParameter("depth", Text::tr("Depth"), 1, notNegative, {0, 4},
                                       Text::tr("The energy that it takes to part two atoms."),
                                       Dimension::Energy),
                       numberParameter("steepness", Text::tr("Steepness"), 6, positive, {2, 14},
                                       Text::tr("The higher, the narrower the well."),
                                       Dimension::PerLength),
                       numberParameter("distance", Text::tr("Rest distance"), 1, positive, {0.5, 2},
                                       Text::tr("Where the well is deepest."), Dimension::Length),
                       cutoffsParameter()},
        .speciesParameters =
            speciesTable(1, drawnRadiusParameter([](const Settings&) { return 0.45; }),
                         {electricChargeParameter(), propulsionParameter(), turningParameter(),
                          viscousDragParameter()}),
        .solid = true,
        .molecular = true,
        .exactWalls = true,
        .pace = 600,
        .sight = longestCutoff,
        .makeDynamics = [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeMorse)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::MorseForce>,
        .restDistance = [](const Setup& setup, size_t,
                           size_t) { return setup.rules.number("distance"); },
        .conservesEnergy = [](const Setup&) { return true; },
        .prepareNewScene = [](Setup& setup) { setup.setBox("reflect", {40, 25}); },
        .asFormula =
            [](const Setup& setup) {
                return TypedRules{.text = "depth*(q^2 - 2*q);\nq = exp(-steepness*(r - distance))",
                                  .parameters =
                                      typedCopies(setup.rules, {"depth", "steepness", "distance"})};
            },
    };
    return law;
}

} // namespace atomarium
#endif
