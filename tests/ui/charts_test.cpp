#include "engine/editing/chart_edits.h"
#include "engine/measure/carried_load.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/charts/charts_panel.h"
#include "ui/charts/plot_algebra.h"
#include "ui/document/scene_source.h"

#include <QComboBox>
#include <QRadioButton>

namespace atomarium {
namespace {

QList<ChartPane*> chartsOnShow(User& user) {
    user.uncover(user.find<ChartsPanel>());
    QList<ChartPane*> panes = user.window.findChildren<ChartPane*>();
    panes.removeIf([](const ChartPane* pane) { return !pane->isVisible(); });
    return panes;
}

Plot plotWithPoints(User& user, const ChartPane* pane, size_t points) {
    user.waitUntil([&] {
        const Plot plot = pane->shown();
        return !plot.series.empty() && plot.series.back().points.size() >= points;
    });
    return pane->shown();
}

void pickFromChartMenu(User& user, ChartPane* pane, const char* id) {
    user.click(pane->findChild<QWidget*>("chart-menu"));
    QMenu* menu = pane->menu();
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(pane->findChild<QAction*>(id)).center());
    user.settle();
}

void pickInDialog(User& user, const char* id, const QString& entry) {
    auto* box = user.dialog()->findChild<QComboBox*>(id);
    QVERIFY2(box->findText(entry) >= 0, qPrintable(entry));
    box->setFocus();
    while (box->currentText() != entry) {
        user.press(box->findText(entry) > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }
}

double roughnessOf(const std::vector<Plot::Point>& points) {
    double sum = 0;
    for (size_t i = 1; i < points.size(); ++i) {
        sum += std::abs(points[i].y - points[i - 1].y);
    }
    return sum;
}

Scene hotBesideCold() {
    return sceneFrom("{'law': {'name': 'lennard-jones'}, 'species': [{'name': 'Hot'}, {'name': "
                     "'Cold'}], 'fill': [{'x': -20, 'width': 6, 'height': 6, 'species': [0], "
                     "'temperature': 2}, {'x': 20, 'width': 6, 'height': 6, 'species': [1], "
                     "'temperature': 0.1}]}");
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    void anyOfManyChartsCanBeReadAndEnlarged() {
        Scene scene = hotBesideCold();
        scene.setup.charts = {courseChart({"psi6"}), courseChart({"speed"}),
                              courseChart({"atoms"})};
        User user(scene);
        const QList<ChartPane*> panes = chartsOnShow(user);
        QCOMPARE(panes.size(), 5);
        const QSize view = user.view().size();
        for (ChartPane* pane : panes) {
            QVERIFY(pane->width() >= 220);
            user.click(pane->findChild<QWidget*>("enlarge-chart"));
            QCOMPARE(chartsOnShow(user), QList{pane});
            QVERIFY(pane->width() > 600 && pane->height() > 300);
            user.press(Qt::Key_Escape);
            QCOMPARE(chartsOnShow(user), panes);
            QCOMPARE(user.view().size(), view);
        }
    }

    void aProfileIsAddedAndGainsErrorBars() {
        User user(hotBesideCold());
        user.click(user.find("add-chart"));
        pickInDialog(user, "chart-kind", "A profile along x or y");
        pickInDialog(user, "chart-profile", "Temperature");
        user.dialog()->findChild<QWidget*>("chart-bins")->setFocus();
        user.press(Qt::CTRL | Qt::Key_A);
        user.type("2");
        user.press(Qt::Key_Return);
        user.waitUntil([&] { return chartsOnShow(user).size() == 3; });
        const ChartPane* pane = chartsOnShow(user).last();
        const std::vector<Plot::Point> first = plotWithPoints(user, pane, 2).series[0].points;
        QCOMPARE(first.size(), 2U);
        COMPARE_NEAR(first[0].y, 2, 0.1);
        COMPARE_NEAR(first[1].y, 0.1, 0.01);
        user.document().fastForwardTo(2000);
        user.waitUntil([&] { return pane->shown().series[0].points[0].error > 0; });
        user.document().goToEntry(1);
        user.waitUntil([&] { return pane->shown().series[0].points[0].y == first[0].y; });
    }

    void aChartIsEditedToShowHotBesideCold() {
        User user(hotBesideCold());
        const Scene start = user.scene();
        pickFromChartMenu(user, user.find<ChartPane>("temperature"), "edit-chart");
        pickInDialog(user, "chart-of", "Hot");
        user.click(user.dialog()->findChild<QWidget*>("add-curve"));
        user.press(Qt::Key_Return);
        QCOMPARE(user.lastEntry(), "Change a chart");
        QCOMPARE(chartsOnShow(user).size(), 2);
        const Plot plot = plotWithPoints(user, chartsOnShow(user).last(), 1);
        QCOMPARE(plot.series.size(), 2U);
        QCOMPARE(plot.series[0].name + plot.series[1].name, "HotCold");
        QVERIFY(plot.series[0].colour != plot.series[1].colour);
        COMPARE_NEAR(plot.series[0].points.back().y, 2, 1e-5);
        COMPARE_NEAR(plot.series[1].points.back().y, 0.1, 1e-5);
        QCOMPARE(plot.yLabel, "Temperature (ε/k)");
        user.view().setFocus();
        user.runFor(200);
        QVERIFY(savedAndReopened(user.scene(), jsonFormat()) == user.scene());

        user.click(user.find("delete-species"));
        QCOMPARE(user.scene().setup.charts.back().text("y"), "species.0.temperature");
        QVERIFY(!user.scene().setup.charts.back().isSet("also"));
        user.document().goToEntry(0);
        user.settle();
        QVERIFY(user.scene() == start);
    }

    void smoothingCalmsACurveAndLosesNoReading() {
        User user(crowd(lawNamed("lennard-jones"), 20, "periodic"));
        user.press(Qt::Key_End);
        user.answer("3000");
        user.waitUntil(
            [&] { return user.state().step == 3000 && !user.document().frame().running; });
        const auto curve = [&] {
            return plotWithPoints(user, chartsOnShow(user).last(), 60).series[0].points;
        };
        QTRY_COMPARE(curve().back().x, 3000.0);
        const double raw = roughnessOf(curve());
        pickFromChartMenu(user, chartsOnShow(user).last(), "smooth-chart");
        QVERIFY(roughnessOf(curve()) < raw / 3);
        pickFromChartMenu(user, chartsOnShow(user).last(), "smooth-chart");
        QTRY_COMPARE(roughnessOf(curve()), raw);
    }

    void axesReachZeroOnRequest() {
        for (const char* kind : {"course", "against", "profile"}) {
            Scene scene = hotBesideCold();
            scene.setup.charts = {courseChart({"atoms"})};
            scene.setup.charts[0].set("kind", kind);
            User user(scene);
            pickFromChartMenu(user, user.find<ChartPane>("own-chart"), "edit-chart");
            user.click(user.dialog()->findChild<QWidget*>("chart-from-zero"), QPointF(6, 8));
            user.press(Qt::Key_Return);
            QVERIFY2(user.scene().setup.charts.at(0).flag("from_zero"), kind);
            const auto* view = user.find<ChartPane>("own-chart")->findChild<ChartView*>();
            QTRY_VERIFY2(view->rect().contains(view->place({0, 0}).toPoint()), kind);
        }
    }

    void aMeanReachesAcrossNoGap() {
        std::vector<Plot::Point> points{{0, 0}, {1, 3}, {2, 0}, {3, undefined}, {4, 7}};
        smoothOver(points, 3, false);
        QCOMPARE(points[0].y, 1.5);
        QCOMPARE(points[1].y, 1.0);
        QCOMPARE(points[2].y, 1.5);
        QVERIFY(!isDefined(points[3].y));
        QCOMPARE(points[4].y, 7.0);
    }

    void axesCarryTheUnitsOnShow() {
        Scene scene = hotBesideCold();
        scene.setup.charts = {courseChart({"speed", "temperature"})};
        User user(scene);
        const auto labels = [&] {
            QStringList all;
            for (const ChartPane* pane : chartsOnShow(user)) {
                all.append(pane->shown().yLabel);
            }
            return all.join("; ");
        };
        QTRY_COMPARE(labels(),
                     "Energy (ε); Temperature (ε/k); Mean speed (σ/τ), Temperature (ε/k)");
        user.choose("units", user.find<QComboBox>("units")->itemText(1));
        QTRY_VERIFY2(labels().endsWith("(m/s), Temperature (K)"), qPrintable(labels()));
    }

    void aNewChartShowsThePresentValueAtOnce() {
        User user(hotBesideCold());
        user.click(user.find("add-chart"));
        user.dialog();
        user.press(Qt::Key_Return);
        const Plot plot = plotWithPoints(user, user.find<ChartPane>("own-chart"), 1);
        QVERIFY(plot.series[0].points[0].y > 0.5 && user.state().step == 0);
    }

    void livingWorldsChartTheirClusters() {
        for (const std::string name :
             {"palette", "cells", "mitosis", "jellyfish", "lenia-creature"}) {
            const Setup setup = loadScene("example:" + name).scene.setup;
            QVERIFY2(!showsStandardCharts(setup) && !setup.charts.empty(), name.c_str());
        }
        User user;
        user.press(Qt::CTRL | Qt::Key_N);
        user.click(user.dialog()->findChild<QRadioButton*>("particle-life"), QPointF(8, 8));
        user.press(Qt::Key_Return);
        user.waitUntil([&] { return user.scene().setup.law->name == "particle-life"; });
        QCOMPARE(plotWithPoints(user, chartsOnShow(user).first(), 0).yLabel, "Number of clusters");
    }

    void aSampleCarriesNoLoadOnceItHasParted() {
        Scene scene = sceneFrom(
            "{'law': {'name': 'morse', 'steepness': 8, 'cutoff': 1.9, 'dt': 0.01}, 'thermostat': "
            "{'kind': 'langevin', 'temperature': 0, 'time': 1}, 'atoms': {'x': [0, 0, 0.866, "
            "1.866, 2.732, 2.732], "
            "'y': [0.5, -0.5, 0, 0, 0.5, -0.5], 'pinned': [1, 1, 0, 0, 1, 1]}, 'groups': [{'name': "
            "'Left', "
            "'atoms': [0, 1], 'velocity': [-0.05, 0]}, {'name': 'Right', 'atoms': [4, 5], "
            "'velocity': "
            "[0.05, 0]}]}");
        const auto forceOnLeft = [&] {
            return Simulation(scene.setup, scene.state).groupForces()[0].x;
        };
        const auto load = [&](size_t group) {
            return carriedLoad(scene.setup, scene.state, group).x;
        };
        scene = afterSteps(scene, 80);
        QVERIFY(load(0) > 1);
        COMPARE_NEAR(load(0), forceOnLeft(), 0.1 * forceOnLeft());
        COMPARE_NEAR(load(0), -load(1), 1e-4);

        // Each grip still tows its piece through the thermostat's friction.
        scene = afterSteps(scene, 4000);
        const std::vector<Vec2> forces = Simulation(scene.setup, scene.state).groupForces();
        COMPARE_NEAR(forces[0].x - forces[1].x, 2 * 0.05, 0.01);
        COMPARE_NEAR(load(0), 0, 1e-4);
        COMPARE_NEAR(load(1), 0, 1e-4);
        User user(scene);
        user.document().select(scene.setup.groups[0].atoms);
        QTRY_VERIFY(user.find<QLabel>("group/load")->text().startsWith("The sample carries: "));
    }
};

ATOMARIUM_SUITE(ChartsTest);

} // namespace atomarium

#include "charts_test.moc"
