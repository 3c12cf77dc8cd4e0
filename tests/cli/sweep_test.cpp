#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>

namespace atomarium {
namespace {

const char* const smallSweep =
    "atomarium sweep gas.json --vary thermostat.temperature=0.1:0.5:3 --vary species.0.mass=1,2 "
    "--seeds 2 --steps 200 --every 20 --measure speed ";

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        enterScratchFolder();
        writeFile("gas.json",
                  QByteArray("{'seed': 5, 'law': {'name': 'lennard-jones'}, 'box': {'boundary': "
                             "'periodic', 'width': 12, 'height': 12}, 'thermostat': {'kind': "
                             "'langevin'}, 'fill': [{'shape': 'disc', 'x': 6, 'y': 6, 'radius': 5, "
                             "'arrangement': 'random', 'count': 30, 'spacing': 1}]}")
                      .replace('\'', '"'));
    }

    void realUnitsAreTakenAndWrittenOnlyWhereAsked() {
        const Outcome outcome = shell(
            "set -e; run='atomarium run gas.json --steps 40 --every 20 --measure speed'; "
            "$run --set thermostat.temperature=0.75 --log plain.csv; "
            "run=\"$run --set thermostat.temperature=90K --set units=argon\"; "
            "$run --log argon.csv; cmp plain.csv argon.csv; $run --real-units --log real.csv; "
            "atomarium sweep gas.json --set units=argon --vary thermostat.temperature=60K:90K:2 "
            "--steps 40 --every 20 --real-units --out sweep.csv");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        const CsvRow plain = readCsv("plain.csv").last();
        const CsvRow real = readCsv("real.csv").last();
        COMPARE_NEAR(real["temperature (K)"].toDouble(), 120 * plain["temperature"].toDouble(),
                     1e-6);
        COMPARE_NEAR(real["speed (m/s)"].toDouble(), 340 / 2.15 * plain["speed"].toDouble(), 1e-6);
        QCOMPARE(readCsv("sweep.csv").last()["thermostat.temperature (K)"], "90");
        VERIFY_CONTAINS(shell("atomarium run gas.json --real-units --log x.csv").messages,
                        "needs a scene with real units");
    }

    void eachRowIsTheSecondHalfOfTheSameRunsLog() {
        const Outcome outcome = shell(
            QString(
                "%1 --threads 2 --out two.csv; %1 --threads 1 --out one.csv; cmp one.csv two.csv; "
                "atomarium run gas.json --set thermostat.temperature=0.3 --set species.0.mass=2 "
                "--seed 6 --steps 200 --every 20 --measure speed --log log.csv")
                .arg(smallSweep));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        QVERIFY(contentsOf("one.csv").startsWith(
            "thermostat.temperature,species.0.mass,seed,step,time,atoms,kinetic,potential,total,"
            "temperature,pressure,speed\n0.1,1,5,"));
        const QList<CsvRow> table = readCsv("one.csv");
        QCOMPARE(table.size(), 12);
        QVERIFY(contentsOf("one.csv").split('\n')[8].startsWith("0.3,2,6,"));
        const QList<CsvRow> half = readCsv("log.csv").mid(6);
        for (const QString& key : half.first().keys()) {
            double mean = 0;
            for (const CsvRow& row : half) {
                mean += row[key].toDouble() / 5;
            }
            COMPARE_NEAR(table[7][key].toDouble(), mean, 1e-8 * (1 + std::abs(mean)));
        }
        QVERIFY(!QFile::exists("one.csv.runs"));
    }

    void anInterruptedSweepGoesOn() {
        const QString line = "sweep gas.json --seeds 40 --steps 1000 --threads 1 --out ";
        QProcess sweep;
        sweep.start(PROGRAM, (line + "cut.csv").split(' '));
        while (QDir("cut.csv.runs").entryList(QDir::Files).isEmpty()) {
            QVERIFY(!sweep.waitForFinished(2));
        }
        kill(static_cast<pid_t>(sweep.processId()), SIGINT);
        QVERIFY(sweep.waitForFinished());
        VERIFY_CONTAINS(sweep.readAllStandardError(), "Interrupted");
        const qsizetype done = readCsv("cut.csv").size();
        QVERIFY(done > 0);
        // Another scene's sweep must not take them for its own.
        QCOMPARE(shell("atomarium " + line + "cut.csv --set law.dt=0.001 --print-commands")
                     .out.count('\n'),
                 40);
        const Outcome outcome =
            shell(QString("atomarium %1 cut.csv; atomarium %1 whole.csv; cmp cut.csv whole.csv")
                      .arg(line));
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.messages, QString("with %1 of 40 runs done").arg(done));
    }

    void printedCommandsGiveTheSameTable_data() {
        QTest::addColumn<QString>("runner");
        QTest::newRow("sh") << "sh";
        QTest::newRow("GNU parallel") << "parallel";
    }

    void printedCommandsGiveTheSameTable() {
        QFETCH(const QString, runner);
        if (QStandardPaths::findExecutable(runner).isEmpty()) {
            QSKIP("GNU parallel is not installed.");
        }
        const QString awkward = R"( --set "title=it's \$(touch x); {} \"é\"" --out "a b;'.csv")";
        const QString line = smallSweep + awkward;
        const Outcome early = shell("rm -rf a*; " + line + " --only 3; " + line + " --gather");
        QCOMPARE(early.status, 1);
        VERIFY_CONTAINS(early.messages, "11 of the 12 runs are missing");
        const Outcome outcome = shell(
            QString("%1 --print-commands | tee commands | %2; %1 --gather; %3 --out plain.csv; "
                    "cmp plain.csv a*.csv")
                .arg(line, runner, smallSweep));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        QCOMPARE(contentsOf("commands").count('\n'), 11);
        QVERIFY(!QFile::exists("x"));
    }

    void aRunThatBlowsUpLeavesAnEmptyRow() {
        const Outcome outcome =
            shell("atomarium sweep gas.json --set thermostat.kind=damping --vary "
                  "thermostat.factor=2,0.9 --out t.csv");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "Run 1 (thermostat.factor=2, seed 5): The run blew up");
        QCOMPARE(readCsv("t.csv")[0]["kinetic"], "");
        QCOMPARE(readCsv("t.csv")[1]["atoms"], "30");
    }

    void jitterMakesSeedsDifferWhereNothingIsRandom() {
        const QString line = "atomarium sweep fixed.json --seeds 2 --steps 200 --out t.csv";
        VERIFY_CONTAINS(
            shell("atomarium convert gas.json fixed.json --set thermostat.kind=none; " + line)
                .messages,
            "All seeds gave the same");
        QCOMPARE(shell(line + " --jitter; atomarium run fixed.json --jitter --seed 6 --steps 200 "
                              "--log l.csv")
                     .status,
                 0);
        QVERIFY(readCsv("t.csv")[0]["kinetic"] != readCsv("t.csv")[1]["kinetic"]);
        QCOMPARE(readCsv("t.csv")[1]["kinetic"], readCsv("l.csv").last()["kinetic"]);
    }

    void badPlansAreRefusedBeforeAnyRun() {
        for (const auto& bad :
             QList<std::pair<QString, QString>>{{"--vary law.dtt=1:2:2", "law.dt"},
                                                {"--vary law.dt=1:2", "FROM:TO:COUNT"},
                                                {"--vary law.dt=1:2:0", "COUNT"},
                                                {"--vary species.0.mass=1,-1,2", "species.0.mass"},
                                                {"--vary law.dt=1,2 --vary law.dt=3", "twice"},
                                                {"--vary law.dt=1:2:2000 --seeds 2000", "at most"},
                                                {"--only 2", "has 1 runs"}}) {
            const Outcome outcome = shell("atomarium sweep gas.json --out t.csv " + bad.first);
            VERIFY_CONTAINS(outcome.messages, bad.second);
            QCOMPARE(outcome.status, 2);
        }
        QVERIFY(!QFile::exists("t.csv"));
    }
};

ATOMARIUM_SUITE(SweepTest);

} // namespace atomarium

#include "sweep_test.moc"
