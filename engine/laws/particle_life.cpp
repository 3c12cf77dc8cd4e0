#include "engine/scene/common_parameters.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/genes.h"
#include "engine/support/maths.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/particle_life.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// A common push at short range, and beyond it a tent whose height the matrix gives.
struct LifeForce {
    static constexpr Integrator integrator = Integrator::SymplecticEuler;

    PairTable attraction;
    /// Only a scene in which pairs have ranges of their own pays for the table.
    bool byPair;
    PairTable perPairRadius;
    float perRadius;
    float beta;
    float strength;
    double retained;

    explicit LifeForce(const Setup& setup)
        : attraction(setup.filledMatrix("matrix")), byPair(setup.rules.isSet("radii")),
          perPairRadius(setup.species.size(),
                        [radii = setup.filledMatrix("radii")](size_t moved, size_t seen) {
                            return 1 / radii.at(moved, seen).value();
                        }),
          perRadius(static_cast<float>(1 / setup.rules.number("radius"))),
          beta(static_cast<float>(setup.rules.number("beta"))),
          strength(static_cast<float>(setup.rules.number("radius") * setup.rules.number("force"))),
          retained(maths::pow(setup.rules.number("retention"), 60 * setup.timeStep())) {}

    template <class Pairs>
    [[nodiscard]] auto pullOverDistance(const Pairs& pairs) const {
        if (byPair) {
            const auto q = pairs.distance() * pairs[perPairRadius];
            return onlyWhere(q < 1.0F, pullAt(pairs, q));
        }
        return pullAt(pairs, pairs.distance() * perRadius);
    }

    /// `q` is the distance as a share of the range.
    template <class Pairs, class Number>
    [[nodiscard]] Number pullAt(const Pairs& pairs, Number q) const {
        const auto offPeak = magnitude(q - (1 + beta) / 2);
        const auto tent = mulAdd(offPeak, -2 * strength / (1 - beta), strength);
        const auto push = mulAdd(q, strength / beta, -strength);
        return choose(q < beta, push, pairs[attraction] * tent) / pairs.distance();
    }

    template <class Atom, class Vector>
    [[nodiscard]] Vector beforeKick(const Atom& /*atom*/, Vector velocity) const {
        return velocity * retained;
    }
};

std::unique_ptr<Dynamics> makeParticleLife(const Setup& setup) {
    return std::make_unique<PairDynamics<LifeForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeParticleLife);

namespace {

/// Under velocity Verlet, friction acts between the two half kicks that follow one another, and so
/// on half of the force. The strength makes up for that.
TypedRules particleLifeAsFormula(const Setup& setup) {
    const double retained = maths::pow(setup.rules.number("retention"), 60 * setup.timeStep());
    const double strength =
        setup.rules.number("radius") * setup.rules.number("force") * 2 / (1 + retained);
    TypedRules rules{.isEnergy = false,
                     .text = "strength*select(q < beta, q/beta - 1, matrix*tent);\n"
                             "tent = 1 - abs(1 + beta - 2*q)/(1 - beta);\nq = r/range",
                     .parameters = typedCopies(setup.rules, {"beta"}),
                     .others = {{"cutoff", setup.reach()}, {"friction", 1 - retained}}};
    rules.parameters["matrix"] = {setup.filledMatrix("matrix"), Numbers{-1, 1}};
    // As under this law, a roll changes the matrix alone.
    rules.parameters["strength"].value = strength;
    rules.parameters["range"].value = setup.rules.number("radius");
    for (const char* name : {"strength", "range", "beta"}) {
        TypedParameter& held = rules.parameters[name];
        held.range = Numbers(2, std::get<double>(held.value));
    }
    if (setup.rules.isSet("radii")) {
        rules.text.replace(rules.text.find("matrix*tent"), 0, "(q < 1)*");
        rules.parameters["range"].value = setup.filledMatrix("radii");
    }
    return rules;
}

double particleLifeSight(const Setup& setup, size_t species) {
    const Matrix& radii = setup.rules.matrix("radii");
    const double usual = setup.rules.number("radius");
    double sight = radii.size() == 0 ? usual : 0;
    for (size_t seen = 0; seen < radii.size(); ++seen) {
        sight = std::max(sight, radii.at(species, seen).value_or(usual));
    }
    return sight;
}

} // namespace

const Law& particleLifeLaw() {
    static const Law law{
        .name = "particle-life",
        .label = Text::tr("Particle Life"),
        .summary = Text::tr("Tom Mohr's colours that like or dislike each other, not always in "
                            "return. One matrix makes cells, snakes and chases."),
        .parameters =
            {{.key = "matrix",
              .label = Text::tr("Attraction"),
              .help = Text::tr("How much the row's species is drawn to the column's. Negative "
                               "repels; an empty cell is 0."),
              .kind = Kind::Matrix,
              .valid = anySign,
              .slider = {-1, 1},
              .emptyCell = [](const Settings&, size_t, size_t) { return 0.0; },
              .genes = {-1, 1}},
             {.key = "radius",
              .label = Text::tr("Range"),
              .help = Text::tr("Particles further apart ignore each other."),
              .dimension = Dimension::Length,
              .initial = 0.02,
              .valid = positive,
              .slider = {0.005, 0.2},
              .logarithmic = true},
             {.key = "radii",
              .label = Text::tr("Range of each pair"),
              .help = Text::tr("How far the row's species sees the column's. An empty cell is the "
                               "common range."),
              .dimension = Dimension::Length,
              .kind = Kind::Matrix,
              .valid = positive,
              .slider = {0.005, 0.2},
              .emptyCell = [](const Settings& rules, size_t,
                              size_t) { return rules.number("radius"); }},
             numberParameter("beta", Text::tr("Core β"), 0.3, {0.001, 0.999}, {0.05, 0.8},
                             Text::tr("Within this share of the range, all particles repel.")),
             numberParameter("force", Text::tr("Force"), 1, notNegative, {0, 10},
                             Text::tr("Scales every force.")),
             numberParameter(
                 "retention", Text::tr("Retention"), 0.85, fraction, fraction,
                 Text::tr(
                     "The share of its velocity that a particle keeps in 1/60 of a time unit.")),
             timeStepParameter(0.02)},
        .speciesParameters = speciesTable(
            1, drawnRadiusParameter([](const Settings&) { return 0.002; }, {0.0002, 0.02}),
            {lockParameter()}),
        .dividesByMass = false,
        .usualCount = 5000,
        .look = livingLook({{"size", 1.5}, {"glow", 1.3}, {"edge_to_edge", true}}),
        .sight = particleLifeSight,
        .makeDynamics =
            [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeParticleLife)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::LifeForce>,
        .restDistance =
            [](const Setup& setup, size_t, size_t) {
                return setup.rules.number("beta") * setup.rules.number("radius");
            },
        .prepareNewScene =
            [](Setup& setup) {
                setup.setBox("periodic", {1.7, 1});
                setup.rules.set("radius", 0.07);
                startWithRolledRules(setup, 6, 1);
            },
        .asFormula = particleLifeAsFormula,
    };
    return law;
}

} // namespace atomarium
#endif
