#include "tests/cli/shell.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

namespace atomarium {
namespace {

/// Three unequal species, and a spring between the first two atoms.
Scene bondedCrowd(const char* law, const char* boundary) {
    Scene scene = afterSteps(crowd(lawNamed(law), 150, boundary), 50);
    scene.state.links = std::vector<Link>{{.atoms = {0, 1},
                                           .length = 1.5,
                                           .otherLength = 1.5,
                                           .stiffness = 30,
                                           .kind = LinkKind::Spring}};
    return scene;
}

} // namespace

class OtherProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { enterScratchFolder(); }

    void lammpsFindsOurEnergiesAndWeReadWhatItWrites_data() {
        QTest::addColumn<QByteArray>("law");
        QTest::addColumn<QByteArray>("boundary");
        QTest::newRow("periodic") << QByteArray("lennard-jones") << QByteArray("periodic");
        QTest::newRow("open") << QByteArray("lennard-jones") << QByteArray("open");
        QTest::newRow("walls") << QByteArray("morse") << QByteArray("reflect");
    }

    void lammpsFindsOurEnergiesAndWeReadWhatItWrites() {
        if (QStandardPaths::findExecutable("lmp").isEmpty()) {
            QSKIP("LAMMPS is not installed.");
        }
        QFETCH(const QByteArray, law);
        QFETCH(const QByteArray, boundary);
        const Scene scene = bondedCrowd(law, boundary);
        saveScene(scene, "ours.data", lammpsDataFormat());
        const QByteArray title = contentsOf("ours.data").split('\n').front();
        writeFile("script",
                  title.mid(title.indexOf(": ") + 2).replace(", ", "\n") +
                      "\npair_modify shift yes\nread_data ours.data\n"
                      "thermo_style custom pe ke\nthermo_modify norm no\n"
                      "dump 1 all custom 1 dump.theirs id type x y z vx vy\n"
                      "dump_modify 1 format float %.17g\nrun 0\n"
                      "print \"$(pe) $(ke)\" file energies\nwrite_data data.theirs pair ij\n");
        const Outcome outcome = shell("lmp -in script");
        QVERIFY2(outcome.status == 0, outcome.out);
        const QList<QByteArray> energies = contentsOf("energies").trimmed().split(' ');
        const Sample ours = measured(scene);
        COMPARE_NEAR(energies.value(0).toDouble(), ours.potential, 1e-5 * std::abs(ours.potential));
        COMPARE_NEAR(energies.value(1).toDouble(), ours.kinetic, 1e-6 * ours.kinetic);

        const Scene data = openScene(readFile("data.theirs")).scene;
        QVERIFY(data.state.links == scene.state.links);
        QCOMPARE(data.setup.perSpecies("mass"), scene.setup.perSpecies("mass"));
        for (const State& theirs : {data.state, openScene(readFile("dump.theirs")).scene.state}) {
            QVERIFY(theirs.id == scene.state.id && theirs.species == scene.state.species);
            const Vec2 shift = theirs.position(0) - scene.state.position(0);
            for (size_t i = 0; i < theirs.size(); ++i) {
                COMPARE_NEAR(length(theirs.position(i) - scene.state.position(i) - shift), 0,
                             1e-12);
                COMPARE_NEAR(theirs.vx[i], scene.state.vx[i], 1e-12);
            }
        }
    }

    void aseReadsOurXyzAndWeReadWhatItWrites() {
        // Debian's package is for the system's Python, which need not be the first on the path.
        if (shell("/usr/bin/python3 -c 'import ase'").status != 0) {
            QSKIP("ASE is not installed.");
        }
        for (const char* boundary : {"periodic", "reflect", "open"}) {
            const Scene scene = bondedCrowd("lennard-jones", boundary);
            saveScene(scene, "ours.xyz", xyzFormat());
            const Outcome outcome =
                shell("/usr/bin/python3 -c \"import ase, ase.io; a = ase.io.read('ours.xyz'); "
                      "ase.io.write('theirs.xyz', ase.Atoms(a.numbers, a.positions, cell=a.cell, "
                      "pbc=a.pbc, masses=a.get_masses(), velocities=a.arrays['velo']))\"");
            QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
            const Scene theirs = openScene(readFile("theirs.xyz")).scene;
            QCOMPARE(theirs.setup.box.text("boundary"), boundary);
            QCOMPARE(theirs.state.size(), scene.state.size());
            for (size_t i = 0; i < theirs.state.size(); ++i) {
                // ASE writes eight decimals.
                COMPARE_NEAR(length(theirs.state.position(i) - scene.state.position(i)), 0, 2e-8);
                COMPARE_NEAR(length(theirs.state.velocity(i) - scene.state.velocity(i)), 0, 5e-8);
            }
        }
    }

    void everyCommandTakesAnImportWhateverItsName() {
        writeFile("my 原子.bin", "X;Y\r\n0,5;1\r\n30;1");
        const Outcome outcome =
            shell("atomarium run my*.bin --law atomic-clusters --steps 0 --out a.lammpstrj; "
                  "atomarium render a.lammpstrj --out a.png --size 50x50; "
                  "atomarium convert a.lammpstrj a.txt --format schroeder; gzip a.txt; "
                  "LC_ALL=de_DE.UTF-8 atomarium convert my*.bin /dev/stdout --format csv; "
                  "atomarium run a.txt.gz --steps 2");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out,
                 "id,species,x,y,vx,vy,angle,spin\n0,0,0.5,1,0,0,0,0\n1,0,30,1,0,0,0,0\n");
        VERIFY_CONTAINS(outcome.messages, "Note: The file has no law");
        VERIFY_CONTAINS(outcome.messages, "Note: This format leaves out");
    }
};

ATOMARIUM_SUITE(OtherProgramsTest);

} // namespace atomarium

#include "other_programs_test.moc"
