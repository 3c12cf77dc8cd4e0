#include "engine/editing/item_edits.h"
#include "engine/scene/obstacles.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/charts/chart_pane.h"
#include "ui/document/scene_source.h"
#include "ui/tools/item_handles.h"

#include <QCheckBox>
#include <QComboBox>

namespace atomarium {
namespace {

/// A thin gas in the left half.
Scene gasInAChamber(const std::string& more = {}) {
    return sceneFrom(
        "{'law': {'name': 'lennard-jones'}, 'box': {'boundary': 'reflect', 'width': 60, 'height': "
        "30}, 'species': [{'name': 'A'}, {'name': 'B'}], 'speed': 3000, 'fill': [{'x': 15, 'y': "
        "15, "
        "'width': 26, 'height': 26, 'spacing': 4, 'temperature': 1}]" +
        more + "}");
}

constexpr const char* chamberWall =
    ", 'obstacles': [{'name': 'Lid', 'shape': 'rectangle', 'x': 32, "
    "'y': 15, 'width': 1, 'height': 30}]";

Vec2 handlePlace(User& user, ItemHandle::Job job, Vec2 side) {
    const ItemHandles handles(user.document(), user.view().viewport());
    for (const ItemHandle& handle : handles.all()) {
        if (handle.job == job && handle.side == side) {
            return user.view().viewport().toWorld(handle.screen);
        }
    }
    qFatal("There is no such handle");
}

void pickForChart(User& user, const char* id, const QString& entry) {
    auto* box = user.dialog()->findChild<QComboBox*>(id);
    QVERIFY2(box->findText(entry) >= 0, qPrintable(entry));
    box->setFocus();
    for (int presses = 0; box->currentText() != entry && presses < box->count(); ++presses) {
        user.press(box->findText(entry) > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }
}

} // namespace

class ApparatusToolTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindIsDrawnMovedCopiedDeletedAndUndone() {
        User user(gasInAChamber());
        const Scene start = user.scene();
        QList<QImage> pictures{user.view().picture()};
        for (const QString kind : {"Wall", "Piston", "Membrane", "Heated wall", "Zone"}) {
            const ItemRef item{kind == "Zone" ? ItemRef::Zones : ItemRef::Obstacles, 0};
            const auto count = [&] { return allItems(user.scene().setup).size(); };
            user.press(Qt::Key_W);
            user.choose("apparatus-kind", kind);
            user.choose("apparatus-shape", "Rectangle");
            user.dragThrough({{40, 5}, {42, 9}, {44, 25}});
            QCOMPARE(
                user.document().frame().history.mid(0, user.document().frame().historyPosition),
                QStringList{"Add " + kind});
            QVERIFY(!pictures.contains(user.view().picture()));
            pictures.append(user.view().picture());

            user.press(Qt::Key_V);
            user.clickAt({55, 3});
            user.dragThrough({{40, 10}, {42, 10}, {45, 11}});
            QCOMPARE(user.lastEntry(), "Move " + kind);
            COMPARE_NEAR(length(placeOfItem(user.scene(), item) - Vec2{47, 16}), 0, 0.3);
            user.press(Qt::CTRL | Qt::Key_X);
            QCOMPARE(count(), 0U);
            user.hover({36, 15});
            user.press(Qt::CTRL | Qt::Key_V);
            user.press(Qt::CTRL | Qt::Key_D);
            QCOMPARE(count(), 2U);
            QCOMPARE(user.scene().setup.species, start.setup.species);
            QVERIFY(savedAndReopened(user.scene()) == user.scene());
            user.document().goToEntry(0);
            user.settle();
            QVERIFY(user.scene() == start);
        }
    }

    void aRoughStrokeSealsTheBoxAndPutsAtomsAside() {
        User user(gasInAChamber());
        const State before = user.state();
        const double x = before.x[10];
        user.press(Qt::Key_W);
        user.dragThrough({{x, 0.7}, {x, 9}, {x + 1, 29.4}});
        const Settings wall = user.scene().setup.obstacles.at(0);
        QVERIFY(wall.number("angle") == 0 && wall.number("height") == 30 && wall.number("y") == 15);
        QCOMPARE(user.state().size(), before.size());
        for (size_t i = 0; i < before.size(); ++i) {
            QVERIFY(std::abs(user.state().x[i] - wall.number("x")) > wall.number("width") / 2);
        }
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.state() == before);
    }

    void handlesResizeAndTurn() {
        User user(gasInAChamber(", 'obstacles': [{'name': 'Block', 'shape': 'rectangle', 'x': 45, "
                                "'y': 12, 'width': 10, 'height': 4}], 'drag_zones': [{'shape': "
                                "'ring', 'x': 15, 'y': 15, 'radius': 8, 'inner_radius': 5}]"));
        const auto block = [&](const char* key) {
            return user.scene().setup.obstacles[0].number(key);
        };
        user.clickAt({45, 12});
        const Vec2 right = handlePlace(user, ItemHandle::Job::Resize, {1, 0});
        user.dragThrough({right, right + Vec2{2, 1}, right + Vec2{4, 3}});
        QCOMPARE(user.lastEntry(), "Resize Block");
        COMPARE_NEAR(block("width"), 14, 0.2);
        COMPARE_NEAR(block("x") - block("width") / 2, 40, 1e-9);
        QCOMPARE(block("height"), 4.0);
        user.dragThrough({handlePlace(user, ItemHandle::Job::Turn, {0, 1}), {46, 18}, {41, 18.3}},
                         Qt::ShiftModifier);
        QCOMPARE(user.document().frame().history, (QStringList{"Resize Block", "Turn Block"}));
        COMPARE_NEAR(block("angle"), fullTurn / 8, 1e-9);

        user.clickAt({15, 15});
        const Vec2 hole = handlePlace(user, ItemHandle::Job::ResizeHole, {1, 0});
        user.dragThrough({hole, hole - Vec2{1, 0}, hole - Vec2{2, 0}});
        COMPARE_NEAR(user.scene().setup.dragZones[0].number("inner_radius"), 3, 0.2);
    }

    void aWallThatIsDraggedInARunSqueezesAndHeatsTheGas_data() {
        QTest::addColumn<int>("tool");
        QTest::newRow("select") << int{Qt::Key_V};
        QTest::newRow("hand") << int{Qt::Key_H};
    }

    void aWallThatIsDraggedInARunSqueezesAndHeatsTheGas() {
        QFETCH(const int, tool);
        User user(gasInAChamber(chamberWall));
        const auto wallX = [&] { return placeOfItem(user.scene(), {ItemRef::Obstacles, 0}).x; };
        const double energy = user.document().frame().sample.total;
        user.press(static_cast<Qt::Key>(tool));
        user.press(Qt::Key_Space);
        user.dragThrough({{32, 8}, {28, 8}, {16, 8}}, {}, /*release=*/false);
        user.waitUntil([&] { return wallX() < 16.2; });
        user.press(Qt::Key_Space); // This ends the drag too.
        user.letGo();
        QVERIFY(!user.state().grip);
        QVERIFY(user.state().bounds().high.x < wallX());
        QVERIFY(user.document().frame().sample.total > energy + 20);
        QCOMPARE(user.lastEntry(), "Push Lid");

        // The timeline leads into the drag, and a run from there is not held.
        const Scene end = user.scene();
        user.document().travelTo(end.state.step - 1);
        user.settle();
        QVERIFY(user.state().grip);
        user.document().stepOnce();
        user.settle();
        QVERIFY(!user.state().grip);
        user.document().goToEntry(0);
        user.settle();
        QCOMPARE(wallX(), 32.0);
    }

    void aHandCannotCrushAGas() {
        User user(loadScene("example:piston").scene);
        const auto pistonY = [&] { return placeOfItem(user.scene(), {ItemRef::Obstacles, 0}).y; };
        user.press(Qt::Key_Space);
        const double top = pistonY();
        user.dragThrough({{10, top}, {10, top - 3}, {10, 0}}, {}, /*release=*/false);
        user.waitUntil([&] { return pistonY() < 7.5; });
        const int64_t arrival = user.state().step;
        user.waitUntil([&] { return user.state().step > arrival + 500; });
        // Each of 200 atoms keeps 1.26 of a strip that is 56 wide.
        COMPARE_NEAR(pistonY(), 1.5 + 4.5 + 0.75, 0.6);
        QVERIFY(user.document().frame().running);
        user.letGo();
    }

    void theInspectorTurnsAWallIntoTheOtherKinds() {
        User user(gasInAChamber(chamberWall));
        user.clickAt({32, 8});
        QVERIFY(!user.find("item/role/force")->isVisible());
        user.click(user.find("item/passes")->findChildren<QCheckBox*>().at(1), QPointF(6, 8));
        user.fillIn("item/role/temperature", "2.5");
        user.fillIn("item/role/mass", "20");
        QVERIFY(user.find("item/role/force")->isVisible());
        const Settings wall = user.scene().setup.obstacles[0];
        QCOMPARE(wall.numbers("passes"), Numbers{1});
        QVERIFY(wall.number("temperature") == 2.5 && wall.number("mass") == 20);
    }

    void aPeriodicBoxOffersTheBarostat() {
        User user(gasInAChamber());
        const auto offered = [&] {
            return std::ranges::any_of(user.window.findChildren<QLabel*>(),
                                       [](const QLabel* label) {
                                           return label->text() == "Barostat" && label->isVisible();
                                       });
        };
        QVERIFY(!offered());
        user.choose("box/boundary", "Wrap around");
        QVERIFY(offered());
        user.fillIn("barostat/pressure", "0.5");
        user.runFor(500);
        QVERIFY(user.scene().setup.box.number("width") < 60);
    }

    void thePistonExampleLiftsItsLoadAndChartsALoop() {
        User user(loadScene("example:piston").scene);
        user.click(user.find("add-chart"));
        pickForChart(user, "chart-kind", "One measurement against another");
        pickForChart(user, "chart-of", "Probe");
        pickForChart(user, "chart-y", "Pressure");
        pickForChart(user, "chart-x-of", "Piston");
        pickForChart(user, "chart-x", "Place along y");
        user.press(Qt::Key_Return);
        user.document().fastForwardTo(20'000);
        user.waitUntil([&] { return user.state().step == 20'000; });
        const Reading last =
            user.scene().chart.traces.at("zones.0.pressure against obstacles.0.y").readings.last();
        QVERIFY(last.x > 18 && last.y > 0);
    }
};

ATOMARIUM_SUITE(ApparatusToolTest);

} // namespace atomarium

#include "apparatus_tool_test.moc"
