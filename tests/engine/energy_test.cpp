#include "engine/editing/atom_edits.h"
#include "engine/editing/setup_edits.h"
#include "engine/scene/box.h"
#include "engine/scene/genes.h"
#include "engine/scene/items.h"
#include "engine/support/random.h"
#include "tests/support/linked_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

double meanReading(Simulation& run, double Sample::* reading, int samples, int every) {
    double sum = 0;
    for (int i = 0; i < samples; ++i) {
        run.advance(every);
        sum += run.measure().*reading;
    }
    return sum / samples;
}

/// Draws a scene from all that should keep energy.
class ClosedSystem {
public:
    ClosedSystem(const Law& law, int seed)
        : draws_(Random(static_cast<uint32_t>(seed), Stream::Edit, 0)),
          scene_(crowd(law, law.molecular ? 64 : 12, boundaries(), 3, seed)),
          unit_(scene_.setup.restDistance(0, 0)) {
        Setup& setup = scene_.setup;
        setup.rules.set("dt", 0.002 * unit_);
        setup.box.set("stiffness", 100 / (unit_ * unit_));
        const Box box(setup.box);
        if (happens("gravity")) {
            setup.general.set("gravity",
                              Numbers{box.x().hasHardWalls() ? 1 / box.width : 0,
                                      box.y().periodic() || box.y().open() ? 0 : -2 / box.height});
        }
        if (!box.wraps() && happens("attractor")) {
            Settings& attractor =
                setup.attractors.emplace_back(itemLists[ItemRef::Attractors].table());
            for (const auto& [key, value] : {std::pair{"x", box.width / 3},
                                             {"y", box.height / 2},
                                             {"strength", 5 * unit_},
                                             {"near", 2 * unit_},
                                             {"far", 100 * unit_}}) {
                attractor.set(key, value);
            }
        }
        if (happens("pins")) {
            editAtoms(scene_.state, {scene_.state.id[5], scene_.state.id[8]},
                      [](Atom& atom) { atom.pinned = true; });
        }
        addLinks();
        if (!law.molecular) {
            // Many or hot atoms of Shay's pass through each other, where their force jumps.
            setup.thermostat.set("kind", "langevin");
            setup.thermostat.set("time", 100 * setup.timeStep());
            scene_ = afterSteps(scene_, 2000);
            scene_.setup.thermostat.set("kind", "none");
        }
    }

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const std::string& recipe() const { return recipe_; }

private:
    std::string oneOf(const std::vector<std::string>& names) {
        const std::string& name =
            names[static_cast<size_t>(draws_.uniform().x * static_cast<double>(names.size()))];
        recipe_ += name.empty() ? "" : " " + name;
        return name;
    }

    bool happens(const std::string& name) { return !oneOf({"", name}).empty(); }

    std::string boundaries() {
        const std::vector<std::string> kinds{"reflect", "reflect", "periodic", "soft", "open"};
        const std::string sides = oneOf(kinds);
        return sides + "/" + oneOf(kinds);
    }

    void addLinks() {
        if (scene_.setup.law->molecular) {
            const std::string rods = oneOf({"", "dimers", "triangles", "chains", "tethers"});
            if (rods == "tethers") {
                joinInMolecules(scene_, 4, false, {.length = 0.9, .otherLength = 1.2});
            } else if (!rods.empty()) {
                const size_t size = rods == "dimers" ? 2 : 3;
                joinInMolecules(scene_, rods == "chains" ? 5 : size, rods == "triangles", {});
            }
        }
        if (happens("springs")) {
            joinInMolecules(scene_, 7, false,
                            {.stiffness = 30 / (unit_ * unit_), .kind = LinkKind::Spring});
        }
    }

    RandomSequence draws_;
    std::string recipe_;
    Scene scene_;
    double unit_;
};

Scene droppedBall(const std::string& law, std::vector<std::string> overrides = {}) {
    overrides.insert(overrides.begin(), "law.dt=1");
    return sceneFrom(
        "{'law': {'name': '" + law +
            "'}, 'gravity': [0, -0.2], 'box': {'boundary': "
            "'reflect', 'width': 400, 'height': 400}, 'atoms': {'x': [200], 'y': [300]}}",
        overrides);
}

double highestWithin(Simulation& run, int steps) {
    double highest = 0;
    for (int step = 0; step < steps; ++step) {
        run.advance(1);
        highest = std::max(highest, run.state().y[0]);
    }
    return highest;
}

/// Small discs at T = 1, which collide often enough to share their energy between x and y.
Scene thinGas(const std::string& box, const std::string& protocol) {
    return sceneFrom("{'law': {'name': 'soft-discs', 'stiffness': 2000, 'dt': 0.004}, 'species': "
                     "[{'radius': 0.15}], 'box': {'width': 40, 'height': 40, " +
                     box +
                     "}, 'fill': "
                     "[{'arrangement': 'square', 'count': 144, 'temperature': 1}], 'protocol': [" +
                     protocol + "]}");
}

} // namespace

class EnergyTest : public QObject {
    Q_OBJECT

private slots:
    void everyClosedSystemKeepsItsEnergy_data() {
        QTest::addColumn<QString>("law");
        QTest::addColumn<int>("seed");
        int seed = 0;
        for (const Law* law : allLaws()) {
            const bool keeps = law->exactWalls && isDefined(measured(crowd(*law, 9, "open")).total);
            for (int i = 0; keeps && i < (law->molecular ? 16 : 8); ++i) {
                const std::string recipe = ClosedSystem(*law, ++seed).recipe();
                QTest::addRow("%d %s%s", seed, law->name.c_str(), recipe.c_str())
                    << law->name.c_str() << seed;
            }
        }
    }

    void everyClosedSystemKeepsItsEnergy() {
        SKIP_UNDER_ASAN();
        QFETCH(const QString, law);
        QFETCH(const int, seed);
        const Scene scene = ClosedSystem(lawNamed(law.toStdString()), seed).scene();
        const auto atoms = static_cast<double>(scene.state.size());
        Simulation run = simulationOf(scene);
        // Where velocities lag half a step behind, the total ripples, so only its mean is kept.
        const double start = scene.setup.law->molecular ? run.measure().total
                                                        : meanReading(run, &Sample::total, 100, 10);
        run.advance(5000);
        const double end = meanReading(run, &Sample::total, 100, 10);
        qInfo("drift %.2g", (end - start) / atoms);
        COMPARE_NEAR(end / atoms, start / atoms, 1e-3);
    }

    void aBallReachesTheSameHeightForEver() {
        for (const Law* law : allLaws()) {
            if (law->exactWalls) {
                Simulation run = simulationOf(droppedBall(law->name));
                run.advance(20'000);
                // It is seen only between steps, and falls by 0.025 in half of one.
                COMPARE_NEAR(highestWithin(run, 120), 300, 0.026);
            }
        }
    }

    void aLameBallLosesItsShareAndComesToRest() {
        for (const char* law : {"free", "lennard-jones"}) {
            Simulation run = simulationOf(droppedBall(law, {"box.bounce=0.5"}));
            run.advance(56);
            COMPARE_NEAR(highestWithin(run, 60), 300.0 / 4, 0.026);
            run.advance(200);
            run.measure();
            QCOMPARE(highestWithin(run, 50), 0);
            COMPARE_NEAR(run.measure().kinetic, 0, 1e-20);
            COMPARE_NEAR(run.measure().pressure, 0.2 / 1600, 1e-9);
        }
    }

    void aBallOnTheFloorStaysThereAndRolls() {
        for (const char* law : {"free", "shay", "soft-discs"}) {
            Scene scene = droppedBall(law);
            editAtoms(scene.state, scene.state.id,
                      [](Atom& atom) { atom = {.position = {1, 0}, .velocity = {0.25, 0}}; });
            Simulation run = simulationOf(scene);
            QCOMPARE(highestWithin(run, 100), 0);
            COMPARE_NEAR(length(run.state().velocity(0) - Vec2{0.25, 0}), 0, 1e-12);
        }
    }

    void aFastBallMissesNoWall() {
        Scene scene = droppedBall("morse");
        editAtoms(scene.state, scene.state.id, [](Atom& atom) { atom.velocity = {700, 1234}; });
        Simulation run = simulationOf(scene);
        const double start = run.measure().total;
        run.advance(1000);
        COMPARE_NEAR(run.measure().total, start, 1e-3);
    }

    void aSpringyBodyGainsNothingFromTheFloor() {
        // The time step is long, so the spring's force changes much within the step of a bounce.
        Simulation run =
            simulationOf(sceneFrom("{'law': {'name': 'free'}, 'gravity': [0, -0.2], 'box': "
                                   "{'boundary': 'reflect', 'width': 400, "
                                   "'height': 400}, 'atoms': {'x': [200, 230], 'y': [100, "
                                   "180]}, 'links': [{'kind': 'spring', "
                                   "'atoms': [0, 1], 'stiffness': 0.02}]}"));
        const double start = meanReading(run, &Sample::total, 300, 1);
        run.advance(20'000);
        const double end = meanReading(run, &Sample::total, 300, 1);
        qInfo("from %.2f to %.2f", start, end);
        COMPARE_NEAR(end / start, 1, 0.15);
    }

    void aGasUnderGravityKeepsItsEnergy() {
        SKIP_UNDER_ASAN();
        Simulation run =
            simulationOf(sceneFrom("{'law': {'name': 'lennard-jones'}, 'gravity': [0, -0.2], "
                                   "'box': {'boundary': 'reflect', "
                                   "'width': 30, 'height': 60}, 'fill': [{'arrangement': "
                                   "'square', 'count': 98, 'temperature': 2}]}"));
        const double start = run.measure().total;
        run.advance(200'000);
        qInfo("from %.2f to %.2f", start, run.measure().total);
        COMPARE_NEAR(run.measure().total / start, 1, 0.003);
    }

    void aSlowChangeOfSizeKeepsTemperatureTimesArea_data() {
        QTest::addColumn<QString>("box");
        QTest::addColumn<QString>("change");
        QTest::addColumn<double>("area");
        const QString halve = "'ramp': {'box.width': 20}";
        QTest::newRow("bouncing") << "'boundary': 'reflect'" << halve << 0.5;
        QTest::newRow("in stairs") << "'boundary': 'reflect'" << halve + ", 'stairs': 50" << 0.5;
        QTest::newRow("soft") << "'boundary': 'soft'" << halve << 19.4 / 39.4;
        QTest::newRow("periodic") << "'boundary': 'periodic'" << halve << 0.5;
        QTest::newRow("growing") << "'boundary': 'reflect'" << "'ramp': {'box.height': 60}" << 1.5;
        QTest::newRow("channel") << "'boundary': 'periodic', 'boundary_y': 'reflect'"
                                 << "'ramp': {'box.width': 32, 'box.height': 25}" << 0.5;
    }

    void aSlowChangeOfSizeKeepsTemperatureTimesArea() {
        SKIP_UNDER_ASAN();
        QFETCH(const QString, box);
        QFETCH(const QString, change);
        QFETCH(const double, area);
        Simulation run = simulationOf(
            thinGas(box.toStdString(), "{'steps': 100000, " + change.toStdString() + "}"));
        run.advance(100'000);
        // The discs' own area adds about 1% to a squeeze.
        const double product = meanReading(run, &Sample::temperature, 20, 50) * area;
        qInfo("%.3f", product);
        COMPARE_NEAR(product, 1, 0.05);
    }

    void aMovingWallHitsOnlyWhatItMeets() {
        const Scene scene = sceneFrom(
            "{'law': {'name': 'soft-discs', 'dt': 0.01}, 'box': {'boundary': 'reflect'}, 'atoms': "
            "{'x': [10, 95, 96, 96], 'y': [50, 50, 20, 22]}, 'links': [{'atoms': [2, 3]}], "
            "'protocol': [{'steps': 10000, 'ramp': {'box.width': 50}}]}");
        Simulation run = simulationOf(scene);
        run.advance(1503);
        COMPARE_NEAR(run.setup().box.number("width"), 100 - 0.5 * 15.03, 1e-9);
        QCOMPARE(run.state().x[0], 10);
        COMPARE_NEAR(run.state().x[1], 95 - 5.03, 1e-6);
        for (const size_t row : {1, 2, 3}) {
            COMPARE_NEAR(run.state().vx[row], -1, 1e-6);
        }
    }

    void aWallThatJumpsAwayDoesNoWork() {
        const Scene scene =
            thinGas("'boundary': 'reflect'", "{'steps': 10, 'set': {'box.width': 80}}");
        Simulation run = simulationOf(scene);
        run.advance(10);
        COMPARE_NEAR(run.measure().temperature, 1, 1e-9);
        QVERIFY(run.state().bounds().high.x < 40.5);
    }

    void aSqueezeGoesOnWithTheSameBitsAfterAReopen() {
        for (const char* boundary : {"reflect", "soft", "periodic"}) {
            Scene scene = thinGas(fmt::format("'boundary': '{}'", boundary),
                                  "{'steps': 7000, 'ramp': {'box.width': 20}}");
            joinInMolecules(scene, 2, false, {});
            QVERIFY(scene.state.links.size() > 50);
            Settings& emitter =
                scene.setup.emitters.emplace_back(itemLists[ItemRef::Emitters].table());
            emitter.set("x", 45.0);
            emitter.set("y", 20.0);
            emitter.set("radius", 15.0);
            emitter.set("rate", 0.02);
            scene = savedAndReopened(scene);
            Simulation run = simulationOf(scene);
            run.advance(304);
            run.copyInto(scene);
            Simulation reopened = simulationOf(savedAndReopened(scene));
            QCOMPARE(reopened.measure().total, run.measure().total);
            run.advance(300);
            reopened.advance(300);
            QVERIFY2(reopened.state() == run.state(), boundary);
            QVERIFY(reopened.setup() == run.setup());
        }
    }

    void softWallsHoldUnderEveryLawAsTheyCome() {
        for (const Law* law : allLaws()) {
            Scene scene{startingSetup(*law)};
            if (isAsRolled(scene.setup)) {
                rollRules(scene.setup, 1); // How deep a swimmer dips goes with its rolled speed.
            }
            scene.setup.setBox("soft", {300, 300});
            scene.state.append(std::array{Atom{.position = {0.123, 5}}});
            Simulation run = simulationOf(scene);
            run.advance(2000);
            COMPARE_NEAR(run.state().x[0], 150, 200);
            QVERIFY2(!(run.measure().total > 10), law->name.c_str());
        }
    }

    void closingOneAxisLeavesTheOtherAlone() {
        Scene scene =
            sceneFrom("{'law': {'name': 'morse'}, 'box': {'boundary': 'periodic', 'boundary_y': "
                      "'open', 'width': 20, 'height': 20}, 'atoms': {'x': [1, 19.9], 'y': [-50, "
                      "-40], 'vx': [0, 1]}}");
        const Scene later = savedAndReopened(afterSteps(scene, 100));
        COMPARE_NEAR(length(later.state.position(1) - Vec2{0.4, -40}), 0, 1e-9);
        QVERIFY(later.setup == scene.setup);
        changeParameter(scene, "box.boundary_y", "reflect");
        QVERIFY(scene.state.position(0) == (Vec2{1, 5}) &&
                scene.state.position(1) == (Vec2{19.9, 15}));
        moveAtoms(scene, scene.state.id, {2, 100});
        COMPARE_NEAR(length(scene.state.position(1) - Vec2{1.9, 20}), 0, 1e-9);
    }

    void aChannelFeelsTheIdealPressureOnItsTwoWalls() {
        SKIP_UNDER_ASAN();
        for (const char* box : {"'boundary': 'periodic', 'boundary_y': 'reflect'",
                                "'boundary': 'soft', 'boundary_y': 'reflect'"}) {
            Simulation run = simulationOf(thinGas(box, ""));
            COMPARE_NEAR(meanReading(run, &Sample::pressure, 2000, 20) / (144.0 / 1600), 1, 0.1);
        }
        Simulation slab = simulationOf(thinGas("'boundary': 'reflect', 'boundary_y': 'open'", ""));
        QVERIFY(!isDefined(meanReading(slab, &Sample::pressure, 1, 100)));
    }
};

ATOMARIUM_SUITE(EnergyTest);

} // namespace atomarium

#include "energy_test.moc"
