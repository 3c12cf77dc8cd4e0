#include "engine/editing/link_edits.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTest>

namespace atomarium {

namespace {

Scene threeAtoms() {
    return sceneFrom("{'law': {'name': 'free'}, 'box': {'boundary': 'reflect', 'width': 400, "
                     "'height': 200}, 'species': [{}, {'name': 'Other'}], 'atoms': {'x': [100, "
                     "200, 300], 'y': [100, 100, 100]}}");
}

} // namespace

class StructuresTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkIsDrawnInspectedCopiedCutAndDeleted() {
        User user(threeAtoms());
        user.press(Qt::Key_L);
        user.choose("link-style", "Spring");
        user.dragThrough({{100, 100}, {200, 100}, {300, 100}});
        QCOMPARE(user.lastEntry(), "Add 2 links");
        user.clickAt({150, 100});
        user.waitUntil([&] { return user.find<QCheckBox>("link/enabled")->isChecked(); });
        user.fillIn("link/name", "Left");
        user.fillIn("link/stiffness", "0.25");
        user.click(user.find<QCheckBox>("link/enabled"), QPointF(6, 6));
        const Settings link = settingsOfLink(user.state(), 0);
        QCOMPARE(link.text("name"), "Left");
        QCOMPARE(link.number("stiffness"), 0.25);
        QVERIFY(!link.flag("enabled"));
        QVERIFY(user.state().links[1].enabled);
        QVERIFY(savedAndReopened(user.scene()) == user.scene());

        user.view().setFocus();
        user.press(Qt::CTRL | Qt::Key_C);
        user.press(Qt::Key_Delete);
        QVERIFY(user.state().size() == 3 && user.state().links.size() == 1 &&
                !user.document().hasSelection());
        user.dragThrough({{250, 150}, {250, 50}});
        QCOMPARE(user.lastEntry(), "Cut 1 link");
        user.hover({200, 40});
        user.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(settingsOfLink(user.state(), 0).text("name"), "Left");
    }

    void deletingAnAtomTakesItsLinksAndUndoBringsThemBack() {
        User user(threeAtoms());
        user.press(Qt::CTRL | Qt::Key_A);
        user.press(Qt::CTRL | Qt::Key_L);
        const State linked = user.state();
        QCOMPARE(linked.links.size(), 2U);
        user.clickAt({200, 100});
        user.press(Qt::Key_Delete);
        QVERIFY(user.state().links.empty());
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.state() == linked);
    }

    void eachShapeIsOneDrag() {
        User user(emptyScene("free"));
        user.press(Qt::Key_O);
        for (const char* shape : {"Rope", "Braced rectangle", "Cloth", "Blob"}) {
            user.choose("body-shape", shape);
            user.dragThrough({{500, 300}, {550, 330}, {600, 400}});
            QCOMPARE(user.document().frame().history, QStringList{QString("Add shape: ") + shape});
            QVERIFY(user.state().links.size() + 1 >= user.state().size() &&
                    user.state().size() >= 4);
            QCOMPARE(outlinesOf(user.state()).size(), QString(shape) == "Blob" ? 1U : 0U);
            user.press(Qt::CTRL | Qt::Key_Z);
        }
    }

    void aBlobIsDraggedAsOne() {
        User user(emptyScene("free"));
        user.press(Qt::Key_O);
        user.choose("body-shape", "Blob");
        user.dragThrough({{300, 300}, {400, 300}});
        user.press(Qt::Key_V);
        const State before = user.state();
        user.dragThrough({{330, 340}, {400, 340}, {530, 340}});
        for (size_t i = 0; i < before.size(); ++i) {
            COMPARE_NEAR(user.state().x[i] - before.x[i], 200, 3);
        }
        user.clickAt({100, 100});
        QVERIFY(!user.document().hasSelection());
    }

    void eachItemIsPlacedDraggedNamedCopiedAndUndone() {
        for (size_t list = 0; list < ItemRef::Obstacles; ++list) {
            User user(threeAtoms());
            const Scene start = user.scene();
            const auto items = [&] { return user.scene().setup.*itemLists[list].items; };
            user.press(Qt::Key_I);
            user.choose("item-kind",
                        user.find<QComboBox>("item-kind")->itemText(static_cast<int>(list)));
            user.clickAt({50, 50});
            user.fillIn("item/name", "Mine");
            user.press(Qt::Key_V);
            user.dragThrough({{50, 50}, {60, 90}, {70, 150}});
            COMPARE_NEAR(items().at(0).number("y"), 150, 1.5);
            QCOMPARE(user.lastEntry(), "Move Mine");
            user.click(user.find<QCheckBox>("item/enabled"), QPointF(6, 6));
            user.view().setFocus();
            user.press(Qt::CTRL | Qt::Key_X);
            QVERIFY(items().empty());
            user.hover({350, 50});
            user.press(Qt::CTRL | Qt::Key_V);
            user.press(Qt::CTRL | Qt::Key_D);
            QCOMPARE(items().size(), 2U);
            QVERIFY(items()[0].text("name") == "Mine" && !items()[1].flag("enabled"));
            QVERIFY(savedAndReopened(user.scene()) == user.scene());
            user.document().goToEntry(0);
            user.settle();
            QVERIFY(user.scene() == start && !user.document().hasSelection());
        }
    }

    void anEmitterFollowsThePointerAndTheTimelineRetracesIt() {
        User user(sceneFrom(
            "{'law': {'name': 'free'}, 'box': {'boundary': 'reflect', 'width': 400, 'height': "
            "200}, 'emitters': [{'x': 20, 'y': 20, 'speed': 0, 'follow_pointer': true}]}"));
        user.press(Qt::Key_Space);
        for (const Vec2 place : {Vec2{300, 100}, Vec2{100, 150}}) {
            user.waitUntil([&] {
                user.hover(place + Vec2{0.0, static_cast<double>(user.state().step % 2)});
                return user.state().size() > 0 &&
                       length(user.state().position(user.state().size() - 1) - place) < 3;
            });
        }
        const State midway = user.state();
        user.waitUntil([&] { return user.state().step > midway.step + 3; });
        user.document().travelTo(midway.step);
        user.settle();
        QVERIFY(user.state().x == midway.x);
    }
};

ATOMARIUM_SUITE(StructuresTest);

} // namespace atomarium

#include "structures_test.moc"
