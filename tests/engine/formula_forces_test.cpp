#include "engine/editing/formula_edits.h"
#include "engine/editing/validation.h"
#include "engine/scene/box.h"
#include "engine/scene/formula/starting_points.h"
#include "engine/scene/formula/typed_curve.h"
#include "engine/scene/key_path.h"
#include "engine/support/errors.h"
#include "tests/support/reference_cases.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <random>

namespace atomarium {
namespace {

/// A formula as text, and as code that owes nothing to the parser. `m` is a matrix by species.
struct DrawnFormula {
    std::string text;
    std::function<double(double r, double m)> value;
};

DrawnFormula drawnLeaf(std::mt19937& draws) {
    const double number = static_cast<double>(1 + draws() % 20) / 8;
    switch (draws() % 6) {
    case 0:
        return {fmt::format("{}", number), [=](double, double) { return number; }};
    case 1:
        return {"k", [](double, double) { return 1.5; }};
    case 2:
        return {"(m/r)", [](double r, double m) { return m / r; }};
    default:
        return {"r", [](double r, double) { return r; }};
    }
}

/// Each form is finite for any finite parts.
DrawnFormula drawnFormula(std::mt19937& draws, int depth) {
    using Form = std::pair<const char*, double (*)(double, double, double)>;
    // clang-format off
    static const std::vector<Form> forms{
        {"({0} + {1})", [](double a, double b, double) { return a + b; }},
        {"({0} - {1})", [](double a, double b, double) { return a - b; }},
        {"({0}*{1})", [](double a, double b, double) { return a * b; }},
        {"(-{0}/r^3*{1})", [](double a, double b, double r) { return -a / (r * r * r) * b; }},
        {"({0}/(1 + {1}^2))", [](double a, double b, double) { return a / (1 + b * b); }},
        {"({0}^3)", [](double a, double, double) { return a * a * a; }},
        {"((1 + abs({0}))^-k)", [](double a, double, double) { return std::pow(1 + std::abs(a), -1.5); }},
        {"((2 + sin({0}))^cos({1}))", [](double a, double b, double) { return std::pow(2 + std::sin(a), std::cos(b)); }},
        {"exp(-{0}^2)", [](double a, double, double) { return std::exp(-a * a); }},
        {"log(1 + {0}^2)", [](double a, double, double) { return std::log(1 + a * a); }},
        {"sqrt(r + abs({0}))", [](double a, double, double r) { return std::sqrt(r + std::abs(a)); }},
        {"tanh({0})", [](double a, double, double) { return std::tanh(a); }},
        {"min({0}, 1.01*{1})", [](double a, double b, double) { return std::min(a, 1.01 * b); }},
        {"(max(0, {0} - 0.3)^1.7)", [](double a, double, double) { return std::pow(std::max(0.0, a - 0.3), 1.7); }},
        {"(step(r - 1.2)*{0})", [](double a, double, double r) { return r >= 1.2 ? a : 0; }},
        {"select(r > 1.5, {0}, {1})", [](double a, double b, double r) { return r > 1.5 ? a : b; }}};
    // clang-format on
    if (depth == 0) {
        return drawnLeaf(draws);
    }
    const Form form = forms[draws() % forms.size()];
    const DrawnFormula a = drawnFormula(draws, depth - 1);
    const DrawnFormula b = drawnFormula(draws, static_cast<int>(draws() % depth));
    return {fillIn(form.first, a.text, b.text),
            [=](double r, double m) { return form.second(a.value(r, m), b.value(r, m), r); }};
}

/// Pairs far apart from each other, at these distances. Every second one is of unlike species.
Scene typedPairs(const std::string& keys, const Numbers& distances) {
    Scene scene =
        sceneFrom("{'law': {'name': 'formula', " + keys +
                  "}, 'box': {'boundary': 'open'}, 'species': [{'mass': 2, 'radius': 0.3},"
                  "{'mass': 5, 'radius': 0.7}]}");
    std::vector<Atom> atoms;
    for (size_t i = 0; i < distances.size(); ++i) {
        const double y = 4 * scene.setup.reach() * static_cast<double>(i);
        atoms.push_back({.position = {0, y}});
        atoms.push_back({.species = static_cast<uint8_t>(i % 2), .position = {distances[i], y}});
    }
    scene.state.append(atoms);
    return scene;
}

double pullBetween(const std::string& keys, double distance) {
    return simulationOf(typedPairs(keys, {distance})).forces()[0].x;
}

void checkDrawnFormula(const DrawnFormula& formula) {
    const Numbers distances{0.83, 0.91, 1.07, 1.31, 1.62, 2.03};
    const Scene scene = typedPairs("'energy': '" + formula.text +
                                       "', 'parameters': {'k': 1.5, 'm': [[1, 0.7], [0.7, 2]]}",
                                   distances);
    const TypedCurve curve(scene.setup);
    Simulation simulation = simulationOf(scene);
    const std::vector<Vec2> forces = simulation.forces();
    double energy = 0;
    double energyScale = 1;
    for (size_t i = 0; i < distances.size(); ++i) {
        const auto at = [&](double r) { return formula.value(r, i % 2 == 0 ? 1 : 0.7); };
        const double r = distances[i];
        const double slope = (at(r + 1e-7) - at(r - 1e-7)) / 2e-7;
        const double scale = 1 + std::abs(slope) + std::abs(at(r));
        QVERIFY2(
            std::abs(curve.between(0, i % 2).at(r).pull - slope) < 1e-6 * scale &&
                std::abs(forces[2 * i].x - slope) < 2e-4 * scale,
            fmt::format("{} at {}: {} for {}", formula.text, r, forces[2 * i].x, slope).c_str());
        energy += at(r) - at(2.5);
        energyScale += scale + std::abs(at(2.5));
    }
    QVERIFY2(std::abs(simulation.measure().potential - energy) < 2e-5 * energyScale,
             formula.text.c_str());
}

Scene asTypedScene(Scene scene) {
    convertToFormula(scene);
    validate(scene);
    return scene;
}

void expectSameMotion(const Scene& builtIn, int64_t steps, double tolerance) {
    const Scene one = afterSteps(builtIn, steps);
    const Scene other = afterSteps(savedAndReopened(asTypedScene(builtIn)), steps);
    const Box box(one.setup.box);
    for (size_t i = 0; i < one.state.size(); ++i) {
        COMPARE_NEAR(length(box.separation(one.state.position(i), other.state.position(i))), 0,
                     tolerance);
    }
}

} // namespace

class FormulaForcesTest : public QObject {
    Q_OBJECT

private slots:
    void theForceIsTheSlopeOfARandomEnergy() {
        // Each formula costs a GPU a compilation.
        const int count = testedHardware().device ? 4 : 300;
        forEachInstructionSet([&] {
            std::mt19937 draws(1);
            for (int i = 0; i < count && !QTest::currentTestFailed(); ++i) {
                checkDrawnFormula(drawnFormula(draws, 3 - i % 3));
            }
        });
    }

    // Past eight species there is no machine code, so idle species call the interpreter.
    void machineCodeGivesTheInterpretersBits() {
        std::mt19937 draws(2);
        for (int compiled = 0; compiled < 40;) {
            const std::string text = drawnFormula(draws, 3).text;
            if (QString::fromStdString(text).contains(
                    QRegularExpression("sin|exp|log|tanh|-k|1.7"))) {
                continue;
            }
            Scene scene = sceneFrom(
                fmt::format("{{'law': {{'name': 'formula', 'force': '{} + r*mass_j/mass_i', "
                            "'parameters': {{'k': 1.5, 'm': 0.7}}{}}},"
                            "'species': [{{}}, {{'mass': 2}}], 'box': {{'width': 9, 'height': 9}}, "
                            "'fill': [{{'spacing': 1, 'temperature': 1}}]}}",
                            text, compiled % 2 == 0 ? "" : ", 'cutoffs': [[2, 1.5], [1.5, 2.5]]"));
            while (scene.setup.species.size() < 2 + static_cast<size_t>(compiled % 7)) {
                scene.setup.addSpecies().set("mass", 1.0 + static_cast<double>(draws() % 9));
            }
            std::vector<uint8_t> kinds(scene.state.size());
            std::ranges::generate(kinds, [&] { return draws() % scene.setup.species.size(); });
            scene.state.species = std::move(kinds);
            Scene interpreted = scene;
            while (interpreted.setup.species.size() <= 8) {
                interpreted.setup.addSpecies();
            }
            QVERIFY2(afterSteps(scene, 3).state == afterSteps(interpreted, 3).state, text.c_str());
            ++compiled;
        }
    }

    void everyOperationHasItsValue() {
        const auto expected = [](double r) {
            return std::exp(-r) + std::log(r) + std::sqrt(r) + std::sin(9 * r) + std::cos(9 * r) +
                   std::tanh(40 * (r - 1)) + std::abs(r - 1) + std::pow(r, r) + (r < 1 ? 2 : 4) +
                   (r > 1.5 ? 0 : 8) + std::pow(r - 3, 2) + 16;
        };
        forEachInstructionSet([&] {
            const Numbers distances{0.3, 0.3, 1.01, 1.01, 2.4, 2.4};
            const std::vector<Vec2> forces =
                simulationOf(
                    typedPairs("'force': 'exp(-r) + log(r) + sqrt(r) + sin(9*r) + cos(9*r) + "
                               "tanh(40*(r - 1)) + abs(r - 1) + r^r + select(r < 1, 2, 4) + "
                               "8*(r <= 1.5) + (r - 3)^n + 16*(step(r) == 1)', "
                               "'parameters': {'n': [[2, 3], [1, 1]]}",
                               distances))
                    .forces();
            for (size_t i = 0; i < distances.size(); i += 2) {
                const double r = distances[i];
                COMPARE_NEAR(forces[2 * i].x, expected(r), 2e-4);
                COMPARE_NEAR(forces[2 * i + 2].x,
                             expected(r) - std::pow(r - 3, 2) + std::pow(r - 3, 3), 2e-4);
            }
        });
    }

    void awkwardFormulasKeepTheirValue() {
        // The inner slope is 0 where the outer one is infinite.
        QCOMPARE(pullBetween("'energy': 'sqrt(max(0, 1 - r))'", 1.5), 0);
        QCOMPARE(pullBetween("'energy': 'select(r < 1, sqrt(1 - r), 0)'", 1.5), 0);
        QCOMPARE(pullBetween("'energy': '7'", 1.5), 0);
        COMPARE_NEAR(pullBetween("'force': 'r^3'", 1.5), 3.375, 1e-5);
        COMPARE_NEAR(pullBetween("'energy': '(1/r)^100'", 1.01), -100 * std::pow(1.01, -101), 2e-3);
        for (const double unit : {1e-4, 1e4}) {
            const std::string keys = fmt::format(
                "'energy': '4*((s/r)^12 - (s/r)^6)', 'parameters': {{'s': {}}}, 'cutoff': {}", unit,
                2.5 * unit);
            COMPARE_NEAR(pullBetween(keys, unit) * unit, -24, 1e-3);
        }
    }

    void moreConstantsThanAGpuHasRoomForStillCount() {
        std::string text = "0";
        for (int i = 1; i <= 130; ++i) {
            text += fmt::format("+{}*(r<{}.5)", i, i);
        }
        COMPARE_NEAR(pullBetween("'force': '" + text + "'", 2), 130 * 131 / 2.0 - 1, 0.01);
    }

    void traitsAndMatricesKnowWhoSeesWhom() {
        const Scene scene = typedPairs(
            "'force': 'm + 10*mass_i + 100*radius_j', 'parameters': {'m': [[1, 2], [-3, 4]]}",
            {1, 1});
        const std::vector<Vec2> forces = simulationOf(scene).forces();
        COMPARE_NEAR(forces[0].x, 1 + 20 + 30, 1e-4);
        COMPARE_NEAR(forces[2].x, 2 + 20 + 70, 1e-4);
        COMPARE_NEAR(forces[3].x, -(-3 + 50 + 30), 1e-4);
        QVERIFY(!isDefined(measured(scene).potential));
    }

    void typedLawsPassTheReferenceCases() {
        int found = 0;
        for (const CsvRow& reference : readCsv(TEST_DATA "/cases/index.csv")) {
            const Scene scene = referenceScene(reference);
            if (scene.setup.law->molecular) {
                forEachInstructionSet([&] { checkReferenceCase(reference, asTypedScene(scene)); });
                ++found;
            }
        }
        QVERIFY(found >= 4);
    }

    void aBuiltInLawMovesAsItsFormulaDoes() {
        for (const Law* law : allLaws()) {
            for (const size_t species : {1, 3, 6, 11}) {
                if (law->asFormula != nullptr && (species == 3 || !testedHardware().device)) {
                    Scene scene = crowd(*law, 150, "periodic", species);
                    if (!law->molecular) {
                        // Verlet's velocities lie half a kick away from Euler's.
                        setValueAt(scene.setup, "law.retention", 0.5);
                        expectEulersPath(scene);
                    } else {
                        expectSameMotion(scene, 30, 1e-4);
                    }
                }
            }
        }
    }

    void exclusionsCutoffsRodsChargesAndWallsWork() {
        Scene scene = sceneFrom(
            "{'law': {'name': 'lennard-jones', 'cutoffs': [[2.5, 1.3], [1.3, 2]]},"
            "'exclude_linked': 2, 'gravity': [0, -3], 'coulomb': {'cutoff': 4},"
            "'box': {'boundary': 'reflect', 'width': 9, 'height': 9},"
            "'species': [{'charge': 0.5}, {'charge': -0.5, 'sigma': 0.9}],"
            "'fill': [{'x': 4.5, 'y': 4.5, 'width': 9, 'height': 9, 'arrangement': 'square',"
            "'spacing': 1.1, 'temperature': 2}]}");
        const auto joining = [&](AtomId first, LinkKind kind) {
            return Link{.atoms = {first, first + 1},
                        .length = 1.1,
                        .otherLength = 1.1,
                        .stiffness = 50,
                        .kind = kind};
        };
        scene.state.links = std::vector{joining(0, LinkKind::Rod), joining(1, LinkKind::Rod),
                                        joining(20, LinkKind::Spring)};
        expectSameMotion(scene, 60, 1e-4);
        scene.setup.setBox("periodic", {10, 10});
        const Sample builtIn = measured(scene);
        const Sample typed = measured(asTypedScene(scene));
        COMPARE_NEAR(typed.potential, builtIn.potential, 1e-3);
        COMPARE_NEAR(typed.pressure, builtIn.pressure, 1e-4);
    }

    void aFormulaThatIsNotFiniteNamesTheDistance_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("'energy': 'sqrt(r - 1)'") << "not a number at the distance 0.8.";
        QTest::newRow("'energy': 'log(r - 1)'") << "not a number at the distance 0.8.";
        QTest::newRow("'force': '(r - 1)^0.3'") << "not a number at the distance 0.8.";
        QTest::newRow("'force': 'exp(100*step(1 - r)/r)'") << "infinite, or too large to compute, "
                                                              "at the distance 0.8.";
        QTest::newRow("'energy': '1/(2.5 - r)'") << "none at the cutoff, 2.5.";
    }

    void aFormulaThatIsNotFiniteNamesTheDistance() {
        QFETCH(const QString, message);
        forEachInstructionSet([&] {
            const Scene scene = typedPairs(QTest::currentDataTag(), {1.4, 0.8, 2});
            VERIFY_CONTAINS(messageOf<BlowUp>([&] { afterSteps(scene, 5); }), message);
        });
    }

    void aRunStopsInTheStepThatMeetsTheFault() {
        Scene scene = typedPairs("'force': '0*sqrt(r - 1)', 'dt': 0.1", {1.45});
        scene.state.vx = Numbers{1, 0};
        VERIFY_CONTAINS(messageOf<BlowUp>([&] { afterSteps(scene, 50); }),
                        "by step 5. The formula is not a number at the distance 0.95.");
        const State last = lastGoodState(scene.setup, scene.state, 50, testedHardware());
        QCOMPARE(last.step, 4);
        COMPARE_NEAR(last.vx[0], 1, 1e-6);
    }

    void eachStartingPointRunsAndKeepsItsEnergy() {
        for (const StartingPoint& point : startingPoints(3)) {
            Scene scene = afterSteps(crowd(typedLaw(), 100, "reflect"), 100);
            setTypedRules(scene.setup, point.rules);
            validate(scene);
            const Sample before = measured(scene);
            const Sample after = measured(afterSteps(scene, 300));
            if (point.rules.isEnergy) {
                QVERIFY2(std::abs(after.total - before.total) < 0.01 * after.kinetic,
                         point.key.c_str());
            }
        }
    }

private:
    /// Starts the formula with the velocity that gives Euler's first step.
    static void expectEulersPath(const Scene& scene) {
        Scene typed = asTypedScene(scene);
        const std::vector<Vec2> forces = simulationOf(typed).forces();
        const double kept = 1 - typed.setup.rules.number("friction");
        Numbers vx = scene.state.vx.toVector();
        Numbers vy = scene.state.vy.toVector();
        for (size_t i = 0; i < forces.size(); ++i) {
            vx[i] = kept * (vx[i] + forces[i].x * scene.setup.timeStep() / 2);
            vy[i] = kept * (vy[i] + forces[i].y * scene.setup.timeStep() / 2);
        }
        typed.state.vx = vx;
        typed.state.vy = vy;
        const State one = afterSteps(scene, 30).state;
        const State other = afterSteps(typed, 30).state;
        for (size_t i = 0; i < one.size(); ++i) {
            COMPARE_NEAR(
                length(Box(scene.setup.box).separation(one.position(i), other.position(i))), 0,
                1e-5);
        }
    }
};

ATOMARIUM_SUITE(FormulaForcesTest);

} // namespace atomarium

#include "formula_forces_test.moc"
