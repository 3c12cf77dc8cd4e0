#include "tests/cli/shell.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QProcess>
#include <QtEndian>

#include <csignal>

namespace atomarium {
namespace {

Scene sceneIn(const QString& path) {
    return openScene(contentsOf(path).toStdString()).scene;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { enterScratchFolder(); }

    void runWritesTheLogAndTheScene() {
        const Outcome outcome = shell(
            "atomarium convert example:palette start.json; atomarium run start.json --steps 250 "
            "--log log.csv --out end.csv --measure bonds,molecules --set law.friction=0.2");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.messages, "250 steps, 280 atoms");
        QVERIFY(contentsOf("log.csv").startsWith(
            "step,time,atoms,kinetic,potential,total,temperature,pressure,bonds,molecules\n"));
        const QList<CsvRow> log = readCsv("log.csv");
        QCOMPARE(log[2]["step"], "200");
        QCOMPARE(log[2]["potential"], "");
        QVERIFY(log[2]["bonds"].toInt() > log[0]["bonds"].toInt());

        Scene expected = sceneIn("start.json");
        expected.setup.rules.set("friction", 0.2);
        expected = afterSteps(expected, 250);
        const QList<CsvRow> table = readCsv("end.csv");
        QCOMPARE(table.size(), 280);
        QVERIFY(table[279]["x"].toDouble() == expected.state.x[279]);
    }

    void threadsLogsAndStopsChangeNoBit() {
        QCOMPARE(shell("atomarium run example:twenty-thousand --steps 20 --threads 1 --out a.csv; "
                       "atomarium run example:twenty-thousand --steps 7 --threads 2 --out "
                       "half.atoms --log log.csv --every 2; "
                       "atomarium run half.atoms --steps 13 --out b.csv; cmp a.csv b.csv")
                     .status,
                 0);
    }

    void failuresHaveAStatusAndACause_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, int status, const char* cause) {
            QTest::newRow(line) << line << status << cause;
        };
        row("atomarium run nothing.json", 2, "No such file");
        row("atomarium run example:palete", 2, "example:palette");
        row("atomarium run example:palette --set law.fricton=1", 2, "law.friction");
        row("atomarium run example:palette --steps -1", 2, "whole number");
        row("atomarium run example:palette --measure mood --log l.csv", 2, "mood");
        row("atomarium run example:palette --out scene.bmp", 2, "--format");
        row("atomarium render example:palette --out a.png --size 0x9", 2, "--size");
        row("atomarium example:palette", 2, "needs a display");
        row("echo 1 1 .01 5 2 0 0 0 0 | atomarium molecule", 2, "atom 2 of 2");
        row("atomarium run example:palette --out no/such/folder.json", 1, "Cannot write");
        row("atomarium run example:palette --steps 1 --log /dev/full", 1, "No space");
        row("atomarium run example:freezing-drop --set thermostat.kind=damping --set "
            "thermostat.factor=2",
            1, "blew up");
        row("echo 1 1 .01 999999 1 0 0 0 0 | atomarium molecule | true", 1, "Broken pipe");
    }

    void failuresHaveAStatusAndACause() {
        QFETCH(const QString, line);
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const Outcome outcome = shell(line);
        VERIFY_CONTAINS(outcome.messages, cause);
        QCOMPARE(outcome.status, status);
    }

    void aDriftIsWarnedOf() {
        VERIFY_CONTAINS(shell("atomarium run example:shay-blow-up --steps 100").messages,
                        "smaller dt");
    }

    void anInterruptedRunStillWritesItsOutputs() {
        QProcess run;
        run.start(PROGRAM, {"run", "example:palette", "--steps", "1e12", "--every", "1", "--log",
                            "/dev/stdout", "--out", "end.atoms"});
        QVERIFY(run.waitForReadyRead());
        kill(static_cast<pid_t>(run.processId()), SIGINT);
        QVERIFY(run.waitForFinished());
        VERIFY_CONTAINS(run.readAllStandardError(), "Interrupted");
        QCOMPARE(run.readAllStandardOutput().count('\n'), sceneIn("end.atoms").state.step + 2);
    }

    void renderDrawsTheAtomsWhereTheyAre() {
        writeFile(
            "two.json",
            QByteArray("{'law': {'name': 'lennard-jones'}, 'camera': {'span': 4}, 'look': "
                       "{'background': '#000000'}, 'species': [{'color': '#ff0000'}, {'color': "
                       "'#0000ff'}], 'atoms': {'x': [-2, 2], 'y': [1, -1], 'species': [0, 1]}}")
                .replace('\'', '"'));
        QCOMPARE(shell("atomarium render two.json --out two.png --size 200x100").status, 0);
        const QImage image("two.png");
        QCOMPARE(image.size(), QSize(200, 100));
        QVERIFY(qRed(image.pixel(50, 25)) > 200 && qBlue(image.pixel(150, 75)) > 200);
        QCOMPARE(image.pixel(50, 75), qRgb(0, 0, 0));
    }

    void moleculeWritesShaysStream() {
        const QByteArray stream =
            shell("printf '1. 1 .5 3 2\\n0 9 1 0\\n-.25 -3 0 -1' | atomarium molecule").out;
        QList<qint16> values(stream.size() / 2);
        qFromLittleEndian<qint16>(stream.data(), values.size(), values.data());
        QCOMPARE(values, (QList<qint16>{1, 3, -2, -30, 0, 90, -2, -35, 5, 90, -2, -40, 10, 90}));
    }
};

ATOMARIUM_SUITE(CommandsTest);

} // namespace atomarium

#include "commands_test.moc"
