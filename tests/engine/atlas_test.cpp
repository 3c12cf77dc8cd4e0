#include "engine/editing/arrangements.h"
#include "engine/experiments/atlas.h"
#include "engine/experiments/atlas_map.h"
#include "engine/scene/box.h"
#include "engine/scene/genes.h"
#include "engine/support/errors.h"
#include "tests/support/clumps.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <complex>
#include <numeric>

namespace atomarium {
namespace {

Scene smallLife(int atoms, const std::vector<std::string>& overrides = {}) {
    return sceneFrom(fmt::format("{{'law': {{'name': 'particle-life', 'radius': 0.1}}, 'species': "
                                 "[{{}}, {{}}, {{}}, {{}}], 'box': {{'boundary': 'periodic', "
                                 "'width': {0:.3f}, 'height': {0:.3f}}}, 'fill': "
                                 "[{{'arrangement': 'random', 'count': {1}}}]}}",
                                 0.035 * std::sqrt(atoms), atoms),
                     overrides);
}

Atlas searched(const Scene& scene, const Atlas::Plan& plan) {
    Atlas atlas(scene, plan);
    atlas.search();
    return atlas;
}

/// The logarithms of the structure factors of density, of colour and of velocity, at wavelengths
/// from the box down to a 32nd of it. The atlas takes no Fourier transform.
Numbers spectrumOf(const Scene& scene) {
    constexpr int directions = 12;
    const State& state = scene.state;
    const auto atoms = static_cast<double>(state.size());
    Numbers spectrum;
    for (const double waves : {1.2, 2.4, 4.0, 8.0, 16.0, 32.0}) {
        std::array<double, 3> power{};
        for (int turn = 0; turn < directions; ++turn) {
            const Vec2 aim = direction(fullTurn / 2 * turn / directions) * waves;
            const Vec2 k = Vec2{std::round(aim.x), std::round(aim.y)} *
                           (fullTurn / Box(scene.setup.box).width);
            std::vector<std::complex<double>> bySpecies(scene.setup.species.size());
            std::array<std::complex<double>, 2> current;
            for (size_t i = 0; i < state.size(); ++i) {
                const std::complex<double> wave = std::polar(1.0, dot(k, state.position(i)));
                bySpecies[state.species[i]] += wave;
                current[0] += wave * state.vx[i];
                current[1] += wave * state.vy[i];
            }
            const auto all = std::reduce(bySpecies.begin(), bySpecies.end());
            power[0] += std::norm(all);
            for (const std::complex<double> one : bySpecies) {
                power[1] += std::norm(one - all / static_cast<double>(bySpecies.size()));
            }
            power[2] += 100 * (std::norm(current[0]) + std::norm(current[1]));
        }
        for (const double sum : power) {
            spectrum.push_back(std::log(0.1 + sum / directions / atoms));
        }
    }
    return spectrum;
}

/// The mean distance from each world's spectrum to the nearest other. The atoms are scattered
/// afresh, so the rules must do it and not their luck.
double varietyOf(const Scene& scene, const std::vector<Setup>& rules, int64_t steps) {
    Scene start = scene;
    arrangeAtoms(start, StartingArrangement::Uniform, 777);
    std::vector<Numbers> spectra(rules.size());
    std::ranges::transform(rules, spectra.begin(), [&](const Setup& setup) {
        // One moment's spectrum is so noisy that even twins would seem to differ.
        constexpr int moments = 5;
        Numbers mean;
        Scene running = afterSteps({setup, start.state}, steps / 2);
        for (int moment = 0; moment < moments; ++moment) {
            running = afterSteps(running, steps / 2 / moments);
            const Numbers now = spectrumOf(running);
            mean.resize(now.size());
            std::ranges::transform(mean, now, mean.begin(),
                                   [](double sum, double one) { return sum + one / moments; });
        }
        return mean;
    });
    double sum = 0;
    for (const Numbers& one : spectra) {
        double nearest = infinity;
        for (const Numbers& other : spectra) {
            const double square =
                std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                                      [](double a, double b) { return (a - b) * (a - b); });
            nearest = &one == &other ? nearest : std::min(nearest, std::sqrt(square));
        }
        sum += nearest;
    }
    return sum / static_cast<double>(spectra.size());
}

BehaviourWatch watchedFor(const Scene& scene, double yardstick, int64_t steps = 60) {
    BehaviourWatch watch(scene.setup, yardstick);
    for (Simulation run = simulationOf(scene); run.step() <= steps; run.advance(10)) {
        watch.watch(run.state());
    }
    return watch;
}

} // namespace

class AtlasTest : public QObject {
    Q_OBJECT

private slots:
    void anAtlasIsMoreVariedThanRolls() {
        SKIP_UNDER_ASAN();
        constexpr int64_t steps = 400;
        const int seed = std::max(1, qEnvironmentVariableIntValue("ATOMARIUM_TEST_SEED"));
        const Scene scene = smallLife(400, {"seed=" + std::to_string(seed)});
        const Atlas atlas = searched(scene, {.steps = steps, .hardware = {2}});
        std::vector<Setup> found;
        std::ranges::transform(atlas.worlds(), std::back_inserter(found),
                               [](const Atlas::World& world) { return world.scene.setup; });
        QCOMPARE(found.size(), 16U);
        Numbers ofRolls(5);
        auto roll = static_cast<uint32_t>(1000 * seed);
        for (double& variety : ofRolls) {
            std::vector<Setup> rolled(16, scene.setup);
            std::ranges::for_each(rolled, [&](Setup& setup) { rollRules(setup, ++roll); });
            variety = varietyOf(scene, rolled, steps);
        }
        const double variety = varietyOf(scene, found, steps);
        const double usual = std::reduce(ofRolls.begin(), ofRolls.end()) / 5;
        qInfo("variety: atlas %.2f; rolls %.2f, from %.2f to %.2f", variety, usual,
              std::ranges::min(ofRolls), std::ranges::max(ofRolls));
        QVERIFY(variety > 1.25 * usual);

        std::array<double, 2> sums{};
        for (size_t a = 0; a < 16; ++a) {
            for (size_t b = 0; b < a; ++b) {
                const bool touch = a - b == 4 || (a - b == 1 && a % 4 != 0);
                sums.at(touch ? 0 : 1) += atlas.distance(atlas.worlds()[a], atlas.worlds()[b]);
            }
        }
        QVERIFY(sums[0] / 24 < 0.85 * sums[1] / 96);
    }

    void threadsAndStopsChangeNothingUnderAnyLaw() {
        for (const Law* law : allLaws()) {
            if (!hasGenes(*law)) {
                continue;
            }
            const Scene scene = crowd(*law, 30, "periodic");
            Atlas::Plan plan{.count = 4, .trials = 36, .steps = 40};
            const Atlas plain = searched(scene, plan);
            QVERIFY2(!plain.worlds().empty(), law->name.c_str());
            plan.hardware.threads = 3;
            Atlas stopped(scene, plan);
            std::stop_source stop;
            stopped.search(stop.get_token(), [&] { stop.request_stop(); });
            QVERIFY(stopped.tally().tried < plan.trials);
            stopped.search();
            QCOMPARE(stopped.table(), plain.table());
            QVERIFY(std::ranges::equal(stopped.worlds(), plain.worlds(), {}, &Atlas::World::scene,
                                       &Atlas::World::scene));
        }
    }

    void aWorldIsWhatItsRulesMakeOfTheScene() {
        const Scene scene = smallLife(60);
        const Atlas atlas =
            searched(scene, {.count = 3, .trials = 5, .steps = 60, .hardware = testedHardware()});
        QCOMPARE(atlas.worlds().size(), 3U);
        for (const Atlas::World& world : atlas.worlds()) {
            QVERIFY(afterSteps({world.scene.setup, scene.state}, 60).state == world.scene.state);
        }
    }

    void deadAndBlownUpWorldsAreDropped() {
        const Atlas::Plan plan{.count = 4, .trials = 6, .steps = 20};
        const Atlas still = searched(smallLife(60, {"law.force=0"}), plan);
        QVERIFY(still.worlds().empty() && still.tally().dead == 6);
        const Atlas wild = searched(smallLife(60, {"law.force=1e5"}), plan);
        QVERIFY(wild.worlds().empty() && wild.tally().blownUp == 6);
        const Scene gas =
            smallLife(400, {"law.force=0", "fill.0.temperature=0.01", "law.retention=1"});
        QVERIFY(watchedFor(gas, yardstickOf(gas)).isDead());
        VERIFY_CONTAINS(
            messageOf<InputError>([&] { Atlas(crowd(lawNamed("morse"), 9, "open"), plan); }),
            "no rules");
    }

    void relativesStayNearAndLocksHold() {
        Scene scene = smallLife(60);
        rollRules(scene.setup, 4);
        scene.setup.species[1].set("locked", true);
        const Atlas atlas = searched(scene, {.count = 4, .trials = 12, .steps = 60, .near = 0.02});
        QCOMPARE(atlas.worlds().size(), 4U);
        const Matrix own = scene.setup.rules.matrix("matrix");
        for (const Atlas::World& world : atlas.worlds()) {
            for (size_t cell = 0; cell < 16; ++cell) {
                COMPARE_NEAR(*world.scene.setup.rules.matrix("matrix").at(cell / 4, cell % 4),
                             *own.at(cell / 4, cell % 4), cell / 4 == 1 ? 0 : 0.3);
            }
        }
    }

    void aSkewMovesGenesTogetherAndRespectsLocks() {
        Setup start = smallLife(60).setup;
        rollRules(start, 4);
        start.species[1].set("locked", true);
        const Matrix before = start.rules.matrix("matrix");
        RandomSequence draws(Random(1, Stream::Breeding, 0));
        const auto driftUnder = [&](auto change) {
            double squares = 0;
            for (int i = 0; i < 200; ++i) {
                Setup setup = start;
                change(setup, 0.1, draws);
                double sum = 0;
                double each = 0;
                for (size_t cell = 0; cell < 16; ++cell) {
                    const double now = *setup.rules.matrix("matrix").at(cell / 4, cell % 4);
                    const double shift = now - *before.at(cell / 4, cell % 4);
                    if (std::abs(now) > 1 || (cell / 4 == 1 && shift != 0)) {
                        return -1.0;
                    }
                    sum += shift;
                    each += shift * shift;
                }
                squares += each > 0 ? sum * sum / each : 0;
            }
            return squares / 200;
        };
        // Independent shifts give 1, and twelve equal ones 12.
        COMPARE_NEAR(driftUnder(mutateRules), 1, 0.4);
        QVERIFY(driftUnder(skewRules) > 2.5);
    }

    void traitsSayWhatTheyName() {
        using enum Behaviour::Trait;
        const auto gliders =
            watchedFor(clumpScene({{{100, 100}, 16, {1, 0}}, {{500, 500}, 16, {0, 1}}}), 10)
                .behaviour()
                .traits;
        COMPARE_NEAR(gliders[Bodies], std::log(3), 1e-9);
        COMPARE_NEAR(gliders[Motion], std::log(11), 1e-6);
        for (const auto trait : {Alignment, Travel, Persistence}) {
            COMPARE_NEAR(gliders[trait], 1, 1e-6);
        }
        for (const auto trait : {Rotation, Loose, Splits, Merges, Elongation, FarGrowth}) {
            COMPARE_NEAR(gliders[trait], 0, 1e-6);
        }
        QVERIFY(watchedFor(clumpScene({{{500, 500}, 200}}), 10).behaviour().traits[Elongation] >
                0.8);
        Scene stripes = smallLife(400, {"law.force=0"});
        QVERIFY(std::abs(watchedFor(stripes, 0.02).behaviour().traits[NearSorting]) < 0.1);
        arrangeAtoms(stripes, StartingArrangement::Stripes, 1);
        QVERIFY(watchedFor(stripes, 0.02).behaviour().traits[NearSorting] > 0.8);
    }

    void theMapUntanglesALine() {
        const Numbers places{3, 0, 5, 1, 4, 2.1};
        std::vector<Numbers> distances(places.size(), places);
        for (size_t i = 0; i < places.size(); ++i) {
            std::ranges::for_each(distances[i],
                                  [&](double& one) { one = std::abs(one - places[i]); });
        }
        QCOMPARE(mostCrowdedOf(distances), 0U);
        const std::vector<size_t> order = orderInGrid(distances, places.size());
        const auto placeOf = [&](size_t index) { return places[index]; };
        QVERIFY(std::ranges::is_sorted(order, std::less(), placeOf) ||
                std::ranges::is_sorted(order, std::greater(), placeOf));
    }
};

ATOMARIUM_SUITE(AtlasTest);

} // namespace atomarium

#include "atlas_test.moc"
