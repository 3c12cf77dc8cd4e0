#include "engine/editing/arrangements.h"
#include "engine/editing/atom_edits.h"
#include "engine/editing/matrix_edits.h"
#include "engine/editing/selections.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/validation.h"
#include "engine/experiments/evolution.h"
#include "engine/experiments/trial.h"
#include "engine/formats/other_programs/swarm_recipe.h"
#include "engine/measure/molecules.h"
#include "engine/scene/box.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/genes.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"
#include "tests/support/clumps.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

namespace atomarium {
namespace {

/// Four species that each like only their own kind, and so settle into still blobs.
Scene restingLife(int seed) {
    return sceneFrom("{'law': {'name': 'particle-life', 'radius': 0.1, 'matrix': [[1, 0, 0, 0], "
                     "[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}, 'box': {'boundary': 'periodic', "
                     "'width': 1, 'height': 1}, 'fill': [{'x': 0.5, 'y': 0.5, 'width': 1, "
                     "'height': 1, 'arrangement': 'random', 'count': 500}]}",
                     {"seed=" + std::to_string(seed)});
}

Evolution evolved(const Scene& scene, const char* goal, int generations, size_t population,
                  int64_t steps, int threads, size_t starts = 1) {
    Evolution evolution(scene, {&goalNamed(goal), population, steps, {threads}, starts});
    while (evolution.generations() < generations) {
        evolution.advance();
    }
    return evolution;
}

} // namespace

class EvolutionTest : public QObject {
    Q_OBJECT

private slots:
    void breedingBeatsRolling() {
        SKIP_UNDER_ASAN();
        const Goal& motion = goalNamed("motion");
        const Scene fresh = restingLife(2);
        double bestRoll = 0;
        for (uint32_t seed = 1; seed <= 16; ++seed) {
            Scene rolled = fresh;
            rollRules(rolled.setup, seed);
            bestRoll = std::max(bestRoll, fitnessOf(rolled, motion, 600));
        }
        const Setup best = evolved(restingLife(1), "motion", 12, 16, 600, 2).best().setup;
        const double bred = fitnessOf({best, fresh.state}, motion, 600);
        const double resting = fitnessOf(fresh, motion, 600);
        qInfo("mean speed: at rest %.4f, best roll %.4f, bred %.4f", resting, bestRoll, bred);
        QVERIFY(resting < 0.2 * bestRoll);
        QVERIFY(bred > bestRoll);
        for (const char* key : {"radius", "force", "retention", "dt", "beta"}) {
            QCOMPARE(best.rules.number(key), fresh.setup.rules.number(key));
        }
    }

    void aSeedGivesTheSameResultOnAnyThreads() {
        int laws = 0;
        for (const Law* law : allLaws()) {
            if (!hasGenes(*law)) {
                continue;
            }
            const Scene scene = crowd(*law, 60, "open");
            const char* const goal =
                allGoals()[static_cast<size_t>(laws++) % allGoals().size()].name.c_str();
            const Evolution one = evolved(scene, goal, 3, 4, 40, 1, 2);
            const Evolution two = evolved(scene, goal, 3, 4, 40, 2, 2);
            QVERIFY(one.best().setup == two.best().setup && one.meanFitness() == two.meanFitness());
            QVERIFY(goal == std::string("novelty") ||
                    evolved(scene, goal, 2, 4, 40, 1).best().fitness >=
                        fitnessOf(scene, goalNamed(goal), 40));
        }
        QCOMPARE(laws, 8);
    }

    void goalsRewardWhatTheyName() {
        // Two clumps of nine, in a world with no force.
        const auto judged = [](const char* goal, const std::string& temperature, double speed) {
            const std::string clump = "'y': 500, 'width': 12, 'height': 12, 'spacing': 4, "
                                      "'arrangement': 'square', 'temperature': " +
                                      temperature;
            Scene scene = sceneFrom(
                "{'law': {'name': 'clusters', 'f1': [[0]]}, 'species': [{'friction': 0, 'radius': "
                "1}], 'box': {'boundary': 'periodic', 'width': 300, 'height': 1000}, 'fill': "
                "[{'x': 10, " +
                clump + "}, {'x': 150, " + clump + "}, {'x': 80, 'y': 100, 'count': 1}]}");
            editAtoms(scene.state, scene.state.id, [&](Atom& atom) { atom.velocity.x += speed; });
            return fitnessOf(scene, goalNamed(goal), 400);
        };
        COMPARE_NEAR(judged("motion", "0", 2), 2, 1e-9);
        COMPARE_NEAR(judged("cells", "0", 2), 2, 0);
        COMPARE_NEAR(judged("creatures", "0", 2), 2 * 18.0 / 19, 1e-9);
        COMPARE_NEAR(judged("creatures", "0", 0), 0, 0);
        COMPARE_NEAR(judged("creatures", "4", 2), 0, 0);
    }

    void aFitnessIsTheMeanOverStartsThatDiffer() {
        const Scene scene = crowd(lawNamed("particle-life"), 80, "periodic");
        const Evolution evolution = evolved(scene, "motion", 1, 3, 40, 2, 3);
        std::set<double> scores;
        for (uint32_t number = 0; number < 3; ++number) {
            const State start = anotherStart(scene, number).state;
            QCOMPARE(start == scene.state, number == 0);
            scores.insert(fitnessOf({evolution.best().setup, start}, goalNamed("motion"), 40));
        }
        QCOMPARE(scores.size(), 3U);
        COMPARE_NEAR(evolution.best().fitness.value(),
                     std::reduce(scores.begin(), scores.end()) / 3, 1e-12);
    }

    void anyMeasurementIsAGoal() {
        const Scene scene = clumpScene({{{100, 100}, 16, {2, 0}}});
        for (const auto& [text, score] :
             {std::pair("speed", 2.0), std::pair("max:species.0.atoms", 16.0),
              std::pair("min:speed", -2.0), std::pair("speed=2.5", -0.5),
              std::pair("speed=-1e0", -3.0)}) {
            COMPARE_NEAR(fitnessOf(scene, goalFrom(text, scene.setup), 20), score, 1e-6);
        }
        // Or blowing up would be the best way to make a measurement small.
        Scene broken = scene;
        broken.setup.rules.set("r1", uniformMatrix(1, 1000));
        QCOMPARE(fitnessOf(broken, goalFrom("min:speed", scene.setup), 20), -infinity);
    }

    void noveltyLeadsAwayFromWhatHasBeenSeen() {
        SKIP_UNDER_ASAN();
        const Scene scene = crowd(lawNamed("particle-life"), 120, "periodic");
        Evolution evolution(scene, {&goalNamed("novelty"), 8, 120, {2}});
        std::set<uint64_t> leaders;
        while (evolution.generations() < 8) {
            evolution.advance();
            leaders.insert(evolution.best().number);
            QVERIFY(evolution.best().fitness > evolution.meanFitness());
        }
        // A leader's children make it less new, so none stays in front.
        QVERIFY(leaders.size() >= 4);
        QCOMPARE(fitnessOf(clumpScene({{{100, 100}, 16}}), goalNamed("novelty"), 40), 0);
    }

    void rollsAreValidRepeatAndRespectLocks() {
        for (const Law* law : allLaws()) {
            Setup start = startingSetup(*law);
            if (start.species.size() < 2) {
                start.addSpecies();
            }
            for (uint32_t seed = 2; seed < 30 && hasGenes(*law); ++seed) {
                Setup setup = start;
                Setup again = start;
                rollRules(setup, seed);
                rollRules(again, seed);
                validate(setup);
                const bool startsSo =
                    isAsRolled(start) && start.general.number("rules_seed") == seed;
                QVERIFY(setup == again && (setup == start) == startsSo);
                if (!setup.species[0].has("locked")) {
                    continue;
                }
                setup.species[1].set("locked", true);
                const Setup before = setup;
                RandomSequence draws(Random(seed, Stream::Rules, 9));
                rollRules(setup, seed + 100);
                mutateRules(setup, 0.5, draws);
                validate(setup);
                QVERIFY(setup.species[1] == before.species[1]);
                for (const Parameter& parameter : law->parameters) {
                    if (parameter.isMatrix()) {
                        QCOMPARE(setup.filledMatrix(parameter.key).at(1, 0),
                                 before.filledMatrix(parameter.key).at(1, 0));
                    }
                }
            }
        }
    }

    void matricesAreGeneratedAndPasted() {
        Setup setup = restingLife(1).setup;
        generateMatrix(setup, "matrix", Pattern::Snakes, 0);
        QVERIFY(
            matrixText(setup.filledMatrix("matrix")).starts_with("1\t0.2\t0\t0\n0\t1\t0.2\t0\n"));
        generateMatrix(setup, "matrix", Pattern::Transposed, 0);
        QCOMPARE(setup.filledMatrix("matrix").at(1, 0), 0.2);
        generateMatrix(setup, "matrix", Pattern::Symmetric, 3);
        const Matrix symmetric = setup.filledMatrix("matrix");
        QVERIFY(symmetric.at(3, 1) == symmetric.at(1, 3) &&
                symmetric.at(3, 1) != symmetric.at(2, 1));
        QVERIFY(matrixFromText(matrixText(symmetric)) == symmetric);
        for (const char* text :
             {"[[0.5, -1], [0, 1]]", "0,5;-1\r\n0;1\r\n", " 0.5 -1\n\n0 1", "0.5,-1\n0,1"}) {
            QCOMPARE(matrixText(matrixFromText(text)), "0.5\t-1\n0\t1\n");
        }
        VERIFY_CONTAINS(messageOf<InputError>([] { matrixFromText("1 0\n1"); }), "row 2 has 1");
        VERIFY_CONTAINS(
            messageOf<InputError>([&] { pasteMatrix(setup, "matrix", matrixFromText("7e6")); }),
            "from -1000000 to 1000000");
    }

    void recipesAreReadAndMixed() {
        Scene scene{startingSetup(lawNamed("swarm-chemistry"))};
        const std::string recipe = "102 * (293.86, 17.06, 38.3, 0.81, 0.05, 0.83, 0.2, 0.9)\n";
        applyRecipe(scene, "Recipe 7\r\n" + recipe);
        QCOMPARE(recipeText(scene), recipe);
        mixInRecipe(scene, "40 * (1, 2, 0, 0, 0, 0, 0, 0)");
        QCOMPARE(scene.setup.species.size(), 2U);
        QCOMPARE(scene.state.size(), 71U);
        validate(afterSteps(scene, 50));
    }

    void arrangementsFillAnEmptyBox() {
        for (int kind = 0; kind <= static_cast<int>(StartingArrangement::Edges); ++kind) {
            Scene scene{startingSetup(lawNamed("clusters"))};
            const auto arrangement = static_cast<StartingArrangement>(kind);
            arrangeAtoms(scene, arrangement, 1);
            QCOMPARE(scene.state.size(), 1000U);
            const auto inMiddle = atomsAlong(scene, {500, 400}, {500, 400}, 60).size();
            const bool hollow = arrangement == StartingArrangement::Ring ||
                                arrangement >= StartingArrangement::Blobs;
            QCOMPARE(inMiddle == 0, hollow);
        }
    }

    void aTrialSceneKeepsTheDensityAndPilesNothingUp() {
        for (const char* boundary : {"periodic", "reflect"}) {
            const Scene trial = trialScene(
                sceneFrom(fmt::format(
                    "{{'law': {{'name': 'particle-life'}}, 'box': {{'boundary': '{}', 'width': 2, "
                    "'height': 2}}, 'fill': [{{'arrangement': 'random', 'count': 40000}}]}}",
                    boundary)),
                1500);
            const Box box(trial.setup.box);
            COMPARE_NEAR(static_cast<double>(trial.state.size()) / (box.width * box.height), 10000,
                         1000);
            QVERIFY(trial.state.size() < 1700 &&
                    std::ranges::count(trial.state.x, 0.0) +
                            std::ranges::count(trial.state.x, box.width) <
                        3);
        }
    }

    void clustersAreFoundAcrossEdges() {
        const std::string json = "{'law': {'name': 'clusters'}, 'box': {'width': 500, 'height': "
                                 "500}, 'atoms': {'x': [2, 495, 495, 250], 'y': [3, 3, 498, 250]}}";
        QCOMPARE(clustersOf(sceneFrom(json).setup, sceneFrom(json).state).count, 0U);
        const Scene wrapped = sceneFrom(json, {"box.boundary=periodic"});
        QCOMPARE(clustersOf(wrapped.setup, wrapped.state).largest, 3U);
    }
};

ATOMARIUM_SUITE(EvolutionTest);

} // namespace atomarium

#include "evolution_test.moc"
