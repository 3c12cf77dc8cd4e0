#include "engine/formats/other_programs/swarm_recipe.h"
#include "engine/scene/genes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/charts/plot_view.h"
#include "ui/rules/bell_curve.h"
#include "ui/rules/dice.h"
#include "ui/rules/field_curve.h"
#include "ui/rules/species_matrix.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

namespace atomarium {

namespace {

double cellOf(User& user, const char* key, size_t row, size_t column) {
    return user.scene().setup.filledMatrix(key).at(row, column).value();
}

} // namespace

class LivingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { loadDice(1); }

    void makeArt() {
        User user(emptyScene("particle-life"));
        user.press(Qt::Key_N);
        QCOMPARE(user.state().size(), 5000U);
        user.press(Qt::Key_Space);
        std::vector<Setup> rolls;
        for (int i = 0; i < 50; ++i) {
            user.press(Qt::Key_N);
            rolls.push_back(user.scene().setup);
        }
        for (int i = 0; i < 3; ++i) {
            user.press(Qt::CTRL | Qt::Key_Z);
        }
        QVERIFY(user.scene().setup == rolls[46] && user.document().frame().running);
        VERIFY_CONTAINS(user.find<QLabel>("rules-seed")->text(),
                        QString::number(rolls[46].general.count("rules_seed")));

        auto* matrix = user.find<SpeciesMatrix>();
        for (const int row : {1, 4}) {
            user.click(matrix, matrix->rectOf({row, 6}).center());
        }
        user.press(Qt::SHIFT | Qt::Key_N);
        for (size_t row = 0; row < 6; ++row) {
            bool same = true;
            for (size_t column = 0; column < 6; ++column) {
                same = same && cellOf(user, "matrix", row, column) ==
                                   rolls[46].rules.matrix("matrix").at(row, column);
            }
            QCOMPARE(same, row == 1 || row == 4);
        }
        user.command("palette-sunset");
        user.fillIn("look/trails", "40");
        user.press(Qt::Key_Space);
        user.press(Qt::Key_V);
        // One atom, since a cluster of these random rules may split or scatter at any step.
        user.clickAt(user.state().position(0));
        QCOMPARE(user.document().selection().size(), 1U);
        user.press(Qt::SHIFT | Qt::Key_F);
        const Vec2 before = user.view().viewport().camera.centre;
        user.runFor(20);
        const Camera camera = user.view().viewport().camera;
        QVERIFY(camera.follows && camera.centre != before);
        QVERIFY(length(camera.centre - bulkCentre(user.scene(), user.document().selection(),
                                                  camera.centre)) < 0.05);
        QVERIFY(savedAndReopened(user.scene()).setup == user.scene().setup);
    }

    void cellsRowsAndColumnsAreDraggedScrolledAndTyped() {
        User user(emptyScene("particle-life"));
        auto* matrix = user.find<SpeciesMatrix>();
        user.command("matrix-zero");
        const QPointF cell = matrix->rectOf({2, 3}).center();
        user.drag(matrix, {cell, cell - QPointF(0, 20), cell - QPointF(0, 50)});
        QCOMPARE(cellOf(user, "matrix", 2, 3), 0.5);
        QCOMPARE(user.document().frame().history.size(), 2);
        user.scroll(matrix, matrix->rectOf({-1, 3}).center(), -2);
        QCOMPARE(cellOf(user, "matrix", 2, 3), 0.3);
        QCOMPARE(cellOf(user, "matrix", 5, 3), -0.2);
        QCOMPARE(cellOf(user, "matrix", 5, 2), 0.0);
        user.click(matrix, matrix->rectOf({0, -1}).center());
        user.press(Qt::Key_Return);
        user.answer("0,75");
        QCOMPARE(cellOf(user, "matrix", 0, 5), 0.75);
        user.command("matrix-transpose");
        QCOMPARE(cellOf(user, "matrix", 5, 0), 0.75);
    }

    void aMatrixTravelsAsText() {
        User user(emptyScene("particle-life"));
        const Matrix rolled = user.scene().setup.rules.matrix("matrix");
        auto* matrix = user.find<SpeciesMatrix>();
        user.click(matrix, matrix->rectOf({0, 0}).center());
        user.press(Qt::CTRL | Qt::Key_C);
        user.command("matrix-snakes");
        user.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(user.scene().setup.rules.matrix("matrix") == rolled);
        QGuiApplication::clipboard()->setText("1 2\n3");
        user.press(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(user.message(), "row 2");
    }

    void handlesReshapeTheChosenPairsField() {
        User user(sceneFrom("{'law': {'name': 'clusters', 'f2': [[1, 1], [1, 1]]}}"));
        auto* matrix = user.find<SpeciesMatrix>();
        auto* curve = user.find<FieldCurve>();
        user.click(matrix, matrix->rectOf({1, 0}).center());
        const QPointF shoulder = curve->handlePosition(FieldCurve::Shoulder);
        user.drag(curve, {shoulder, shoulder + QPointF(10, 20), shoulder + QPointF(25, 45)});
        QVERIFY(cellOf(user, "r1", 1, 0) > 15 && cellOf(user, "f2", 1, 0) < 0);
        QCOMPARE(cellOf(user, "r1", 0, 1), 10.0);
        QCOMPARE(user.document().frame().history, QStringList{"Reshape a force field"});
        const QPointF horizon = curve->handlePosition(FieldCurve::Horizon);
        user.drag(curve, {horizon, QPointF(5, horizon.y())});
        QCOMPARE(cellOf(user, "r2", 1, 0), cellOf(user, "r1", 1, 0));
    }

    void leniasBellsAreDragged() {
        User user(emptyScene("particle-lenia"));
        auto* kernel = user.find<BellCurve>("bell-mu_k");
        const QPointF top = kernel->handlePosition(false);
        user.drag(kernel, {top, top + QPointF(30, 0)});
        QVERIFY(user.scene().setup.rules.number("mu_k") > 4.5);
        user.uncover(user.find("look/field"));
        QVERIFY(!user.find("thermostat/kind")->isVisible() && user.find("look/field")->isVisible());
    }

    void recipesArePastedMixedAndEdited() {
        User user(emptyScene("swarm-chemistry"));
        QGuiApplication::clipboard()->setText("Mine\r\n40 * (50, 1, 2, 0.5, 0.5, 9, 0.1, 0.5)\r\n");
        user.click(user.find("paste-recipe"));
        QGuiApplication::clipboard()->setText("10 * (60, 2, 3, 0.5, 0.5, 9, 0.1, 0.5)");
        user.click(user.find("mix-recipe"));
        QCOMPARE(user.document().frame().speciesCounts, (std::vector<size_t>{20, 5}));
        auto* table = user.find<QTableWidget>("recipe");
        user.waitUntil(
            [&] { return table->columnCount() == 2 && table->item(0, 1)->text() == "5"; });
        user.click(table->viewport(), table->visualItemRect(table->item(1, 1)).center());
        user.type("77.5");
        user.press(Qt::Key_Return);
        user.waitUntil([&] { return user.scene().setup.species[1].number("sight") == 77.5; });
        VERIFY_CONTAINS(QString::fromStdString(recipeText(user.scene())), "5 * (77.5, 2,");
    }

    void breedByEyeStepBackAndAdopt() {
        User user(crowd(lawNamed("particle-life"), 200, "periodic"));
        const Setup before = user.scene().setup;
        user.press(Qt::CTRL | Qt::Key_B);
        user.dialog();
        QVERIFY(!user.find("breed")->isEnabled());
        user.click(user.find("candidate-5"));
        user.click(user.find("candidate-7"));
        user.click(user.find("breed"));
        user.click(user.find("generation-back"));
        QVERIFY(user.find<QAbstractButton>("candidate-7")->isChecked() &&
                !user.find("adopt")->isEnabled());
        const QImage first = user.find("candidate-2")->grab().toImage();
        user.waitUntil([&] { return user.find("candidate-2")->grab().toImage() != first; });
        user.click(user.find("candidate-7"));
        user.click(user.find("adopt"));
        QVERIFY(user.scene().setup.rules != before.rules);
        user.document().goToEntry(0);
        user.settle();
        QVERIFY(user.scene().setup == before);
    }

    void breedTowardAGoalAndStop() {
        User user(crowd(lawNamed("particle-life"), 100, "periodic"));
        user.command("evolve-by-goal");
        user.dialog();
        user.find<QSpinBox>("generations")->setValue(100000);
        user.dialog()->findChild<QSpinBox*>("steps")->setValue(20);
        const auto* chart = user.dialog()->findChild<PlotView*>();
        user.click(user.find("start"));
        user.waitUntil([&] { return chart->plot().series[0].points.size() >= 3; });
        user.click(user.find("start"));
        user.waitUntil([&] { return user.find<QLabel>("status")->text() == "Stopped."; });
        QVERIFY(std::ranges::is_sorted(chart->plot().series[0].points, {}, &Plot::Point::y));
        user.click(user.find("adopt"));
        QVERIFY(user.document().frame().history.contains("Adopt rules bred for: Motion"));
    }

    void fullScreenKeepsTheKeysAndGivesThePanelsBack() {
        User user(emptyScene("clusters"));
        user.press(Qt::Key_F11);
        user.waitUntil([&] { return user.view().size() == user.window.size(); });
        user.press(Qt::Key_N);
        QCOMPARE(user.state().size(), 1000U);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.window.isFullScreen() && user.find("inspector-dock")->isVisible() &&
                user.find("tool-bar")->isVisible());
    }

    void everyColouringDrawsSomethingOfItsOwn() {
        User user(afterSteps(crowd(lawNamed("lennard-jones"), 100, "periodic"), 20));
        QList<QImage> pictures;
        do {
            QVERIFY(!pictures.contains(user.view().picture()));
            pictures.append(user.view().picture());
            user.press(Qt::Key_C);
        } while (user.scene().setup.look.text("color_by") != "species");
        QCOMPARE(pictures.size(), 11);
    }
};

ATOMARIUM_SUITE(LivingTest);

} // namespace atomarium

#include "living_test.moc"
