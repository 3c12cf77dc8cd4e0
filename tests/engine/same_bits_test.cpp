#include "engine/editing/atom_edits.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {

class SameBitsTest : public QObject {
    Q_OBJECT

private slots:
    void threadsReopeningAndMeasuringChangeNothing_data() {
        QTest::addColumn<QString>("law");
        QTest::addColumn<QString>("boundary");
        QTest::addColumn<QString>("thermostat");
        const QStringList boundaries{"open", "periodic", "reflect", "clamp", "soft"};
        const QStringList thermostats{"none", "langevin", "rescale", "damping", "rescale"};
        for (const Law* law : allLaws()) {
            for (qsizetype i = 0; i < boundaries.size(); ++i) {
                QTest::addRow("%s %s", law->name.c_str(), qPrintable(boundaries[i]))
                    << law->name.c_str() << boundaries[i] << thermostats[i];
            }
        }
    }

    void threadsReopeningAndMeasuringChangeNothing() {
        QFETCH(const QString, law);
        QFETCH(const QString, boundary);
        QFETCH(const QString, thermostat);
        Scene scene = crowd(lawNamed(law.toStdString()), 2700, boundary.toStdString());
        scene.setup.thermostat.set("kind", thermostat.toStdString());
        scene.setup.general.set("gravity", Numbers{0.01, -0.02});
        if (scene.setup.rules.has("bonding") && thermostat == "rescale") {
            scene.setup.rules.set("bonding", "locking");
        }
        if (scene.setup.rules.has("rebound")) {
            scene.setup.rules.set("rebound", 0.9);
        }
        editAtoms(scene.state, std::vector<AtomId>{5, 900, 901},
                  [](Atom& atom) { atom.pinned = true; });

        const Scene expected = afterSteps(scene, 60, 1);
        QVERIFY(expected.state.x != scene.state.x);
        for (const int threads : {2, 3, 5}) {
            QCOMPARE(checksum(afterSteps(scene, 60, threads).state), checksum(expected.state));
        }

        Scene reopened = savedAndReopened(afterSteps(scene, 23, 2));
        reopened = savedAndReopened(afterSteps(reopened, 14, 1), jsonFormat());
        QVERIFY(afterSteps(reopened, 23, 2).state == expected.state);

        Simulation watched(scene.setup, scene.state, 2);
        for (int i = 0; i < 20; ++i) {
            watched.measure();
            watched.forces();
            watched.bonds();
            watched.state();
            watched.advance(3);
        }
        QVERIFY(watched.state() == expected.state);
        const Sample sample = watched.measure();
        QVERIFY(sample.kinetic == measured(expected).kinetic);
        QVERIFY(!isDefined(sample.potential) || sample.potential == measured(expected).potential);
    }

    void theSeedChangesTheNoise() {
        Scene scene = crowd(lawNamed("lennard-jones"), 50, "periodic");
        scene.setup.thermostat.set("kind", "langevin");
        const State first = afterSteps(scene, 5).state;
        scene.setup.general.set("seed", 2.0);
        QVERIFY(afterSteps(scene, 5).state != first);
    }
};

ATOMARIUM_SUITE(SameBitsTest);

} // namespace atomarium

#include "same_bits_test.moc"
