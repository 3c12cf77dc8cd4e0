#include "engine/editing/atom_edits.h"
#include "engine/editing/selections.h"
#include "engine/measure/molecules.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/document/scene_source.h"

#include <QDir>

namespace atomarium {
namespace {

Scene example(const std::string& name) {
    return loadScene("example:" + name).scene;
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
};

ATOMARIUM_SUITE(ExamplesTest);

} // namespace atomarium

#include "examples_test.moc"
