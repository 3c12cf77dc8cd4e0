#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QSet>

namespace atomarium {

class DeviceOptionTest : public QObject {
    Q_OBJECT

private slots:
    void init() { enterScratchFolder(); }

    void devicesAreListedAndASoftwareDriverIsNamedAsOne() {
        const Outcome listed = shell("atomarium devices");
        QCOMPARE(listed.status, 0);
        QCOMPARE(capturesOf("^(\\S+) ", listed.out).mid(0, 2), QStringList({"cpu", "0"}));
        for (const QString& line : capturesOf("^(.*llvmpipe.*)$", listed.out)) {
            VERIFY_CONTAINS(line, "a software driver");
        }
    }

    void withoutADriverOnlyTheGpuIsMissing() {
        const QString bare = "VK_ICD_FILENAMES=/nowhere VK_DRIVER_FILES=/nowhere atomarium ";
        const Outcome refused = shell(bare + "run example:chase --device gpu --out a.csv");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.messages, "mesa-vulkan-drivers");
        QVERIFY(!QFile::exists("a.csv"));
        QCOMPARE(capturesOf("^(\\S+) ", shell(bare + "devices").out), QStringList{"cpu"});
        QCOMPARE(shell(bare + "run example:chase --device cpu").status, 0);
        // The loader is opened by hand, and only when a device is asked for.
        QVERIFY(!shell("ldd \"$(command -v atomarium)\"").out.contains("libvulkan"));
    }

    void aWrongDeviceIsBadUsage() {
        for (const char* device : {"tpu", "99", "-1", "0.5"}) {
            const Outcome refused =
                shell(QString("atomarium run example:chase --device=") + device);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.messages, device);
        }
        QCOMPARE(shell("atomarium run example:freezing-drop --device gpu --engine lammps").status,
                 2);
    }

    void aRunKeepsItsBitsThroughLogsAndFiles() {
        const QString run = "atomarium run --device gpu ";
        const Outcome outcome = shell(run + "example:palette --steps 30 --out a.csv && " + run +
                                      "example:palette --steps 11 --log log.csv --every 3 "
                                      "--measure msd,bonds --out half.atoms && " +
                                      run +
                                      "half.atoms --steps 19 --out b.csv && atomarium run "
                                      "example:palette --steps 30 --out c.csv");
        QVERIFY2(outcome.status == 0 && !outcome.messages.contains("Validation"),
                 qPrintable(outcome.messages));
        VERIFY_CONTAINS(outcome.messages, "The steps are made on");
        QCOMPARE(contentsOf("a.csv"), contentsOf("b.csv"));
        QVERIFY(contentsOf("a.csv") != contentsOf("c.csv"));
    }

    void sweepsEvolutionAndPicturesUseTheDevice() {
        const QString sweep =
            "atomarium sweep example:chase --vary species.0.friction=0.1:0.3:3 --steps 40 ";
        const Outcome outcome = shell(
            sweep + "--device gpu --threads 2 --out a.csv && " + sweep +
            "--device gpu --threads 1 --out b.csv && " + sweep +
            "--out c.csv && atomarium evolve example:chase --goal motion --generations 2 "
            "--population 4 --steps 20 --device gpu --out best.json && "
            "atomarium render example:chase --steps 20 --size 64x64 --device gpu --out a.png");
        QVERIFY2(outcome.status == 0 && !outcome.messages.contains("Validation"),
                 qPrintable(outcome.messages));
        QCOMPARE(contentsOf("a.csv"), contentsOf("b.csv"));
        QVERIFY(contentsOf("a.csv") != contentsOf("c.csv"));
        QVERIFY(QFile::exists("best.json") && QFile::exists("a.png"));
        VERIFY_CONTAINS(shell(sweep + "--device gpu --out d.csv --print-commands").out,
                        "--device=gpu");
    }

    /// One for each law, unless ATOMARIUM_TEST_EVERY_EXAMPLE is set.
    void examplesRunOnTheGpu() {
        QSet<QString> laws;
        for (const QString& line : capturesOf("^(\\S+ +\\S+) ", shell("atomarium examples").out)) {
            const QString name = line.section(' ', 0, 0);
            const QString law = line.section(' ', -1);
            if (laws.contains(law) && !qEnvironmentVariableIsSet("ATOMARIUM_TEST_EVERY_EXAMPLE")) {
                continue;
            }
            laws.insert(law);
            // A software driver would take minutes over a step of a million atoms.
            const Outcome outcome =
                shell(QString("atomarium run example:%1 --device gpu --steps %2")
                          .arg(name, name.contains("million") ? "0" : "2"));
            QVERIFY2(outcome.status == 0 && !outcome.messages.contains("Validation"),
                     qPrintable(name + ": " + outcome.messages));
        }
        QVERIFY(laws.size() >= 15);
    }
};

ATOMARIUM_SUITE(DeviceOptionTest);

} // namespace atomarium

#include "device_test.moc"
