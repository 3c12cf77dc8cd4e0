#include "engine/scene/common_parameters.h"
#include "engine/support/maths.h"
#include "engine/support/random.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/particle_lenia.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Each atom slides down its own energy: repulsion, less the growth at the field where it stands.
struct LeniaForce {
    enum Sum : uint8_t { CrowdX, CrowdY, SlopeX, SlopeY, Field, Overlap };
    static constexpr size_t sumCount = Overlap + 1;
    static constexpr Integrator integrator = Integrator::SymplecticEuler;
    /// There is no inertia: the force is the velocity.
    static constexpr double kickTime = 1;

    float ring;
    float perWidth;
    float weight;
    float ownField;
    float reachSquared;
    double liked;
    double tolerance;
    double repulsion;

    explicit LeniaForce(const Setup& setup)
        : ring(static_cast<float>(setup.rules.number("mu_k"))),
          perWidth(static_cast<float>(1 / setup.rules.number("sigma_k"))),
          weight(static_cast<float>(setup.rules.number("w_k"))),
          ownField(weight * maths::exp(-ring * perWidth * ring * perWidth)),
          reachSquared(static_cast<float>(setup.reach() * setup.reach())),
          liked(setup.rules.number("mu_g")), tolerance(setup.rules.number("sigma_g")),
          repulsion(setup.rules.number("c_rep")) {}

    template <class Pairs, class Sums>
    void addPartner(const Pairs& pairs, Sums& sums) const {
        const auto near = pairs.nearerThan(reachSquared);
        const auto distance = pairs.distance();
        const auto inverse = onlyWhere(near, 1.0F / distance);
        const auto off = (distance - ring) * perWidth;
        const auto kernel =
            onlyWhere(both(near, off < 4.0F), weight * exponential(max(0.0F - off * off, -80.0F)));
        const auto slope = -2 * perWidth * off * kernel * inverse;
        const auto overlap = onlyWhere(near, max(1.0F - distance, 0.0F));
        sums[CrowdX] = mulAdd(overlap * inverse, pairs.dx, sums[CrowdX]);
        sums[CrowdY] = mulAdd(overlap * inverse, pairs.dy, sums[CrowdY]);
        sums[SlopeX] = mulAdd(slope, pairs.dx, sums[SlopeX]);
        sums[SlopeY] = mulAdd(slope, pairs.dy, sums[SlopeY]);
        sums[Field] += kernel;
        sums[Overlap] = mulAdd(overlap, overlap, sums[Overlap]);
    }

    template <class Atom, class Sums>
    [[nodiscard]] auto force(const Atom& atom, const Sums& sums) const {
        const auto off = offLiked(sums[Field]);
        const auto growthSlope = -2.0 * off / tolerance * exponential(0.0 - off * off);
        return atom.vector(sums[CrowdX], sums[CrowdY]) * -repulsion -
               atom.vector(sums[SlopeX], sums[SlopeY]) * growthSlope;
    }

    template <class Atom, class Sums>
    [[nodiscard]] auto atomEnergy(const Atom& /*atom*/, const Sums& sums) const {
        const auto off = offLiked(sums[Field]);
        return repulsion / 2 * sums[Overlap] - exponential(0.0 - off * off);
    }

    template <class Atom, class Vector>
    [[nodiscard]] Vector beforeKick(const Atom& /*atom*/, Vector velocity) const {
        return velocity * 0.0;
    }

private:
    /// How many tolerances the field at an atom lies above the one that it likes.
    template <class Number>
    [[nodiscard]] auto offLiked(Number othersField) const {
        return (othersField + ownField - liked) / tolerance;
    }
};

std::unique_ptr<Dynamics> makeLenia(const Setup& setup) {
    return std::make_unique<PairDynamics<LeniaForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeLenia);

namespace {

Parameter shape(const char* key, std::string label, double initial, Range valid, Range genes,
                std::string help) {
    return asGene(numberParameter(key, std::move(label), initial, valid,
                                  {genes.low / 2, genes.high * 1.5}, std::move(help)),
                  genes);
}

double bell(double value, double middle, double width) {
    return maths::exp(-maths::pow((value - middle) / width, 2));
}

double kernelHeight(const Settings& rules, double distance) {
    return rules.number("w_k") * bell(distance, rules.number("mu_k"), rules.number("sigma_k"));
}

double growthHeight(const Settings& rules, double field) {
    return bell(field, rules.number("mu_g"), rules.number("sigma_g"));
}

} // namespace

const Law& particleLeniaLaw() {
    static const Law law{
        .name = "particle-lenia",
        .label = Text::tr("Particle Lenia"),
        .summary = Text::tr("By Mordvintsev, Niklasson and Randazzo. Particles seek the right "
                            "density of neighbours, and form layered creatures."),
        .parameters = {shape("mu_k", Text::tr("Kernel radius"), 4, notNegative, {1.5, 6},
                             Text::tr("The distance at which an atom adds most to the field.")),
                       shape("sigma_k", Text::tr("Kernel width"), 1, positive, {0.4, 2},
                             Text::tr("How wide that ring is.")),
                       shape("w_k", Text::tr("Kernel weight"), 0.022, notNegative, {0.005, 0.08},
                             Text::tr("How much an atom adds to the field on that ring.")),
                       shape("mu_g", Text::tr("Growth centre"), 0.6, notNegative, {0.1, 0.9},
                             Text::tr("The field that atoms like best.")),
                       shape("sigma_g", Text::tr("Growth width"), 0.15, positive, {0.05, 0.3},
                             Text::tr("How far from it they still feel drawn.")),
                       numberParameter("c_rep", Text::tr("Repulsion"), 1, notNegative, {0, 4},
                                       Text::tr("How hard atoms closer than 1 push each other.")),
                       timeStepParameter(0.1)},
        .speciesParameters =
            speciesTable(1, drawnRadiusParameter([](const Settings&) { return 0.25; })),
        .dividesByMass = false,
        .additive = false,
        .hasInertia = false,
        .travels = true,
        .usualCount = 200,
        .pace = 300,
        .look = livingLook({{"glow", 0.5}}),
        .sight =
            [](const Setup& setup, size_t) {
                return std::max(1.0,
                                setup.rules.number("mu_k") + 4 * setup.rules.number("sigma_k"));
            },
        .makeDynamics = [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeLenia)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::LeniaForce>,
        .restDistance = [](const Setup&, size_t, size_t) { return 0.6; },
        .prepareNewScene = [](Setup& setup) { setup.setBox("open", {70, 45}); },
        .clusterDistance =
            [](const Setup& setup) { return std::max(1.0, setup.rules.number("mu_k")); },
        .finishRoll =
            [](Setup& setup, RandomSequence&) {
                // This weight makes the kernel integrate to 1.
                const double ring = setup.rules.number("mu_k") * setup.rules.number("sigma_k");
                setup.rules.set(
                    "w_k", std::round(1e4 / (2 * maths::pow(std::numbers::pi, 1.5) * ring)) / 1e4);
            },
        .kernel = {kernelHeight, "mu_k", "sigma_k"},
        .growth = {growthHeight, "mu_g", "sigma_g"},
    };
    return law;
}

} // namespace atomarium
#endif
