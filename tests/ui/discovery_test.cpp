#include "engine/editing/selections.h"
#include "engine/editing/shelf_edits.h"
#include "tests/support/clumps.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/evolve/atlas_dialog.h"
#include "ui/evolve/shelf_tiles.h"
#include "ui/evolve/world_grid.h"
#include "ui/render/creature_follower.h"
#include "ui/render/scene/portrait.h"
#include "ui/rules/dice.h"

#include <QComboBox>
#include <QSlider>

namespace atomarium {
namespace {

Scene sixtyAlive() {
    return crowd(lawNamed("particle-life"), 60, "periodic");
}

void clickShelfTile(User& user, int row, bool onStar = false) {
    auto* tiles = user.find<ShelfTiles>("shelf");
    const QRect tile = tiles->visualItemRect(tiles->item(row));
    user.click(tiles->viewport(), (onStar ? ShelfTiles::starIn(tile) : tile).center());
}

bool hasShelfPicture(const QListWidget& tiles, int row) {
    return row < tiles.count() &&
           !tiles.item(row)->data(Qt::DecorationRole).value<QPixmap>().isNull();
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { loadDice(3); }

    void rollsLandOnTheShelfAndAllOfItIsUndone() {
        User user(sixtyAlive());
        const Setup start = user.scene().setup;
        QVERIFY(!user.find("shelf-dock")->isVisible());
        user.press(Qt::Key_N);
        const Settings first = user.scene().setup.rules;
        user.press(Qt::Key_N);
        const Settings second = user.scene().setup.rules;
        auto* tiles = user.find<ShelfTiles>("shelf");
        user.waitUntil([&] { return tiles->count() == 3 && hasShelfPicture(*tiles, 2); });
        QCOMPARE(tiles->item(2)->text(), "First rules");

        clickShelfTile(user, 1, /*onStar=*/true);
        QVERIFY(user.scene().setup.shelf[1].starred && user.scene().setup.rules == second);
        clickShelfTile(user, 1);
        QVERIFY(user.scene().setup.rules == first);
        user.press(Qt::Key_F2);
        user.type("Worms & <b>");
        user.press(Qt::Key_Return);
        user.waitUntil([&] { return user.scene().setup.shelf[1].name == "Worms & <b>"; });

        auto* slider = user.find<QSlider>("morph");
        user.waitUntil(
            [&] { return user.find<QComboBox>("morph-to")->currentText() == "Worms & <b>"; });
        const int entries = user.document().frame().historyPosition;
        const QPointF middle = QRectF(slider->rect()).center();
        user.drag(slider, {{slider->width() - 6.0, middle.y()}, middle + QPointF(20, 0), middle});
        QCOMPARE(user.document().frame().historyPosition, entries + 1);
        const auto corner = [](const Settings& rules) { return *rules.matrix("matrix").at(0, 1); };
        COMPARE_NEAR(corner(user.scene().setup.rules), (corner(first) + corner(second)) / 2, 0.06);

        user.command("shelve");
        QVERIFY(user.scene().setup.shelf.size() == 4 && user.scene().setup.shelf[3].starred);
        user.waitUntil([&] { return tiles->count() == 4; });
        user.click(user.find("shelf-remove"));
        QVERIFY(user.scene().setup.shelf.size() == 3 && user.scene().setup.shelf[1].starred);
        user.document().goToEntry(0);
        user.settle();
        QVERIFY(user.scene().setup == start);
    }

    void theShelfStaysWhenTheTimelineGoesBack() {
        User user(sixtyAlive());
        user.runFor(5);
        user.press(Qt::Key_N);
        user.runFor(5);
        user.document().travelTo(1);
        user.settle();
        QCOMPARE(user.scene().setup.shelf.size(), 2U);
        QVERIFY(hasRulesOf(user.scene().setup, user.scene().setup.shelf[0]));
    }

    void theAtlasFillsStopsAdoptsAndFindsRelatives() {
        User user(sixtyAlive());
        const Setup start = user.scene().setup;
        user.command("atlas");
        auto* dialog = user.find<AtlasDialog>();
        QVERIFY(QTest::qWaitForWindowExposed(dialog));
        const auto* status = dialog->findChild<QLabel*>("status");
        const auto isOver = [&] { return status->text().startsWith("Trials:"); };
        user.waitUntil([&] { return user.find("candidate-3")->isEnabled(); });
        user.click(dialog->findChild<QWidget*>("start"));
        user.waitUntil(isOver);
        QVERIFY(!status->text().contains("300 of 300"));
        const QImage still = user.find("candidate-2")->grab().toImage();
        user.waitUntil([&] { return user.find("candidate-2")->grab().toImage() != still; });

        const QString name = user.find<WorldTile>("candidate-2")->text();
        user.click(user.find("candidate-2"));
        QVERIFY(user.scene().setup.rules != start.rules);
        QCOMPARE(user.scene().setup.shelf.back().name, "World " + name.toStdString());
        const Matrix parent = user.scene().setup.rules.matrix("matrix");

        dialog->findChild<QSpinBox*>("worlds")->setValue(2);
        dialog->findChild<QSpinBox*>("steps")->setValue(30);
        user.click(user.find("more-like-this"));
        user.waitUntil([&] { return status->text().startsWith("Trials: 8 of 8"); });
        user.click(user.find("candidate-1"));
        for (size_t cell = 0; cell < 9; ++cell) {
            COMPARE_NEAR(*user.scene().setup.rules.matrix("matrix").at(cell / 3, cell % 3),
                         *parent.at(cell / 3, cell % 3), 0.9);
        }
        user.click(user.find("atlas-back"));
        QVERIFY(user.find<WorldTile>("candidate-2")->isChecked());
        user.document().goToEntry(0);
        user.settle();
        QVERIFY(user.scene().setup == start);
    }

    void aSweepShowsAPictureOfEachRun() {
        User user(sixtyAlive());
        user.command("sweep");
        auto* strip = user.find<QListWidget>("run-pictures");
        QWidget* dialog = strip->window();
        QVERIFY(QTest::qWaitForWindowExposed(dialog));
        dialog->findChild<QSpinBox*>("steps")->setValue(10);
        user.click(dialog->findChild<QWidget*>("start"));
        user.waitUntil(
            [&] { return dialog->findChild<QLabel*>("status")->text().contains("Click"); });
        QCOMPARE(strip->count(), user.find<QSpinBox>("choice")->maximum());
        user.clickRow("run-pictures", 2);
        QCOMPARE(user.find<QSpinBox>("choice")->value(), 3);
    }

    void thePanelTellsACreaturesLife() {
        User user(clumpScene({{{500, 500}, 24, {0, 0.5}}, {{510, 500}, 12, {1, 0.5}}}));
        user.showPanel("molecules-dock");
        const auto* list = user.find<QListWidget>("molecules-dock");
        user.waitUntil([&] { return list->count() == 1; });
        user.document().run(60);
        user.waitUntil(
            [&] { return list->count() == 2 && list->item(0)->text().contains("Age 60"); });
        QCOMPARE(list->item(0)->text(), "24 atoms\nAge 60, speed 0.5\nSplits 1, merges 0");
    }

    void theCameraKeepsItsCreatureThroughAMergeAndASplit() {
        // The followed one is caught up by a larger one, which then flies on as the creature.
        Scene scene = clumpScene({{{500, 500}, 12}, {{400, 500}, 24, {1, 0}}});
        const AtomIds small = atomsWhere(scene.state, [](size_t row) { return row < 12; });
        AtomIds followed = small;
        AtomIds part = atomsWhere(scene.state, [](size_t row) { return row < 3; });
        Camera camera{{500, 500}, 120, true};
        CreatureFollower follower;
        CreatureFollower ofPart;
        for (Simulation run = simulationOf(scene); run.step() <= 300; run.advance(1)) {
            run.copyInto(scene);
            const Vec2 centre = follower.centre(scene, followed, camera);
            QVERIFY(length(centre - camera.centre) < 3);
            camera.centre = centre;
            ofPart.centre(scene, part, camera);
            QVERIFY(run.step() != 100 || followed.size() == 36);
        }
        QVERIFY(followed == without(scene.state.id, small) && follower.chosen() == small);
        COMPARE_NEAR(camera.centre.x, 700, 0.5);
        QCOMPARE(part.size(), 3U); // A piece of a creature stays a piece.
    }

    void aSmallPictureFramesASmallCreature() {
        for (const char* boundary : {"periodic", "reflect", "open"}) {
            Scene scene = clumpScene({{{990, 300}, 40}, {{100, 800}, 1}});
            scene.setup.box.set("boundary", boundary);
            const Camera camera = portraitCamera(scene, {200, 150});
            QVERIFY2(length(camera.centre - Vec2{990, 300}) < 5 && camera.span > 40 &&
                         camera.span < 120,
                     boundary);
        }
        const Scene full = sixtyAlive();
        const Camera whole = portraitCamera(full, {100, 100});
        COMPARE_NEAR(whole.span, std::min(Box(full.setup.box).width, Box(full.setup.box).height),
                     1e-9);
    }
};

ATOMARIUM_SUITE(DiscoveryTest);

} // namespace atomarium

#include "discovery_test.moc"
