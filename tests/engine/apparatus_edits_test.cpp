#include "engine/editing/apparatus_edits.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/item_shape_edits.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/validation.h"
#include "engine/measure/measurements.h"
#include "engine/scene/obstacles.h"
#include "engine/support/random.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

Scene gasOnTheBench(const std::string& more = {}) {
    return sceneFrom(
        "{'law': {'name': 'lennard-jones'}, 'box': {'boundary': 'reflect', 'width': 40, 'height': "
        "30}, 'species': [{'name': 'A'}, {'name': 'B'}, {'name': 'C'}], 'fill': [{'x': 20, 'y': "
        "10, "
        "'width': 38, 'height': 18, 'spacing': 2, 'temperature': 1}]" +
        more + "}");
}

} // namespace

class ApparatusEditsTest : public QObject {
    Q_OBJECT

private slots:
    void anySketchGivesAValidSceneWithNoAtomInside() {
        RandomSequence draws(Random(1, Stream::Wander, 0));
        const auto place = [&] {
            const Vec2 shares = draws.uniform();
            return Vec2{50 * shares.x - 5, 40 * shares.y - 5};
        };
        for (int trial = 0; trial < 150; ++trial) {
            Scene scene = gasOnTheBench();
            scene.setup.box.set("boundary",
                                std::array{"reflect", "periodic", "open"}.at(trial % 3));
            const Vec2 from = place();
            const auto kind = static_cast<Apparatus>(trial % 5);
            const ItemRef item =
                addApparatus(scene, {kind, static_cast<Sketch::Shape>(trial / 5 % 5), from,
                                     trial % 2 == 0 ? from : place(), 1});
            const AtomIds stuck = makeRoomFor(scene, item);
            validate(scene);
            QVERIFY(closestPair(scene) > 0.99);
            if (kind == Apparatus::Zone) {
                continue;
            }
            QCOMPARE(kindOfObstacle(item.in(scene.setup)), kind);
            const std::vector<Piece> pieces = piecesOf(item.in(scene.setup));
            for (size_t i = 0; i < scene.state.size(); ++i) {
                const Vec2 way = Box(scene.setup.box)
                                     .separation(placeOfItem(scene, item), scene.state.position(i));
                QVERIFY(distanceTo(pieces, way) > -0.01 || scene.state.species[i] == 1 ||
                        std::ranges::count(stuck, scene.state.id[i]) > 0);
            }
        }
    }

    void aClickedPistonSpansTheBoxAndBalancesTheGas() {
        Scene scene = gasOnTheBench();
        const Settings piston =
            addApparatus(scene, {Apparatus::Piston, Sketch::Shape::Bar, {7, 20}, {7, 20}})
                .in(scene.setup);
        QCOMPARE(piston.number("width"), 40.0);
        QCOMPARE(piston.text("slide"), "y");
        // P·A = N·T.
        const double push = static_cast<double>(scene.state.size()) / 20;
        COMPARE_NEAR(piston.vector("force").y, -push, 0.05 * push);
        QCOMPARE(wayThatKeepsSeal(scene, {ItemRef::Obstacles, 0}, {3, 2}), (Vec2{0, 2}));
    }

    void aPistonMeasuresTheRoomThatItClosesOff() {
        // It slides along rails that it crosses, and past their middles, until the gas holds it.
        for (const auto& [piston, gas] :
             {std::pair{"'x': 20, 'y': 35, 'width': 40, 'height': 2, 'force': [0, -40]",
                        "'x': 20, 'y': 8"},
              {"'x': 5, 'y': 20, 'width': 2, 'height': 40, 'force': [40, 0]",
               "'x': 32, 'y': 20"}}) {
            Simulation run = simulationOf(sceneFrom(fmt::format(
                "{{'law': {{'name': 'free', 'dt': 0.1}}, "
                "'box': {{'boundary': 'reflect', 'width': 40, 'height': 40}}, "
                "'thermostat': {{'kind': 'langevin', 'temperature': 2}}, 'obstacles': ["
                "{{'shape': 'rectangle', 'margin': 0, 'mass': 500, 'friction': 80, {}}}, "
                "{{'shape': 'frame', 'x': 20, 'y': 20, 'width': 39.9, 'height': 39.9, 'margin': "
                "0}}],"
                "'fill': [{{{}, 'width': 12, 'height': 12, 'count': 200, 'temperature': 2}}]}}",
                piston, gas)));
            run.advance(2000);
            std::ignore = Gauge("obstacles.0.pressure").read(run);
            run.advance(3000);
            COMPARE_NEAR(Gauge("obstacles.0.pressure").read(run), 1, 0.05);
            // With 200 atoms it fluctuates by 28.
            COMPARE_NEAR(Gauge("obstacles.0.area").read(run), 400, 4 * 28);
            QVERIFY(!isDefined(Gauge("obstacles.1.area").read(run)));
        }
    }

    void resizingLeavesTheOppositeCorner() {
        Scene scene = gasOnTheBench(", 'obstacles': [{'shape': 'rectangle', 'x': 20, 'y': 25, "
                                    "'width': 6, 'height': 2, 'angle': 0.7}]");
        const ItemRef item{ItemRef::Obstacles, 0};
        const auto corner = [&](double side) {
            const ItemFrame frame(scene, item);
            return frame.centre + turned(frame.half * side, direction(frame.angle));
        };
        const std::array before{corner(-1), corner(1)};
        resizeItem(scene, item, {1, 1}, {1, 3});
        COMPARE_NEAR(length(corner(-1) - before[0]), 0, 1e-12);
        COMPARE_NEAR(length(corner(1) - before[1] - Vec2{1, 3}), 0, 1e-3);
        resizeItem(scene, item, {1, 1}, {-100, -300});
        COMPARE_NEAR(length(corner(-1) - before[0]), 0, 1e-12);
        QVERIFY(ItemFrame(scene, item).half.y > 0);
    }

    void chartsAndMotionsFollowADeletion() {
        Scene scene = afterSteps(
            gasOnTheBench(", 'obstacles': [{'x': 5, 'y': 25, 'radius': 1}, {'x': 9, 'y': 25, "
                          "'radius': 1, 'vx': 2}], 'zones': [{}, {}], 'charts': [{'y': "
                          "'obstacles.0.x', 'also': 'obstacles.1.x, zones.1.species.2.atoms'}]"),
            200);
        deleteItem(scene, {ItemRef::Obstacles, 0});
        deleteItem(scene, {ItemRef::Zones, 0});
        deleteSpecies(scene, 1);
        COMPARE_NEAR(placeOfItem(scene, {ItemRef::Obstacles, 0}).x, 11, 1e-6);
        QCOMPARE(scene.setup.charts.at(0).text("y"), "obstacles.0.x");
        QCOMPARE(scene.setup.charts.at(0).text("also"), "zones.0.species.1.atoms");
    }

    void aPastedMembraneLetsTheSameSpeciesThrough() {
        Scene scene = gasOnTheBench(", 'obstacles': [{'radius': 1, 'passes': [2]}]");
        const Scene copied = savedAndReopened(sceneOf({ItemRef::Obstacles, 0}, scene.setup));
        QCOMPARE(pasteItem(scene, copied.setup, {5, 25}).in(scene.setup).numbers("passes"),
                 Numbers{2});
        Scene other = sceneFrom("{'law': {'name': 'lennard-jones'}}");
        const Numbers passing =
            pasteItem(other, copied.setup, {}).in(other.setup).numbers("passes");
        QCOMPARE(other.setup.species.at(static_cast<size_t>(passing.at(0))).text("name"), "C");
    }
};

ATOMARIUM_SUITE(ApparatusEditsTest);

} // namespace atomarium

#include "apparatus_edits_test.moc"
