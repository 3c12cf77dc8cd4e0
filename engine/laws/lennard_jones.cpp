#include "engine/scene/common_parameters.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/cutoffs.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/headings.h"
#include "engine/scene/viscous_drag.h"
#include "engine/support/maths.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/lennard_jones.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// 4ε((σ/d)¹² − (σ/d)⁶), shifted to 0 at the pair's cutoff.
struct LennardJonesForce {
    static constexpr Integrator integrator = Integrator::VelocityVerlet;

    PairTable sigmaSquared;
    /// 24ε/σ² and −48ε/σ².
    PairTable attraction;
    PairTable repulsion;
    PairTable perCutoffSquared;

    explicit LennardJonesForce(const Setup& setup)
        : sigmaSquared(mixed(setup, [](double sigma, double) { return sigma * sigma; })),
          attraction(mixed(
              setup, [](double sigma, double epsilon) { return 24 * epsilon / (sigma * sigma); })),
          repulsion(mixed(
              setup, [](double sigma, double epsilon) { return -48 * epsilon / (sigma * sigma); })),
          perCutoffSquared(setup.species.size(), [&](size_t a, size_t b) {
              return 1 / static_cast<float>(maths::pow(pairCutoff(setup, a, b), 2));
          }) {}

    template <class Pairs>
    [[nodiscard]] auto pullOverDistance(const Pairs& pairs) const {
        const auto second = pairs[sigmaSquared] / pairs.distanceSquared;
        const auto fourth = second * second;
        return fourth * fourth * mulAdd(fourth * second, pairs[repulsion], pairs[attraction]);
    }

    template <class Pairs>
    [[nodiscard]] auto energy(const Pairs& pairs) const {
        const auto sixth = cubed(pairs[sigmaSquared] / pairs.distanceSquared);
        const auto atCutoff = cubed(pairs[sigmaSquared] * pairs[perCutoffSquared]);
        return pairs[attraction] * pairs[sigmaSquared] * (1.0F / 6) *
               (sixth * (sixth - 1.0F) - atCutoff * (atCutoff - 1.0F));
    }

private:
    template <class Number>
    static Number cubed(Number value) {
        return value * value * value;
    }

    /// σ and ε come from the law's matrices where given, and else from the two species' own.
    static PairTable mixed(const Setup& setup, double (*entry)(double sigma, double epsilon)) {
        const std::vector<double> sigmas = setup.perSpecies("sigma");
        const std::vector<double> epsilons = setup.perSpecies("epsilon");
        const Matrix& sigma = setup.rules.matrix("sigma");
        const Matrix& epsilon = setup.rules.matrix("epsilon");
        return {sigmas.size(), [&](size_t a, size_t b) {
                    return entry(sigma.at(a, b).value_or((sigmas[a] + sigmas[b]) / 2),
                                 epsilon.at(a, b).value_or(std::sqrt(epsilons[a] * epsilons[b])));
                }};
    }
};

std::unique_ptr<Dynamics> makeLennardJones(const Setup& setup) {
    return std::make_unique<PairDynamics<LennardJonesForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeLennardJones);

namespace {

TypedRules lennardJonesAsFormula(const Setup& setup) {
    const auto mixed = [&](const char* key, double (*mean)(double, double)) {
        const std::vector<double> own = setup.perSpecies(key);
        Matrix matrix = setup.filledMatrix(key);
        for (size_t a = 0; a < own.size(); ++a) {
            for (size_t b = 0; b < own.size(); ++b) {
                matrix.set(a, b, matrix.at(a, b).value_or(a == b ? own[a] : mean(own[a], own[b])));
            }
        }
        const double first = *matrix.at(0, 0);
        return TypedParameter{matrix == uniformMatrix(own.size(), first) ? Value(first) : matrix};
    };
    return {
        .text = "4*epsilon*(q^12 - q^6); q = sigma/r",
        .parameters = {
            {"sigma", mixed("sigma", [](double a, double b) { return (a + b) / 2; })},
            {"epsilon", mixed("epsilon", [](double a, double b) { return std::sqrt(a * b); })}}};
}

} // namespace

const Law& lennardJonesLaw() {
    static const Law law{
        .name = "lennard-jones",
        .label = Text::tr("Lennard-Jones"),
        .summary = Text::tr("The classic model of argon and other simple matter: gases, liquids, "
                            "crystals and mixtures."),
        .parameters =
            {timeStepParameter(0.005),
             {.key = "cutoff",
              .label = Text::tr("Cutoff"),
              .help = Text::tr("Atoms further apart ignore each other."),
              .dimension = Dimension::Length,
              .initial = 2.5,
              .valid = positive,
              .slider = {1, 5}},
             {.key = "sigma",
              .label = Text::tr("Pair σ"),
              .help = Text::tr("σ for each pair of species. An empty cell takes their mean."),
              .dimension = Dimension::Length,
              .kind = Kind::Matrix,
              .valid = positive,
              .symmetric = true,
              .emptyCellInScene =
                  [](const Setup& setup, size_t a, size_t b) {
                      return (setup.species[a].number("sigma") + setup.species[b].number("sigma")) /
                             2;
                  }},
             {.key = "epsilon",
              .label = Text::tr("Pair ε"),
              .help =
                  Text::tr("ε for each pair of species. An empty cell takes their geometric mean."),
              .dimension = Dimension::Energy,
              .kind = Kind::Matrix,
              .valid = notNegative,
              .symmetric = true,
              .emptyCellInScene =
                  [](const Setup& setup, size_t a, size_t b) {
                      return std::sqrt(setup.species[a].number("epsilon") *
                                       setup.species[b].number("epsilon"));
                  }},
             cutoffsParameter()},
        .speciesParameters = speciesTable(
            1, drawnRadiusParameter([](const Settings& own) { return own.number("sigma") / 2; }),
            {{.key = "sigma",
              .label = Text::tr("Size σ"),
              .help = Text::tr("The distance at which two such atoms have no energy."),
              .dimension = Dimension::Length,
              .initial = 1.0,
              .valid = positive,
              .slider = {0.5, 2}},
             {.key = "epsilon",
              .label = Text::tr("Depth ε"),
              .help = Text::tr("The energy that it takes to part two such atoms."),
              .dimension = Dimension::Energy,
              .initial = 1.0,
              .valid = notNegative,
              .slider = {0, 4}},
             electricChargeParameter(),
             propulsionParameter(),
             turningParameter(),
             viscousDragParameter()}),
        .solid = true,
        .molecular = true,
        .exactWalls = true,
        .pace = 600,
        .sight = longestCutoff,
        .makeDynamics =
            [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeLennardJones)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::LennardJonesForce>,
        .restDistance =
            [](const Setup& setup, size_t a, size_t b) {
                const double mean =
                    (setup.species[a].number("sigma") + setup.species[b].number("sigma")) / 2;
                return maths::pow(2, 1.0 / 6) * setup.rules.matrix("sigma").at(a, b).value_or(mean);
            },
        .conservesEnergy = [](const Setup&) { return true; },
        .prepareNewScene = [](Setup& setup) { setup.setBox("reflect", {40, 25}); },
        .asFormula = lennardJonesAsFormula,
    };
    return law;
}

} // namespace atomarium
#endif
