#include "engine/measure/measurements.h"
#include "engine/scene/strain_step.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/document/scene_source.h"
#include "ui/document/session.h"
#include "ui/render/compose/atom_shapes.h"
#include "ui/render/compose/heading_shapes.h"
#include "ui/render/compose/shading.h"
#include "ui/rules/species_matrix.h"
#include "ui/rules/steering_dial.h"

#include <QTabBar>
#include <QtMath>

namespace atomarium {
namespace {

void runSessionFor(Session& session, int64_t steps) {
    for (session.run(steps); session.running();) {
        session.advance(10);
    }
}

double readingAfter(const std::string& example, int64_t steps, const char* key) {
    Simulation simulation = simulationOf(loadScene("example:" + example).scene);
    simulation.advance(steps);
    return Gauge(key).read(simulation);
}

} // namespace

class InsideMatterTest : public QObject {
    Q_OBJECT

private slots:
    void strainCountsFromAnyStepOfTheTimelineAndIsUndone() {
        const Scene start = crowd(lawNamed("lennard-jones"), 60, "periodic");
        Session session(start);
        const auto strainsOnShow = [&] { return session.frame().pictureData.values; };
        const auto origin = [&] { return session.scene().setup.strainOrigin.value(); };
        runSessionFor(session, 100);
        session.apply({}, parameterEdit("look.color_by", "strain"));
        QCOMPARE(strainStep(session.scene().setup), 100);
        QVERIFY(std::ranges::max(strainsOnShow()) < 1e-6);

        session.apply({}, parameterEdit("look.strain_since", 35.0));
        QVERIFY(origin().x == afterSteps(start, 35).state.x);
        const std::vector<float> strains = strainsOnShow();
        QVERIFY(std::ranges::max(strains) > 0.05);
        session.undo();
        QCOMPARE(origin().step, 100);
        session.redo();
        QCOMPARE(Session(savedAndReopened(session.scene())).frame().pictureData.values, strains);

        session.travelTo(35);
        QVERIFY(std::ranges::max(strainsOnShow()) < 1e-6);
        QCOMPARE(session.frame().lastStep, 100);
        session.travelTo(100);
        QCOMPARE(strainsOnShow(), strains);

        session.apply({}, parameterEdit("look.strain_since", 125.0));
        runSessionFor(session, 50);
        session.apply({}, parameterEdit("look.size", 2.0));
        QVERIFY(origin().x == afterSteps(start, 125).state.x);
        session.apply({}, parameterEdit("look.strain_since", Unset()));
        QCOMPARE(origin().step, 150);
    }

    void eachCountOfNeighboursHasItsColour() {
        Scene scene = crowd(lawNamed("lennard-jones"), 9, "open");
        scene.setup.look.set("color_by", "voronoi");
        const auto none = static_cast<float>(undefined);
        const Shading shading(scene, {.values = {3, 4, 5, 6, 7, 8, 12, none, 6}});
        QCOMPARE(shading.shadeColumn().toVector(),
                 (std::vector<uint8_t>{0, 0, 1, 2, 3, 4, 4, 5, 2}));
        QCOMPARE(shading.scale().size(), 5U);
    }

    void aTailTrailsAndAnArrowheadLeads() {
        for (const auto& [law, species, ahead] :
             {std::tuple("vicsek", "", false), {"morse", ", 'propulsion': 1", true}}) {
            Scene scene =
                sceneFrom(fmt::format("{{'law': {{'name': '{}'}}, 'species': [{{'radius': 1{}}}], "
                                      "'atoms': {{'x': [0], 'y': [0], 'angle': [1.5708]}}}}",
                                      law, species));
            const AtomShapes atoms = atomShapesOf(scene, Shading(scene, {}),
                                                  Viewport{Camera{.span = 10}, QSizeF(200, 200)},
                                                  Inks(/*darkTheme=*/true));
            const Bands bands = headingsOf(atoms, scene.setup);
            QCOMPARE(bands.size(), 2U);
            QVERIFY(ahead ? bands[0].from().y() < 95 : bands[0].to().y() > 150);
            scene.setup.look.set("headings", false);
            QVERIFY(headingsOf(atoms, scene.setup).empty());
        }
    }

    void theDialSetsTheTurns() {
        User user(emptyScene("primordial"));
        auto* dial = user.find<SteeringDial>("steering-dial");
        user.uncover(dial);
        const auto degrees = [&](const char* key) {
            return qRadiansToDegrees(user.scene().setup.rules.number(key));
        };
        // At 180°, the handle lies straight below the middle.
        const QPointF below = dial->handlePosition("alpha");
        user.drag(dial, {below, QPointF(5, below.y() / 2), QPointF(below.x() - 1, 2)});
        COMPARE_NEAR(degrees("alpha"), 0, 3);
        COMPARE_NEAR(degrees("beta"), 17, 1e-9);
        const QPointF left = dial->handlePosition("beta");
        user.drag(dial, {left, QPointF(2 * below.x() - left.x(), left.y())});
        COMPARE_NEAR(degrees("beta"), -17, 5);
        user.press(Qt::CTRL | Qt::Key_Z);
        user.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_NEAR(degrees("alpha"), 180, 1e-9);
    }

    void aPairsRangeIsEditedInTheMatrix() {
        User user(emptyScene("particle-life"));
        auto* tabs = user.find<QTabBar>("matrices");
        user.click(tabs, tabs->tabRect(1).center());
        auto* matrix = user.find<SpeciesMatrix>("species-matrix");
        user.scroll(matrix, matrix->rectOf({0, 1}).center(), 1);
        QCOMPARE(user.scene().setup.rules.matrix("radii").at(0, 1), 0.08);
        user.fillIn("law/radius", "0.05");
        QCOMPARE(user.scene().setup.filledMatrix("radii").at(1, 0), 0.05);
    }

    void theExamplesKeepTheirPromises() {
        SKIP_UNDER_ASAN();
        QVERIFY(readingAfter("flock", 0, "alignment") < 0.1);
        QVERIFY(readingAfter("flock", 1500, "alignment") > 0.7);
        QVERIFY(readingAfter("grains", 2500, "grains") >= 5);
        QVERIFY(readingAfter("grains", 12'000, "dislocations") <
                0.7 * readingAfter("grains", 2500, "dislocations"));
    }
};

ATOMARIUM_SUITE(InsideMatterTest);

} // namespace atomarium

#include "inside_matter_test.moc"
