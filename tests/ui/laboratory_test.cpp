#include "engine/scene/box.h"
#include "engine/scene/protocol.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/charts/charts_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <QStatusBar>

namespace atomarium {

namespace {

void addChart(User& user, const QString& kind,
              const QList<std::pair<const char*, QString>>& choices) {
    user.click(user.find("add-chart"));
    QDialog* dialog = user.dialog();
    for (const auto& choice :
         QList<std::pair<const char*, QString>>{{"chart-kind", kind}} + choices) {
        auto* box = dialog->findChild<QComboBox*>(choice.first);
        box->setFocus();
        for (int tries = 0; box->currentText() != choice.second && tries < 50; ++tries) {
            user.press(box->findText(choice.second) > box->currentIndex() ? Qt::Key_Down
                                                                          : Qt::Key_Up);
        }
    }
    user.press(Qt::Key_Return);
}

void fastForward(User& user) {
    const int64_t end = user.state().step + stepsLeftInProtocol(user.scene().setup, user.state());
    user.press(Qt::Key_End);
    user.waitUntil([&] { return user.state().step == end && !user.document().frame().running; });
}

} // namespace

class LaboratoryTest : public QObject {
    Q_OBJECT

private slots:
    void measureAMeltingCurve() {
        const QTemporaryDir folder;
        User user(emptyScene("lennard-jones"));
        user.choose("box/boundary", "Wrap around");
        user.press(Qt::Key_B);
        user.choose("fill-measure", "Count");
        user.fillIn("fill-count", "400");
        const Box box(user.scene().setup.box);
        user.dragThrough({{-0.3, -0.3}, {box.width + 0.3, box.height + 0.3}});
        QCOMPARE(user.state().size(), 400U);
        COMPARE_NEAR(closestPair(user.scene()), user.scene().setup.restDistance(0, 0), 1e-9);
        // Three full shells of neighbours lie within the cutoff, also across the edges.
        COMPARE_NEAR(user.document().frame().sample.potential / 400, -3.164, 0.001);
        user.showPanel("protocol-dock");
        for (const auto& way : {std::pair{"Up & <away>", "2.5"}, {"=Down", "0.1"}}) {
            user.command("stage-staircase");
            user.fillIn("stage/name", way.first);
            user.fillIn("stage/steps", "12500");
            user.fillIn("stage/stairs", "25");
            user.fillIn("ramp-thermostat.temperature", way.second);
        }
        addChart(user, "Means over the protocol's stages", {{"chart-y", "Order ψ6"}});
        const Scene start = user.scene();
        fastForward(user);
        QVERIFY(user.state() == afterSteps(start, 25000).state);
        QCOMPARE(user.message(), "");

        auto* pane = user.find<ChartPane>("own-chart");
        user.waitUntil([&] {
            return pane->shown().series.size() == 2 && pane->shown().series[1].points.size() == 25;
        });
        const std::vector<Plot::Point> up = pane->shown().series[0].points;
        QVERIFY2(up.front().y > 0.95 && up.back().y < 0.7 && up.back().error > 0,
                 qPrintable(QString("%1 to %2").arg(up.front().y).arg(up.back().y)));
        for (const char* name : {"curve.csv", "curve.svg", "curve.png"}) {
            user.find<ChartsPanel>()->exportTo(folder.filePath(name));
        }
        VERIFY_CONTAINS(contentsOf(folder.filePath("curve-3-order-ψ6.csv")), "\n\"'=Down\",");
        QXmlStreamReader svg(contentsOf(folder.filePath("curve.svg")));
        QStringList texts;
        while (!svg.atEnd()) {
            svg.readNext();
            texts.append(svg.text().toString());
        }
        QVERIFY(!svg.hasError() && texts.contains("Up & <away>"));
        QVERIFY(QImage(folder.filePath("curve.png")).width() > 1000);
        QVERIFY(savedAndReopened(user.scene()) == user.scene());
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.scene() == start);
    }

    void teachStatesOfMatter() {
        User user;
        user.window.start("example:states-of-matter");
        user.settle();
        const Scene start = user.scene();
        user.runFor(9000);
        QTRY_VERIFY(
            user.window.statusBar()->findChild<QLabel*>("temperature")->text().endsWith(" K"));
        QVERIFY(user.scene().setup.thermostat.number("temperature") > 0.2 &&
                !user.find("thermostat/temperature")->isEnabled());
        user.press(Qt::Key_Home);
        QVERIFY(user.scene().setup == start.setup && user.state() == start.state);
        user.runFor(10);
        user.click(user.find("protocol-on"), QPointF(6, 8));
        user.fillIn("thermostat/temperature", "84");
        user.runFor(10);
        QCOMPARE(user.document().frame().sample.target, 0.7);
    }

    void aCompressedBoxComesBackWithUndoAndTheTimeline() {
        User user(crowd(lawNamed("lennard-jones"), 100, "periodic"));
        user.showPanel("protocol-dock");
        user.command("stage-compress");
        QCOMPARE(user.message(), "");
        user.fillIn("stage/steps", "200");
        const Scene start = user.scene();
        fastForward(user);
        QVERIFY(user.scene().setup.box.number("width") < 0.91 * start.setup.box.number("width"));
        user.document().travelTo(100);
        user.settle();
        QVERIFY(user.scene().setup == setupAfter(start.setup, 100) &&
                user.state() == afterSteps(start, 100).state);
        user.showPanel("palette-dock");
        user.fillIn("species-form/mass", "2");
        user.document().goToEntry(2);
        user.settle();
        QVERIFY(user.scene() == start);
    }

    void breakAMaterial() {
        User user(sceneFrom(
            "{'law': {'name': 'morse'}, 'fill': [{'width': 20, 'height': 10, 'spacing': 1}]}"));
        user.press(Qt::Key_E);
        user.dragThrough({{0, 5}, {0, 2}});
        user.press(Qt::Key_V);
        for (const double side : {-1.0, 1.0}) {
            user.dragThrough({{11 * side, 5.3}, {8.6 * side, -5.3}});
            user.press(Qt::Key_P);
        }
        user.press(Qt::CTRL | Qt::Key_G);
        user.answer("Grip");
        user.fillIn("group/velocity", "0.1");
        addChart(user, "One measurement against another",
                 {{"chart-of", "Group Grip"},
                  {"chart-y", "Force along x"},
                  {"chart-x", "Shift along x"}});
        user.press(Qt::Key_End);
        user.answer("2000");
        auto* pane = user.find<ChartPane>("own-chart");
        user.waitUntil([&] {
            return !pane->shown().series.empty() && pane->shown().series[0].points.size() == 40;
        });
        const std::vector<Plot::Point> curve = pane->shown().series[0].points;
        COMPARE_NEAR(curve.back().x, 1, 1e-9);
        QVERIFY(std::ranges::min(curve, {}, &Plot::Point::y).y < -5);
        VERIFY_CONTAINS(user.find<QLabel>("group/force")->text(), "Force on it");
    }

    void aDragGivesTheCoolingTimeAndAnEarlierCurveStays() {
        User user(sceneFrom(
            "{'law': {'name': 'free', 'dt': 0.5}, 'thermostat': {'kind': 'damping', 'factor': "
            "0.998}, 'fill': [{'count': 20, 'width': 200, 'height': 200, 'temperature': 1}]}"));
        user.press(Qt::Key_End);
        user.answer("1000");
        auto* chart = user.find<TimeChart>("energy");
        user.waitUntil(
            [&] { return std::ranges::count(chart->drawnPoints(0), 1000, &QPointF::x) > 0; });
        user.drag(chart->viewport(),
                  {QPointF(70, 40), QPointF(150, 40), QPointF(chart->width() - 30, 40)});
        VERIFY_CONTAINS(user.find<QLabel>("energy/findings")->text(),
                        "Decay time 124.9 (249.7 steps)");
        user.command("energy/keep-curves");
        user.view().setFocus();
        user.press(Qt::CTRL | Qt::Key_Z);
        user.waitUntil([&] { return chart->drawnPoints(0).size() == 1; });
        QCOMPARE(user.find<ChartPane>("energy")->shown().series.back().points.back().x, 1000.0);
    }

    void distributionsAreAddedAndRemoved() {
        User user(crowd(lawNamed("lennard-jones"), 300, "periodic"));
        for (const char* kind :
             {"Pair distribution g(r)", "Speeds beside Maxwell's curve", "Sizes of molecules"}) {
            addChart(user, kind, {});
            const auto panes = user.window.findChildren<ChartPane*>("own-chart");
            user.waitUntil([&] {
                return !panes.last()->shown().series.empty() &&
                       panes.last()->shown().series[0].points.size() > 8;
            });
            panes.last()->findChild<QAction*>("remove-chart")->trigger();
            user.settle();
            QVERIFY(user.scene().setup.charts.empty());
        }
    }
};

ATOMARIUM_SUITE(LaboratoryTest);

} // namespace atomarium

#include "laboratory_test.moc"
