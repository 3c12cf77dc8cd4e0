#include "engine/scene/common_parameters.h"
#include "engine/scene/genes.h"
#include "engine/support/random.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/swarm_chemistry.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Boids, each species with its own eight numbers.
struct SwarmForce {
    enum Sum : uint8_t { Seen, WayX, WayY, LeadX, LeadY, CrowdX, CrowdY };
    static constexpr size_t sumCount = CrowdY + 1;
    static constexpr Integrator integrator = Integrator::SymplecticEuler;
    static constexpr bool seesVelocities = true;

    PairTable sightSquared;
    SpeciesTable normalSpeed;
    SpeciesTable maxSpeed;
    SpeciesTable cohesion;
    SpeciesTable alignment;
    SpeciesTable separation;
    SpeciesTable whim;
    SpeciesTable paceKeeping;

    explicit SwarmForce(const Setup& setup)
        : sightSquared(setup.species.size(),
                       [sights = setup.perSpecies("sight")](size_t own, size_t) {
                           return sights[own] * sights[own];
                       }),
          normalSpeed(setup.perSpecies("normal_speed")), maxSpeed(setup.perSpecies("max_speed")),
          cohesion(setup.perSpecies("cohesion")), alignment(setup.perSpecies("alignment")),
          separation(setup.perSpecies("separation")), whim(setup.perSpecies("whim")),
          paceKeeping(setup.perSpecies("pace_keeping")) {}

    template <class Pairs, class Sums>
    void addPartner(const Pairs& pairs, Sums& sums) const {
        const auto seen = pairs.nearerThan(pairs[sightSquared]);
        const auto crowding = onlyWhere(seen, 1.0F / pairs.distanceSquared);
        const auto counted = onlyWhere(seen, 1.0F);
        sums[Seen] += counted;
        sums[WayX] = mulAdd(counted, pairs.dx, sums[WayX]);
        sums[WayY] = mulAdd(counted, pairs.dy, sums[WayY]);
        sums[LeadX] = mulAdd(counted, pairs.leadX(), sums[LeadX]);
        sums[LeadY] = mulAdd(counted, pairs.leadY(), sums[LeadY]);
        sums[CrowdX] = mulAdd(crowding, pairs.dx, sums[CrowdX]);
        sums[CrowdY] = mulAdd(crowding, pairs.dy, sums[CrowdY]);
    }

    template <class Atom, class Sums>
    [[nodiscard]] auto force(const Atom& atom, const Sums& sums) const {
        const auto sum = [&](Sum x) { return atom.vector(sums[x], sums[x + 1]); };
        const auto steering =
            (sum(WayX) * atom[cohesion] - sum(LeadX) * atom[alignment]) / max(1.0, sums[Seen]) -
            sum(CrowdX) * atom[separation];
        const auto alone = sums[Seen] < 1.0;
        const auto strays = both(atom.stepping(), either(alone, atom.draw(1).x < atom[whim]));
        return steering + (atom.draw(0) - atom.vector(0.5, 0.5)) *
                              choose(strays, choose(alone, 1.0, 10.0), 0.0);
    }

    template <class Atom, class Vector>
    [[nodiscard]] Vector afterKick(const Atom& atom, Vector kicked) const {
        const Vector velocity = atMost(kicked, atom[maxSpeed]);
        const auto speed = max(length(velocity), 0.001);
        return atMost(velocity +
                          velocity * (atom[paceKeeping] * (atom[normalSpeed] - speed) / speed),
                      atom[maxSpeed]);
    }
};

std::unique_ptr<Dynamics> makeSwarm(const Setup& setup) {
    return std::make_unique<PairDynamics<SwarmForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeSwarm);

namespace {

Parameter trait(const char* key, std::string label, double initial, double most, std::string help,
                std::string unit = {}) {
    return asGene(numberParameter(key, std::move(label), initial, notNegative, {0, most},
                                  std::move(help), std::move(unit)),
                  {0, most});
}

} // namespace

const Law& swarmChemistryLaw() {
    static const Law law{
        .name = "swarm-chemistry",
        .label = Text::tr("Swarm Chemistry"),
        .summary = Text::tr("Hiroki Sayama's flocks. Mixed, they sort themselves into cells, "
                            "rotors and jellyfish."),
        .speciesParameters = speciesTable(
            1, drawnRadiusParameter([](const Settings&) { return 3.0; }, {0.5, 20}),
            {trait("sight", Text::tr("Sight"), 100, 300, Text::tr("How far it sees others."),
                   Text::tr("length")),
             trait("normal_speed", Text::tr("Normal speed"), 4, 20,
                   Text::tr("The speed that it tries to keep."), Text::tr("length/step")),
             trait("max_speed", Text::tr("Max speed"), 10, 40, Text::tr("Speeds are cut to this."),
                   Text::tr("length/step")),
             trait("cohesion", Text::tr("Cohesion"), 0.3, 1,
                   Text::tr("How strongly it heads for the middle of those that it sees.")),
             trait("alignment", Text::tr("Alignment"), 0.5, 1,
                   Text::tr("How strongly it takes on their velocity.")),
             trait("separation", Text::tr("Separation"), 20, 100,
                   Text::tr("How strongly it keeps its distance.")),
             trait("whim", Text::tr("Whim"), 0.05, 0.5,
                   Text::tr("The chance of a random kick in a step.")),
             trait("pace_keeping", Text::tr("Pace keeping"), 0.5, 1,
                   Text::tr("How quickly it returns to its normal speed.")),
             lockParameter()}),
        .dividesByMass = false,
        .additive = false,
        .travels = true,
        .hasRecipes = true,
        .usualCount = 300,
        .pace = 30,
        .look = livingLook({{"size", 1.5}, {"trails", 6.0}, {"glow", 1.5}}),
        .sight = [](const Setup& setup,
                    size_t species) { return setup.species[species].number("sight"); },
        .makeDynamics = [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeSwarm)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::SwarmForce>,
        .restDistance =
            [](const Setup& setup, size_t a, size_t b) {
                return 2 * (setup.species[a].number("radius") + setup.species[b].number("radius"));
            },
        .prepareNewScene =
            [](Setup& setup) {
                setup.setBox("open", {1600, 1000});
                startWithRolledRules(setup, 3, 8); // A cell with two nuclei.
            },
        .clusterDistance = [](const Setup&) { return 40.0; },
    };
    return law;
}

} // namespace atomarium
#endif
