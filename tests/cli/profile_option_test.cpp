#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QFile>

namespace atomarium {

class ProfileOptionTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        enterScratchFolder();
        // One atom rises through four strips in 40 steps, and another rests in the lowest.
        writeFile(
            "two.json",
            QByteArray("{'law': {'name': 'free'}, 'box': {'boundary': 'periodic', 'width': 2, "
                       "'height': 40}, 'species': [{}, {}], 'step': 500, 'atoms': {'x': [1, 1], "
                       "'y': [39.5, 5], 'vy': [1, 0], 'species': [0, 1]}}")
                .replace('\'', '"'));
    }

    void theTableHoldsTheMeansOfTheSecondHalf() {
        const Outcome run =
            shell("atomarium run two.json --steps 40 --every 5 --profile - --along y --bins 4");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "position,density,temperature,vx,vy,density.0,density.1\n"
                          "5,0.05,0,0,0,0,0.05\n"
                          "15,0,,,,0,0\n"
                          "25,0.025,0,0,1,0.025,0\n"
                          "35,0.025,0,0,1,0.025,0\n");
    }

    void theSlabHasALiquidAndAVapour() {
        QCOMPARE(shell("atomarium run example:coexistence --steps 20000 --threads 1 --profile "
                       "p.csv --bins 5")
                     .status,
                 0);
        const QList<CsvRow> rows = readCsv("p.csv");
        COMPARE_NEAR(rows[2]["density"].toDouble(), 0.72, 0.04);
        COMPARE_NEAR(rows[2]["temperature"].toDouble(), 0.42, 0.015);
        COMPARE_NEAR(rows[0]["density"].toDouble() + rows[4]["density"].toDouble(), 2 * 0.037,
                     0.06);
    }

    void realUnitsAreNamed() {
        const Outcome run = shell("atomarium run example:coexistence --set units=argon --steps 0 "
                                  "--profile p.csv --bins 1 --real-units");
        QCOMPARE(run.status, 0);
        COMPARE_NEAR(readCsv("p.csv").at(0)["temperature (K)"].toDouble(), 0.42 * 120, 0.5);
    }

    void badUsageIsNamed() {
        for (const auto& usage : {std::pair{"--bins 4", "--profile"},
                                  {"--profile p.csv --along z", "--along"},
                                  {"--profile p.csv --bins 0", "--bins"},
                                  {"--profile two.json", "same file"},
                                  {"--profile - --log -", "Only one output"}}) {
            const Outcome run = shell(QString("atomarium run two.json ") + usage.first);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.messages, usage.second);
        }
        QVERIFY(!QFile::exists("p.csv"));
    }
};

ATOMARIUM_SUITE(ProfileOptionTest);

} // namespace atomarium

#include "profile_option_test.moc"
