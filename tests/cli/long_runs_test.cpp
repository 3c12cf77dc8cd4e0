#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>

#include <csignal>

namespace atomarium {
namespace {

QStringList entriesHere() {
    return QDir().entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

/// The step of the checkpoint in the working folder, or 0.
int checkpointedStep() {
    const QString folder = QDir().entryList({"*.checkpoint"}).value(0);
    return QFile::exists(folder + "/progress")
               ? contentsOf(folder + "/progress").trimmed().split(' ').first().toInt()
               : 0;
}

/// Starts the program, signals it once `ready` holds, and waits for its end.
Outcome signalled(const QString& line, int signal, const std::function<bool()>& ready) {
    QProcess process;
    process.start("bash", {"-c", "exec " + line});
    while (!ready() && !process.waitForFinished(1)) {
    }
    if (process.state() == QProcess::Running) {
        kill(static_cast<pid_t>(process.processId()), signal);
    }
    process.waitForFinished(100'000);
    // For a process that a signal has ended, Qt gives the signal as the code.
    const int status = process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? 128 : 0);
    return {status, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class LongRunsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        enterScratchFolder();
        QVERIFY(QDir().mkpath(folder()) && QDir::setCurrent(folder()));
        // Hard walls, a thermostat and a protocol each keep something from step to step.
        writeFile("gas.json",
                  QByteArray("{'law': {'name': 'lennard-jones'}, 'box': {'boundary': 'reflect', "
                             "'width': 8, 'height': 8},"
                             "'thermostat': {'kind': 'langevin'}, 'fill': [{'arrangement': "
                             "'random', 'count': 12, 'temperature': 1}],"
                             "'protocol': [{'steps': 14003, 'ramp': {'thermostat.temperature': 2, "
                             "'box.width': 7}}]}")
                      .replace('\'', '"'));
    }

    void theSameCommandGoesOnBitForBit_data() {
        QTest::addColumn<QString>("outputs");
        QTest::addColumn<int>("signal");
        const QString all =
            "--every 7 --out end.json --log log.csv --measure msd --trajectory t.xyz";
        QTest::newRow("killed") << all << SIGKILL;
        QTest::newRow("a closed terminal") << all << SIGHUP;
        QTest::newRow("a time limit") << "--every 7 --trajectory t.stream" << SIGTERM;
        QTest::newRow("between frames")
            << "--every 7 --out end.json --trajectory t.dump" << SIGKILL;
    }

    void theSameCommandGoesOnBitForBit() {
        QFETCH(const QString, outputs);
        QFETCH(const int, signal);
        const QString line = "atomarium run gas.json --threads 1 " + outputs;
        QCOMPARE(shell("mkdir whole; cp gas.json whole; cd whole; " + line).status, 0);
        for (const int further : {1, 60, 90}) {
            const int step = checkpointedStep() + further;
            const Outcome cut = signalled(line + " --checkpoint 1e-9", signal,
                                          [&] { return checkpointedStep() >= step; });
            QCOMPARE(cut.status, 128 + signal);
            QCOMPARE(cut.messages.contains("Going on"), further > 1);
        }
        const Outcome rest = shell(line + "; diff -rq -x whole -x '.atomarium-*' . whole");
        VERIFY_CONTAINS(rest.messages, "Going on");
        QVERIFY2(rest.status == 0, rest.out + rest.messages.toUtf8());
        QVERIFY(!rest.messages.contains("Note"));
    }

    void aProfileKeepsItsSumsThroughACheckpoint() {
        const QString line = "atomarium run gas.json --steps 1200 --every 3 --profile ";
        QCOMPARE(shell(line + "whole.csv").status, 0);
        signalled(line + "cut.csv --checkpoint 1e-9", SIGKILL,
                  [] { return checkpointedStep() > 630; });
        VERIFY_CONTAINS(shell(line + "cut.csv").messages, "Going on");
        QCOMPARE(contentsOf("cut.csv"), contentsOf("whole.csv"));
    }

    void aCheckpointServesOnlyItsOwnCommandAndItsOwnFiles() {
        const QString line = "atomarium run gas.json --every 7 --log log.csv";
        signalled(line + " --checkpoint 1e-9", SIGINT, [] { return checkpointedStep() > 0; });
        const int step = checkpointedStep();
        // This one replaces the log that the first command would go on with.
        QVERIFY(!shell(line + " --seed 2").messages.contains("Going on"));
        const Outcome refused = shell(line);
        VERIFY_CONTAINS(refused.messages, "log.csv is gone or has changed");
        QCOMPARE(refused.status, 2);
        QCOMPARE(checkpointedStep(), step);
    }

    void aRunGoesOnOnceTheDiskHasRoomAgain() {
        const QString line = "atomarium run gas.json --steps 700 --every 7 --trajectory ";
        const Outcome full = shell("ulimit -f 20; " + line + "t.xyz --checkpoint 1e-9");
        VERIFY_CONTAINS(full.messages, "Cannot write t.xyz");
        QCOMPARE(full.status, 1);
        const Outcome rest = shell(line + "t.xyz; " + line + "whole.xyz; cmp t.xyz whole.xyz");
        VERIFY_CONTAINS(rest.messages, "Going on");
        QCOMPARE(rest.status, 0);
        QCOMPARE(entriesHere(), (QStringList{"gas.json", "t.xyz", "whole.xyz"}));
    }

    void anInterruptedCommandWritesItsOutputsAndEndsByItsSignal_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("a closed terminal") << SIGHUP;
        QTest::newRow("a time limit") << SIGTERM;
    }

    void anInterruptedCommandWritesItsOutputsAndEndsByItsSignal() {
        QFETCH(const int, signal);
        const Outcome run = signalled("atomarium run gas.json --steps 1e12 --every 1 --out "
                                      "end.json --trajectory t.xyz --log - > log.csv",
                                      signal, [] { return QFileInfo("log.csv").size() > 0; });
        QCOMPARE(run.status, 128 + signal);
        QCOMPARE(entriesHere(), (QStringList{"end.json", "gas.json", "log.csv", "t.xyz"}));
        QCOMPARE(contentsOf("t.xyz").count("Lattice"), readCsv("log.csv").size());
        QCOMPARE(signalled("atomarium render gas.json --steps 1e12 --size 9x9 --out f%d.png",
                           signal, [] { return QFile::exists("f1.png"); })
                     .status,
                 128 + signal);
    }

    void underNohupAClosedTerminalIsNoInterruption() {
        // The log fills its pipe, so the run cannot end before the signal.
        const Outcome outcome =
            shell("mkfifo log; nohup atomarium run gas.json --every 1 --log log & "
                  "{ read -r; kill -HUP $!; wc -l; } < log; wait $!");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out.trimmed(), "14004");
    }

    void anOutputThatFailsLeavesTheOthers() {
        const QString line = "atomarium run gas.json --steps 3000 --every 10 --format xyz ";
        QCOMPARE(shell(line + "--log a.csv --trajectory a.xyz --out /dev/full").status, 1);
        QCOMPARE(readCsv("a.csv").size(), 301);
        QCOMPARE(contentsOf("a.xyz").count("Lattice"), 301);
        QCOMPARE(shell(line + "--log b.csv --trajectory - | head -n 1").status, 1);
        QVERIFY(contentsOf("a.csv").startsWith(contentsOf("b.csv")) && !readCsv("b.csv").isEmpty());
        QCOMPARE(shell("atomarium run gas.json --steps 1 --log /dev/full --out c.xyz").status, 1);
        QVERIFY(QFile::exists("c.xyz"));
        QCOMPARE(shell("atomarium evolve example:cells --goal motion --generations 1 --population "
                       "2 --steps 1 "
                       "--out /dev/full --format json --log d.csv")
                     .status,
                 1);
        QCOMPARE(readCsv("d.csv").size(), 1);
    }

    void aDashIsStandardOutputEverywhere() {
        for (const char* line :
             {"run gas.json --steps 0 --log -", "run gas.json --steps 0 --out - --format csv",
              "convert gas.json - --format csv", "sweep gas.json --steps 0 --out -"}) {
            const Outcome outcome = shell(QString("atomarium ") + line);
            QVERIFY2(outcome.status == 0 && outcome.out.contains(','), line);
        }
        QCOMPARE(entriesHere(), QStringList{"gas.json"});
        VERIFY_CONTAINS(shell("atomarium run gas.json --log - --trajectory -").messages,
                        "Only one");
    }

    void anInterruptedSweepSparesAFinishedTable() {
        const QString line =
            "atomarium sweep gas.json --steps 3000 --threads 1 --out t.csv --vary fill.0.count=";
        QCOMPARE(shell(line + "3,4").status, 0);
        QCOMPARE(readCsv("t.csv")[1]["atoms"], "4");
        const QByteArray finished = contentsOf("t.csv");
        const Outcome cut = signalled(line + "5,6 --seeds 5000", SIGINT, [] {
            return !QDir("t.csv.runs").entryList(QDir::Files).isEmpty();
        });
        QCOMPARE(cut.status, 128 + SIGINT);
        QCOMPARE(contentsOf("t.csv"), finished);
        QCOMPARE(readCsv("t.csv.runs/so-far.csv").value(0)["atoms"], "5");
    }

private:
    /// Each row of a test starts in an empty folder.
    static QString folder() { return QString("row %1").arg(QTest::currentDataTag()); }
};

ATOMARIUM_SUITE(LongRunsTest);

} // namespace atomarium

#include "long_runs_test.moc"
