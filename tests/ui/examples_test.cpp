#include "engine/editing/atom_edits.h"
#include "engine/editing/selections.h"
#include "engine/experiments/goals.h"
#include "engine/measure/molecules.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/document/scene_source.h"
#include "ui/render/compose/item_shapes.h"
#include "ui/render/cpu/canvas.h"
#include "ui/render/cpu/glow.h"

#include <QDir>

#include <set>

namespace atomarium {
namespace {

Scene example(const std::string& name) {
    return loadScene("example:" + name).scene;
}

std::ptrdiff_t clustersOfAtLeast(const Scene& scene, uint32_t atoms) {
    return std::ranges::count_if(clustersOf(scene.setup, scene.state).sizes(),
                                 [&](uint32_t size) { return size >= atoms; });
}

/// Of the four atoms from `first` on.
double quadrilateralArea(const State& state, size_t first) {
    const Vec2 one = state.position(first + 2) - state.position(first);
    const Vec2 other = state.position(first + 3) - state.position(first + 1);
    return std::abs(one.x * other.y - one.y * other.x) / 2;
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void stampsHoldTogether() {
        const QFileInfoList files = QDir(":/stamps").entryInfoList();
        QVERIFY(files.size() >= 5);
        for (const QFileInfo& file : files) {
            const Scene start = openScene(readResource(file.filePath())).scene;
            const Scene end = afterSteps(start, 3000);
            const Vec2 centre = centreOf(end, end.state.id);
            for (size_t i = 0; i < end.state.size(); ++i) {
                COMPARE_NEAR(length(end.state.position(i) - centre),
                             length(start.state.position(i)), 0.1 * start.setup.restDistance(0, 0));
            }
        }
    }

    void chainsAreLongAndThin() {
        const Scene scene = afterSteps(example("chains"), 400);
        const std::vector<Bond> bonds = Simulation(scene.setup, scene.state).bonds();
        QVERIFY(Molecules(scene.state.size(), bonds).largest >= 8);
        QVERIFY(bonds.size() < scene.state.size());
    }

    void theNetworkSpansMostAtoms() {
        const Scene scene = afterSteps(example("network"), 3000);
        QVERIFY(
            Molecules(scene.state.size(), Simulation(scene.setup, scene.state).bonds()).largest >
            scene.state.size() / 2);
    }

    void aCellGrowsAndDivides() {
        SKIP_UNDER_ASAN();
        const Scene scene = example("dividing-cells");
        QVERIFY(fitnessOf(scene, goalNamed("division"), 6000) > 0.7);
    }

    void theDropFreezes() {
        const Sample early = measured(afterSteps(example("freezing-drop"), 1000));
        const Sample late = measured(afterSteps(example("freezing-drop"), 30000));
        QVERIFY(early.potential / early.atoms > -2.3);
        QVERIFY(late.potential / late.atoms < -2.7); // An endless crystal at rest has −3.2.
    }

    void theLongTimeStepBlowsUp() {
        QVERIFY(measured(afterSteps(example("shay-blow-up"), 20)).kinetic >
                100 * measured(afterSteps(example("shay-lattice"), 20)).kinetic);
    }

    void eachLawHasAnExample() {
        std::set<const Law*> seen;
        for (const Example& one : examples()) {
            seen.insert(one.law);
        }
        QCOMPARE(seen.size(), allLaws().size());
    }

    void softAtomsGatherInClumps() {
        SKIP_UNDER_ASAN();
        const auto halfWayPairs = [](const Scene& scene) {
            size_t pairs = 0;
            for (size_t i = 0; i < scene.state.size(); ++i) {
                for (size_t j = 0; j < i; ++j) {
                    const double apart = length(scene.state.position(i) - scene.state.position(j));
                    pairs += apart > 0.55 && apart < 0.75 ? 1 : 0;
                }
            }
            return pairs;
        };
        // Half way between two clumps, hardly a partner is left.
        const Scene start = example("cluster-crystal");
        QVERIFY(halfWayPairs(afterSteps(start, 6000)) < halfWayPairs(start) / 5);
    }

    void theCrystalCracksInTwo() {
        Scene scene = afterSteps(example("crack"), 2000);
        QCOMPARE(clustersOfAtLeast(scene, 500), 1);
        // How long the last bridge holds is a matter of chance.
        while (scene.state.step < 24000 && clustersOfAtLeast(scene, 500) == 1) {
            scene = afterSteps(scene, 2000);
        }
        QCOMPARE(clustersOfAtLeast(scene, 500), 2);
    }

    void unequalPairsKeepTravelling() {
        for (const char* name : {"chase", "step-4-pseudo-springs", "step-5-unequal-forces"}) {
            const Scene scene = afterSteps(example(name), 5000);
            const State& state = scene.state;
            QVERIFY2(length(state.velocity(0) + state.velocity(1)) / 2 > 0.5, name);
            QVERIFY2(length(Box(scene.setup.box).separation(state.position(0), state.position(1))) <
                         120,
                     name);
        }
    }

    void theCellDivides() {
        const Scene early = afterSteps(example("mitosis"), 100);
        QCOMPARE(clustersOfAtLeast(early, 30), 1);
        QVERIFY(clustersOfAtLeast(afterSteps(early, 700), 30) >= 3);
    }

    void delayKeepsTheEcosystemAstir() {
        QVERIFY(measured(afterSteps(example("with-delay"), 1000)).kinetic >
                3 * measured(afterSteps(example("without-delay"), 1000)).kinetic);
    }

    void cellsStayApart() {
        QVERIFY(clustersOfAtLeast(afterSteps(example("cells"), 2000), 20) >= 15);
    }

    void evolvedCreaturesOutrunCalmCells() {
        const Goal& goal = goalNamed("creatures");
        // One start of these scatters by a third.
        const auto overStarts = [&](const std::string& name) {
            double sum = 0;
            for (int seed = 11; seed <= 16; ++seed) {
                const std::vector overrides{"seed=" + std::to_string(seed)};
                sum += fitnessOf(loadScene("example:" + name, overrides).scene, goal, 500, {});
            }
            return sum;
        };
        QVERIFY(overStarts("evolved-amoebas") > 2 * overStarts("without-delay"));
        QVERIFY(fitnessOf(example("evolved-caterpillar"), goal, 500, {}) >
                2 * fitnessOf(example("cells"), goal, 500, {}));
    }

    void onlyTheBracedRectangleKeepsItsShape() {
        Scene scene = example("rectangles");
        const double area = quadrilateralArea(scene.state, 0);
        double least = area;
        while (scene.state.step < 1500) {
            scene = afterSteps(scene, 10);
            least = std::min(least, quadrilateralArea(scene.state, 0));
            COMPARE_NEAR(quadrilateralArea(scene.state, 4), area, 0.02 * area);
        }
        QVERIFY(least < 0.05 * area);
    }

    void rectanglesAndPlanetsKeepMoving() {
        SKIP_UNDER_ASAN();
        for (const char* name : {"rectangles", "planets"}) {
            const Scene early = afterSteps(example(name), 1500);
            const Scene late = afterSteps(early, 300);
            const Box box(late.setup.box);
            double way = 0;
            for (size_t i = 0; i < late.state.size(); ++i) {
                way += length(box.separation(early.state.position(i), late.state.position(i)));
            }
            QVERIFY2(way / static_cast<double>(late.state.size()) > 10, name);
        }
    }

    void theClothHoldsAndThenTears() {
        const Scene start = example("cloth");
        const size_t links = start.state.links.size();
        QCOMPARE(afterSteps(start, 30).state.links.size(), links);
        // One rip runs up the middle, and no rag comes off.
        const State end = afterSteps(start, 3000).state;
        QVERIFY(end.links.size() <= links - 10 && end.links.size() > links - 20);
        QCOMPARE(clustersOfAtLeast({start.setup, end}, 561), 1);
    }

    void emittersLevelOff() {
        for (const char* name : {"fountain", "fire"}) {
            const Scene early = afterSteps(example(name), 300);
            QVERIFY2(early.state.size() > 1000, name);
            QCOMPARE(afterSteps(early, 300).state.size(), early.state.size());
        }
    }

    void glowLightsTheBackgroundAndLeavesAtomsTheirColour() {
        const QRgb atom = qRgb(230, 120, 20);
        for (const QRgb background : {qRgb(10, 14, 20), qRgb(253, 253, 252)}) {
            QImage image(300, 150, QImage::Format_RGB32);
            image.fill(background);
            Canvas(image).disc({150, 75}, 20, atom);
            addGlow(image, background, 1);
            QVERIFY(std::abs(qGreen(image.pixel(150, 75)) - qGreen(atom)) < 5);
            QCOMPARE(qRed(image.pixel(171, 75)) > qRed(background), qGray(background) < 128);
            QCOMPARE(image.pixel(20, 75), background);
        }
    }

    void puffsFainterThanOneLevelStillAddUp() {
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(Qt::black);
        Canvas canvas(image);
        for (int i = 0; i < 1000; ++i) {
            canvas.puff({20, 20}, 8, qRgb(100, 100, 100), 0.002, 1, /*additive=*/true);
        }
        COMPARE_NEAR(qRed(image.pixel(20, 20)), 255 * (1 - std::exp(-200.0 / 255)), 25);
        QCOMPARE(image.pixel(5, 5), qRgb(0, 0, 0));
    }

    void anAttractorThatWandersOverAPeriodicEdgeIsDrawnInside() {
        Scene scene = sceneFrom("{'law': {'name': 'free'}, 'attractors': [{'wander': 300}],"
                                "'box': {'boundary': 'periodic', 'width': 90, 'height': 90}}");
        for (; scene.state.step < 1000; scene.state.step += 100) {
            QVERIFY(
                Box(scene.setup.box).bounds().contains(placeOf(scene, {ItemRef::Attractors, 0})));
        }
    }
};

ATOMARIUM_SUITE(ExamplesTest);

} // namespace atomarium

#include "examples_test.moc"
