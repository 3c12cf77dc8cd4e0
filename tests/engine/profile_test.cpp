#include "engine/editing/setup_edits.h"
#include "engine/measure/profile.h"
#include "engine/measure/recorder.h"
#include "engine/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

Scene afterProfiledSteps(Scene scene, int64_t steps) {
    Simulation simulation = simulationOf(scene);
    for (const int64_t end = scene.state.step + steps; simulation.step() < end;) {
        simulation.advance(stepsPerReading(scene.setup));
        recordTraces(simulation, scene.chart);
    }
    simulation.copyInto(scene);
    return scene;
}

std::vector<ProfilePoint> profileIn(const Scene& scene, size_t chart) {
    const Settings& plan = scene.setup.charts.at(chart);
    return profileOf(scene.chart.traces.at(traceName(plan)).blocks, plan);
}

/// One atom that crosses four strips in 4,000 steps.
Scene slowWalker(const std::string& charts) {
    return sceneFrom("{'law': {'name': 'free'}, 'box': {'boundary': 'periodic', 'width': 4000, "
                     "'height': 1}, 'species': [{}, {}], 'atoms': {'x': [-0.5], 'y': [0.5], "
                     "'vx': [1], 'species': [1]}, 'charts': [" +
                     charts + "]}");
}

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void cellsAgreeWithACountByHand() {
        const Scene scene = sceneFrom(
            "{'law': {'name': 'free'}, 'box': {'boundary': 'soft', 'width': 8, 'height': 2}, "
            "'species': [{'mass': 1}, {'mass': 3}], 'atoms': {'x': [1, 2, 3, 8.2], 'y': [1, 1, 1, "
            "1], 'vx': [5, 1, 0, 0], 'vy': [2, 2, 0, 7], 'species': [0, 1, 0, 0], "
            "'pinned': [0, 0, 1, 0]}}");
        const std::vector<CellSums> strips = sumOverCells(
            scene.setup, scene.state, {}, stripsOf(scene.setup, scene.state, false, 2));
        QCOMPARE(positionOf(strips[1], false), 6.0);
        QCOMPARE(meanOf(strips[0], Profiled::Density), 3.0 / 8);
        QCOMPARE(meanOf(strips[0], Profiled::FlowX), 2.0);
        QCOMPARE(meanOf(strips[0], Profiled::FlowY), 2.0);
        // About the flow, the two free atoms have the energy (1·3² + 3·1²)/2 in two freedoms.
        QCOMPARE(meanOf(strips[0], Profiled::Temperature), 6.0);
        QCOMPARE(meanOf(strips[1], Profiled::Density), 1.0 / 8);
        QVERIFY(!isDefined(meanOf(strips[1], Profiled::Temperature)));
    }

    void everyAtomIsInOneStripUnderEveryBoundary() {
        for (const char* boundary : {"open", "periodic", "reflect", "soft", "periodic/open"}) {
            for (const bool alongY : {false, true}) {
                const Scene scene = afterSteps(
                    crowd(*sceneFrom("{'law': {'name': 'morse'}}").setup.law, 100, boundary), 20);
                double atoms = 0;
                for (const CellSums& strip :
                     sumOverCells(scene.setup, scene.state, {},
                                  stripsOf(scene.setup, scene.state, alongY, 7))) {
                    atoms += strip.atoms;
                }
                QCOMPARE(atoms, static_cast<double>(scene.state.size()));
            }
        }
    }

    void aProfileAveragesTheStepsThatItNames() {
        const Scene end = afterProfiledSteps(
            slowWalker(
                "{'kind': 'profile', 'bins': 4}, {'kind': 'profile', 'bins': 4, 'steps': 1000}"),
            4000);
        const std::array<std::array<double, 4>, 2> shares{{{0, 0, 0.5, 0.5}, {0, 0, 0, 1}}};
        for (size_t chart = 0; chart < shares.size(); ++chart) {
            for (size_t strip = 0; strip < 4; ++strip) {
                // The mean begins and ends with a whole block.
                COMPARE_NEAR(1000 * profileIn(end, chart).at(strip).value, shares[chart][strip],
                             0.03);
            }
        }
        for (const auto& entry : end.chart.traces) {
            QVERIFY(entry.second.blocks.size() <= 32);
        }
    }

    void theErrorBarsCoverTheTruthAsOftenAsTheyShould() {
        SKIP_UNDER_ASAN();
        const Scene end = afterProfiledSteps(
            sceneFrom(
                "{'law': {'name': 'free'}, 'box': {'boundary': 'periodic', 'width': 100, "
                "'height': 100}, 'thermostat': {'kind': 'langevin', 'temperature': 2, 'time': 5}, "
                "'fill': [{'arrangement': 'random', 'count': 400, 'temperature': 2}], "
                "'charts': [{'kind': 'profile', 'profile': 'temperature', 'bins': 100}]}"),
            4000);
        const auto covered =
            std::ranges::count_if(profileIn(end, 0), [](const ProfilePoint& point) {
                return std::abs(point.value - 2) < point.error;
            });
        // Student's t with four degrees of freedom gives 63 of 100, give or take 5.
        COMPARE_NEAR(static_cast<double>(covered), 63, 15);
    }

    void aProfileGoesOnThroughSavingAndBackInTime() {
        const Scene start = slowWalker("{'kind': 'profile', 'of': 'species.1', 'also': 'all'}");
        const Scene middle = afterProfiledSteps(start, 500);
        QCOMPARE(middle.chart.traces.size(), 2U);
        for (const Format* format : {&jsonFormat(), &atomsFormat()}) {
            QVERIFY(afterProfiledSteps(savedAndReopened(middle, *format), 500).chart ==
                    afterProfiledSteps(start, 1000).chart);
        }
        for (const auto& entry : middle.chart.before(200).traces) {
            QVERIFY(entry.second.blocks.back().lastStep > 150);
            QVERIFY(entry.second.blocks.back().lastStep < 200);
        }
        Scene fewer = middle;
        deleteSpecies(fewer, 0);
        QCOMPARE(fewer.setup.charts[0].text("of"), "species.0");
        QCOMPARE(profileIn(fewer, 0)[1].value, profileIn(middle, 0)[1].value);
    }

    void brokenBlocksAreRefused() {
        for (const std::string blocks : {"[{}]", "[{'strips': [1, 2]}]", "7", "[{'first': -1}]"}) {
            VERIFY_CONTAINS(messageOf<InputError>([&] {
                                sceneFrom(
                                    "{'law': {'name': 'free'}, 'chart': {'traces': [{'blocks': " +
                                    blocks + "}]}}");
                            }),
                            "chart.traces.0.blocks");
        }
    }
};

ATOMARIUM_SUITE(ProfileTest);

} // namespace atomarium

#include "profile_test.moc"
