#include "engine/laws/delay_line.h"
#include "engine/scene/common_parameters.h"
#include "engine/scene/genes.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/clusters.cpp"
#include <hwy/foreach_target.h>

#include "engine/laws/pair_dynamics-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// A core that pushes and acts at once, and a social force out to the horizon that may act late.
struct FieldForce {
    enum Sum : uint8_t { CoreX, CoreY, SocialX, SocialY, Seen };
    static constexpr size_t sumCount = Seen + 1;
    static constexpr Integrator integrator = Integrator::SymplecticEuler;

    PairTable core;
    PairTable social;
    PairTable perCore;
    PairTable horizons;
    PairTable perTaper;
    SpeciesTable speciesFriction;
    SpeciesTable gain;
    SpeciesTable delay;
    /// 1 where the social force is averaged, and else 0.
    SpeciesTable averaging;
    bool delays;

    explicit FieldForce(const Setup& setup)
        : core(setup.filledMatrix("f1")), social(setup.filledMatrix("f2")),
          perCore(derived(setup, [](double r1, double, bool) { return r1 > 0 ? 1 / r1 : 1e30; })),
          horizons(setup.filledMatrix("r2")),
          perTaper(
              derived(setup, [](double r1, double r2,
                                bool taper) { return taper && r2 > r1 ? 1 / (r2 - r1) : 1e30; })),
          speciesFriction(setup.perSpecies("friction")), gain(setup.perSpecies("gain")),
          delay(setup.perSpecies("delay")), delays(std::ranges::max(delay) > 0) {
        for (const Settings& one : setup.species) {
            averaging.push_back(one.flag("average") ? 1 : 0);
        }
    }

    template <class Pairs, class Sums>
    void addPartner(const Pairs& pairs, Sums& sums) const {
        const auto horizon = pairs[horizons];
        const auto seen = pairs.nearerThan(horizon * horizon);
        const auto distance = pairs.distance();
        const auto inverse = 1.0F / distance;
        const auto riseOverDistance = min(inverse, pairs[perCore]);
        const auto fall = min((horizon - distance) * pairs[perTaper], 1.0F);
        const auto push = onlyWhere(seen, pairs[core] * (inverse - riseOverDistance));
        const auto pull = onlyWhere(seen, pairs[social] * riseOverDistance * fall);
        sums[CoreX] = mulAdd(push, pairs.dx, sums[CoreX]);
        sums[CoreY] = mulAdd(push, pairs.dy, sums[CoreY]);
        sums[SocialX] = mulAdd(pull, pairs.dx, sums[SocialX]);
        sums[SocialY] = mulAdd(pull, pairs.dy, sums[SocialY]);
        sums[Seen] += onlyWhere(seen, 1.0F);
    }

    template <class Atom, class Sums>
    [[nodiscard]] auto force(const Atom& atom, const Sums& sums) const {
        const auto weight = atom[gain] / max(1.0, sums[Seen] * atom[averaging]);
        return atom.vector(sums[CoreX], sums[CoreY]) +
               atom.delayed(atom.vector(sums[SocialX], sums[SocialY]) * weight, atom[delay]);
    }

    template <class Atom, class Vector>
    [[nodiscard]] Vector afterKick(const Atom& atom, Vector velocity) const {
        return velocity * (1.0 - atom[speciesFriction]);
    }

private:
    static PairTable derived(const Setup& setup, double (*derive)(double, double, bool)) {
        const Matrix r1 = setup.filledMatrix("r1");
        const Matrix r2 = setup.filledMatrix("r2");
        const Matrix taper = setup.filledMatrix("taper");
        return {r1.size(), [&](size_t a, size_t b) {
                    return derive(*r1.at(a, b), *r2.at(a, b), taper.at(a, b) == 1);
                }};
    }
};

std::unique_ptr<Dynamics> makeClusters(const Setup& setup) {
    return std::make_unique<PairDynamics<FieldForce>>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeClusters);

namespace {

template <int Value>
double always(const Settings& /*rules*/, size_t /*row*/, size_t /*column*/) {
    return Value;
}

ParameterTable fieldParameters() {
    return {
        {.key = "f2",
         .label = Text::tr("Social force f2"),
         .help = Text::tr("How much the row's species is drawn to the column's. Negative flees; an "
                          "empty cell is 0."),
         .kind = Kind::Matrix,
         .valid = anySign,
         .slider = {-5, 5},
         .emptyCell = always<0>,
         .genes = {-5, 5}},
        {.key = "r2",
         .label = Text::tr("View horizon r2"),
         .help = Text::tr("How far the row's species sees the column's. An empty cell is 60."),
         .dimension = Dimension::Length,
         .kind = Kind::Matrix,
         .valid = notNegative,
         .slider = {0, 120},
         .emptyCell = always<60>,
         .genes = {0, 120}},
        {.key = "f1",
         .label = Text::tr("Core force f1"),
         .help = Text::tr("The push at distance 0. An empty cell is −1."),
         .kind = Kind::Matrix,
         .valid = {anySign.low, 0},
         .slider = {-2, 0},
         .emptyCell = always<-1>,
         .genes = {-2, 0}},
        {.key = "r1",
         .label = Text::tr("Core radius r1"),
         .help = Text::tr("Where the push has given way to the social force. An empty cell is 10."),
         .dimension = Dimension::Length,
         .kind = Kind::Matrix,
         .valid = notNegative,
         .slider = {0, 20},
         .emptyCell = always<10>,
         .genes = {0, 20}},
        {.key = "taper",
         .label = Text::tr("Taper"),
         .help = Text::tr(
             "Whether the social force fades toward the horizon. An empty cell stays flat."),
         .kind = Kind::FlagMatrix,
         .valid = fraction,
         .slider = fraction,
         .emptyCell = always<0>,
         .genes = fraction}};
}

ParameterTable fieldSpeciesParameters() {
    constexpr Range delays{0, DelayLine::longest};
    return speciesTable(
        1, drawnRadiusParameter([](const Settings&) { return 2.5; }, {0.5, 10}),
        {frictionParameter(0.2),
         {.key = "delay",
          .label = Text::tr("Delay"),
          .help = Text::tr("The social force acts this much later."),
          .unit = Text::tr("steps"),
          .kind = Kind::Integer,
          .initial = 0.0,
          .valid = delays,
          .genes = delays},
         {.key = "average",
          .label = Text::tr("Average"),
          .help = Text::tr("Divides the social force by the number of partners in sight."),
          .kind = Kind::Flag,
          .initial = true},
         {.key = "gain",
          .label = Text::tr("Gain"),
          .help = Text::tr("Scales the social force. Without averaging, try 0.01."),
          .initial = 1.0,
          .valid = notNegative,
          .slider = {0.001, 10},
          .logarithmic = true},
         lockParameter()});
}

double longestInRow(const Setup& setup, const char* key, size_t row) {
    const Matrix& given = setup.rules.matrix(key);
    const double empty = setup.rules.parameter(key).emptyCell(setup.rules, row, row);
    double longest = 0;
    for (size_t column = 0; column < setup.species.size(); ++column) {
        longest = std::max(longest, given.at(row, column).value_or(empty));
    }
    return longest;
}

/// Calls `mend(row, column, r1)` for each pair whose core reaches past its horizon.
void forEachShortHorizon(const Setup& setup, FunctionRef<void(size_t, size_t, double)> mend) {
    const Matrix r1 = setup.filledMatrix("r1");
    const Matrix r2 = setup.filledMatrix("r2");
    for (size_t row = 0; row < r1.size(); ++row) {
        for (size_t column = 0; column < r1.size(); ++column) {
            if (r1.at(row, column) > r2.at(row, column)) {
                mend(row, column, *r1.at(row, column));
            }
        }
    }
}

void checkHorizons(const Setup& setup) {
    forEachShortHorizon(setup, [](size_t row, size_t column, double r1) {
        throw InputError(Text::tr("law.r2.{0}.{1} must be at least law.r1.{0}.{1}, which is {2}."),
                         row, column, r1);
    });
}

void widenHorizons(Setup& setup) {
    Matrix r2 = setup.rules.matrix("r2").resized(setup.species.size());
    forEachShortHorizon(setup,
                        [&](size_t row, size_t column, double r1) { r2.set(row, column, r1); });
    setup.rules.set("r2", r2);
}

/// The mix of temperaments that makes an ecosystem lively.
void rollTemperaments(Setup& setup, RandomSequence& draws) {
    for (size_t i = 0; i < setup.species.size(); ++i) {
        const Vec2 first = draws.uniform();
        const bool average = draws.below(3) > 0;
        const auto delay = static_cast<double>(1 + draws.below(DelayLine::longest));
        if (Settings& species = setup.species[i]; !setup.isLocked(i)) {
            species.set("friction", std::round(10 + 30 * first.x) / 100);
            species.set("delay", first.y < 0.4 ? delay : 0);
            species.set("average", average);
            species.set("gain", average ? 1 : 0.01);
        }
    }
}

} // namespace

const Law& clustersLaw() {
    static const Law law{
        .name = "clusters",
        .label = Text::tr("Clusters"),
        .summary = Text::tr("Jeffrey Ventrella's species, each with its own force field for every "
                            "other, so that one can chase what flees it."),
        .parameters = fieldParameters(),
        .speciesParameters = fieldSpeciesParameters(),
        .dividesByMass = false,
        .additive = false,
        .usualCount = 1000,
        .columns = DelayLine::columns(),
        .look = livingLook({{"size", 1.7}, {"trails", 14.0}, {"glow", 1.3}}),
        .sight = [](const Setup& setup,
                    size_t species) { return longestInRow(setup, "r2", species); },
        .makeDynamics =
            [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeClusters)(setup); },
        .makeProgram = recordForce<HWY_NAMESPACE::FieldForce>,
        .restDistance =
            [](const Setup& setup, size_t a, size_t b) {
                return 2 * (setup.species[a].number("radius") + setup.species[b].number("radius"));
            },
        .prepareNewScene =
            [](Setup& setup) {
                setup.setBox("reflect", {1000, 800});
                startWithRolledRules(setup, 6, 1);
            },
        .check = checkHorizons,
        .conform = widenHorizons,
        .clusterDistance = [](const Setup&) { return 20.0; },
        .finishRoll = rollTemperaments,
        .corners = ForceCorners{.core = "f1",
                                .shoulder = "r1",
                                .plateau = "f2",
                                .horizon = "r2",
                                .taper = "taper",
                                .gain = "gain"},
    };
    return law;
}

} // namespace atomarium
#endif
