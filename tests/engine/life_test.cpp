#include "engine/editing/atom_edits.h"
#include "engine/editing/formula_edits.h"
#include "engine/editing/setup_edits.h"
#include "engine/formats/registry.h"
#include "engine/measure/measurements.h"
#include "engine/measure/molecules.h"
#include "engine/measure/near_pairs.h"
#include "engine/measure/order.h"
#include "engine/physics/heading_maths.h"
#include "engine/scene/box.h"
#include "engine/support/errors.h"
#include "tests/engine/import_helpers.h"
#include "tests/support/life_oracle.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"

namespace atomarium {
namespace {

void compareWithStep(const Scene& scene, const oracle::Step& expected, double tolerance) {
    const State found = afterSteps(scene, 1, 2).state;
    const Box box(scene.setup.box);
    QVERIFY(std::ranges::count(expected.doubtful, true) <= std::ssize(found) / 20);
    for (size_t i = 0; i < found.size(); ++i) {
        if (const Atom& atom = expected.atoms[i]; !expected.doubtful[i]) {
            COMPARE_NEAR(length(box.separation(found.position(i), atom.position)), 0, tolerance);
            COMPARE_NEAR(length(found.velocity(i) - atom.velocity), 0, tolerance);
            COMPARE_NEAR(std::remainder(found.angle[i] - atom.angle, fullTurn), 0, 1e-4);
        }
    }
}

Scene scatteredInSquare(const std::string& lawAndSpecies, double side, int atoms, int seed) {
    return sceneFrom(
        fmt::format("{{{0}, 'seed': {3}, 'box': {{'boundary': 'periodic', 'width': {1}, "
                    "'height': {1}}}, 'fill': [{{'arrangement': 'random', 'count': "
                    "{2}}}]}}",
                    lawAndSpecies, side, atoms, seed));
}

/// Of ten looks from step `first` to step `last`.
double meanOverSteps(const Scene& scene, int64_t first, int64_t last, const Measurement& look) {
    constexpr int looks = 10;
    Simulation simulation = simulationOf(scene);
    simulation.advance(first);
    double sum = 0;
    for (int i = 0; i < looks; ++i) {
        simulation.advance((last - first) / looks);
        sum += look(simulation);
    }
    return sum / looks;
}

/// Of discs with a radius of 0.5.
double largestOverlappingGroup(Simulation& simulation) {
    std::vector<Bond> overlaps;
    forEachNearPair(simulation.setup(), simulation.state(), 1,
                    [&](uint32_t a, uint32_t b, double) { overlaps.push_back({a, b, 1}); });
    return static_cast<double>(Molecules(simulation.atomCount(), overlaps).largest);
}

/// With a friction of 1 and a mass of half the time step, an atom moves by its force times dt.
std::string brownianDiscs(double dt, double stiffness, double speed, double turning) {
    return fmt::format("'law': {{'name': 'soft-discs', 'dt': {}, 'stiffness': {}, 'friction': 1}}, "
                       "'species': [{{'mass': {}, 'propulsion': {}, 'turning': {}}}]",
                       dt, stiffness, dt / 2, speed, turning);
}

} // namespace

class LifeTest : public QObject {
    Q_OBJECT

private slots:
    void headingsAgreeWithTheMathsLibrary() {
        for (int i = -2000; i <= 2000; ++i) {
            const double angle = i * fullTurn / 720;
            COMPARE_NEAR(length(headingAt(angle) - direction(angle)), 0, 1e-11);
            COMPARE_NEAR(std::remainder(angleAlong(direction(angle) * 7) - angle, fullTurn), 0,
                         1e-10);
        }
    }

    void aStepMatchesTheOracle_data() {
        QTest::addColumn<QString>("boundary");
        for (const char* boundary : {"open", "periodic", "reflect", "reflect/periodic"}) {
            QTest::newRow(boundary) << boundary;
        }
    }

    void aStepMatchesTheOracle() {
        QFETCH(const QString, boundary);
        const auto settled = [&](const char* law, size_t atoms, size_t species, int64_t steps) {
            return afterSteps(crowd(lawNamed(law), atoms, boundary.toStdString(), species), steps);
        };
        const Scene soup = settled("primordial", 600, 2, 20);
        const oracle::Step soupStep = oracle::primordialStep(soup);
        Scene flock = settled("vicsek", 600, 2, 20);
        flock.setup.rules.set("noise", 0.0);
        const oracle::Step flockStep = oracle::vicsekStep(flock);
        const Scene three = settled("hunar", 150, 3, 1);
        const oracle::Step threeStep = oracle::hunarStep(three, "00 01 02 11 10 12 22 20 21");
        Scene four = settled("hunar", 150, 4, 1);
        four.setup.rules.set("order", "original");
        const oracle::Step fourStep =
            oracle::hunarStep(four, "00 01 02 03 11 10 12 13 22 20 21 23 32 30 31 33");
        forEachInstructionSet([&] {
            compareWithStep(soup, soupStep, 1e-4);
            compareWithStep(flock, flockStep, 1e-5);
            compareWithStep(three, threeStep, 1e-3);
            compareWithStep(four, fourStep, 1e-3);
        });
    }

    void hunarsManyMovesCountAsOneStepForIngredients() {
        const Scene scene = afterSteps(
            sceneFrom("{'law': {'name': 'hunar', 'viscosity': 0}, 'species': [{}, {}, {}],"
                      "'gravity': [0, -1], 'thermostat': {'kind': 'damping', 'factor': 0.5},"
                      "'groups': [{'name': 'Cart', 'velocity': [2, 0], 'atoms': [0]}],"
                      "'atoms': {'x': [0, 50], 'y': [0, 0], 'species': [0, 1], 'pinned': [1, 0]}}"),
            1);
        COMPARE_NEAR(length(scene.state.position(0) - Vec2{2, 0}), 0, 1e-5);
        COMPARE_NEAR(scene.state.y[1], -3, 1e-5);
        COMPARE_NEAR(scene.state.vy[1], -0.5, 1e-6);
    }

    void vicseksNoiseIsUniformWithinHalfOfEta() {
        Scene scene = scatteredInSquare("'law': {'name': 'vicsek', 'noise': 2, 'radius': 1e-3}",
                                        100, 4000, 1);
        editAtoms(scene.state, scene.state.id, [](Atom& atom) { atom.angle = 0; });
        const Column<double> angles = afterSteps(scene, 1).state.angle;
        COMPARE_NEAR(std::ranges::min(angles), -1, 0.005);
        COMPARE_NEAR(std::ranges::max(angles), 1, 0.005);
        COMPARE_NEAR(std::ranges::count_if(angles, [](double one) { return std::abs(one) < 0.5; }),
                     2000, 120);
    }

    void vicseksOrderFallsWithTheNoise() {
        SKIP_UNDER_ASAN();
        for (int noise = 1; const double order : {0.944, 0.79, 0.55, 0.21}) {
            const std::string law =
                fmt::format("'law': {{'name': 'vicsek', 'noise': {}}}", noise++);
            double mean = 0;
            for (int seed = 1; seed <= 4; ++seed) {
                const Scene scene = scatteredInSquare(law, 10, 400, seed);
                mean +=
                    meanOverSteps(scene, 1500, 3000, measurementNamed("alignment", scene.setup)) /
                    4;
            }
            qInfo("Order %.3f", mean);
            COMPARE_NEAR(mean, order, 0.03);
        }
    }

    void primordialCellsNeedACrowd() {
        SKIP_UNDER_ASAN();
        const auto crowdedShare = [](Simulation& simulation) {
            const std::vector<float> counts = crowdingOf(simulation.setup(), simulation.state());
            return static_cast<double>(
                       std::ranges::count_if(counts, [](float n) { return n > 15; })) /
                   static_cast<double>(counts.size());
        };
        const auto shareAt = [&](double density) {
            double mean = 0;
            for (int seed = 1; seed <= 4; ++seed) {
                const Scene scene = scatteredInSquare("'law': {'name': 'primordial'}", 150,
                                                      qRound(150 * 150 * density), seed);
                mean += meanOverSteps(scene, 1000, 1500, crowdedShare) / 4;
            }
            qInfo("Share %.3f", mean);
            return mean;
        };
        COMPARE_NEAR(shareAt(0.06), 0, 0.005);
        COMPARE_NEAR(shareAt(0.09), 0.39, 0.08);
    }

    void aLoneSwimmerSpreadsAsTheoryHasIt() {
        const Scene scene = scatteredInSquare(brownianDiscs(0.01, 0, 1, 1), 300, 4000, 1);
        Simulation simulation = simulationOf(scene);
        const Measurement msd = measurementNamed("msd", scene.setup);
        msd(simulation);
        for (const double time : {0.5, 5.0}) {
            simulation.advance(qRound(100 * time) - simulation.step());
            const double expected = 2 * (time - 1 + std::exp(-time));
            qInfo("%.3f for %.3f", msd(simulation), expected);
            COMPARE_NEAR(msd(simulation), expected, 0.04 * expected);
        }
    }

    void persistentDiscsClumpWithoutAttraction() {
        SKIP_UNDER_ASAN();
        const auto largestShare = [](double turning) {
            const Scene scene = scatteredInSquare(brownianDiscs(0.001, 200, 10, turning),
                                                  std::sqrt(500 * std::numbers::pi), 1000, 1);
            const double share =
                meanOverSteps(scene, 20'000, 40'000, largestOverlappingGroup) / 1000;
            qInfo("Share %.3f", share);
            return share;
        };
        QVERIFY(largestShare(0.1) > 0.5);
        QVERIFY(largestShare(5) < 0.25);
    }

    void swimmersKeepTheirBitsUnderEveryMolecularLaw() {
        for (const Law* law : allLaws()) {
            if (!law->molecular) {
                continue;
            }
            Scene scene = crowd(*law, 600, "reflect/periodic");
            const State passive = afterSteps(scene, 10).state;
            changeParameter(scene, "species.1.propulsion", 3.0);
            changeParameter(scene, "species.1.turning", 2.0);
            QVERIFY(std::ranges::max(scene.state.angle) - std::ranges::min(scene.state.angle) > 6);
            const State whole = afterSteps(scene, 10).state;
            QVERIFY(whole.x != passive.x);
            QCOMPARE(checksum(afterSteps(savedAndReopened(afterSteps(scene, 4, 2)), 6, 3).state),
                     checksum(whole));
        }
    }

    void eachPairOfParticleLifeMayHaveItsOwnRange() {
        Scene scene = crowd(lawNamed("particle-life"), 300, "periodic");
        const double common = scene.setup.rules.number("radius");
        Scene alike = scene;
        changeParameter(alike, "law.radii.0.0", common);
        QCOMPARE(checksum(afterSteps(alike, 20).state), checksum(afterSteps(scene, 20).state));

        changeParameter(scene, "law.radii.0.1", 1.4 * common);
        changeParameter(scene, "law.radii.2.0", 0.5 * common);
        forEachInstructionSet([&] { followWithOracle(scene, 2, 10); });
        const std::vector<Vec2> forces = simulationOf(scene).forces();
        convertToFormula(scene);
        const double share = 2 / (1 + std::pow(0.85, 1.2));
        const std::vector<Vec2> typed = simulationOf(scene).forces();
        for (size_t i = 0; i < forces.size(); ++i) {
            COMPARE_NEAR(length(typed[i] - forces[i] * share), 0, 1e-5);
        }
    }

    void aModelOfHunarsOpensHoweverItIsTyped() {
        const QByteArray model = sampleFile("hunar/model");
        const Scene scene = imported(model).scene;
        const Settings& rules = scene.setup.rules;
        QCOMPARE(rules.matrix("power").at(1, 2), -7.25);
        QCOMPARE(rules.matrix("radius").at(3, 1), 200.0);
        QCOMPARE(rules.number("viscosity"), 0.65);
        QCOMPARE(rules.text("order"), "original");
        QCOMPARE(scene.state.size(), 26U);
        QCOMPARE(std::ranges::count(scene.state.species, 3), 5);
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(model).replace(from, to);
        };
        for (const QByteArray& typed :
             QList<QByteArray>{with(" ", "\r\n"), with(" ", ", "), with(" ", ","), with(".", ","),
                               with(" ", "\u00A0"), with("-", "\u2212"),
                               "\xEF\xBB\xBFMy worms\n\n" + model + "\n"}) {
            QVERIFY2(imported(typed).scene == scene, typed);
        }
        StringSink written;
        hunarModelFormat().write(scene, written);
        QCOMPARE(written.text, model.toStdString());

        const auto refusal = [](const QByteArray& bytes) {
            return messageOf<InputError>([&] { imported(bytes); });
        };
        VERIFY_CONTAINS(refusal(with("0.65 ", "")), "has 36 values");
        VERIFY_CONTAINS(refusal(model + "1"), "has 38 values");
        VERIFY_CONTAINS(refusal(with("0.65", "65")), "Number 37 is \"65\"");
        VERIFY_CONTAINS(refusal(with(" 110 ", " -110 ")), "Number 6 is");
        VERIFY_CONTAINS(refusal(with(" 110 ", " n/a ").replace(" ", "\n")), "Number 6 is");
    }
};

ATOMARIUM_SUITE(LifeTest);

} // namespace atomarium

#include "life_test.moc"
