#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QDir>

namespace atomarium {

class DiscoveryCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        enterScratchFolder();
        writeFile("life.json", R"({"law": {"name": "particle-life", "radius": 0.1},
            "species": [{}, {}, {}], "box": {"boundary": "periodic", "width": 0.4, "height": 0.4},
            "fill": [{"arrangement": "random", "count": 90}]})");
    }

    void anAtlasIsTheSameOnAnyThreadsAndHoldsTheStartingScene() {
        const QString line = "atomarium atlas life.json --count 3 --trials 40 --steps 30 ";
        QCOMPARE(shell(line + "--threads 1 --out one").status, 0);
        QCOMPARE(shell(line + "--threads 3 --out 'new/two words'").status, 0);
        const QStringList files{"00.atoms", "01.atoms", "02.atoms", "atlas.csv", "atlas.png"};
        QCOMPARE(QDir("one").entryList(QDir::Files), files);
        for (const QString& file : files) {
            QCOMPARE(contentsOf("one/" + file), contentsOf("new/two words/" + file));
        }
        QCOMPARE(readCsv("one/atlas.csv").at(2).value("file"), "02.atoms");
        QCOMPARE(shell("atomarium convert one/01.atoms - --format csv").out,
                 shell("atomarium convert life.json - --format csv").out);
        QCOMPARE(shell(line + "--seed 5 --out other").status, 0);
        QVERIFY(contentsOf("other/atlas.csv") != contentsOf("one/atlas.csv"));
        VERIFY_CONTAINS(
            shell("atomarium atlas life.json --count 2 --trials 4 --steps 30 --near 0.2 --out one")
                .messages,
            "from 02.atoms on are older");
    }

    void anInterruptedAtlasWritesWhatItHas() {
        Outcome outcome{1};
        // A busy machine may not have found a world yet.
        for (int seconds = 1; outcome.status == 1 && seconds < 100; seconds *= 3) {
            outcome = shell(
                QString("rm -rf map; atomarium atlas life.json --count 2 --trials 1e6 --steps 60 "
                        "--out map & "
                        "until [ -d map ]; do sleep 0.05; done; sleep %1; kill -TERM $!; wait $!")
                    .arg(seconds));
        }
        QCOMPARE(outcome.status, 143);
        VERIFY_CONTAINS(outcome.messages, "the atlas so far");
        QVERIFY(!readCsv("map/atlas.csv").isEmpty() && QFile::exists("map/atlas.png"));
    }

    void mistakesAreNamedBeforeTheWork() {
        QCOMPARE(shell("mkdir kept && atomarium convert life.json kept/00.atoms").status, 0);
        for (const auto& [line, words] :
             {std::pair("atlas life.json --trials 3 --out a", "at least --count"),
              std::pair("atlas life.json --out -", "must name a folder"),
              std::pair("atlas life.json --steps 0 --out a", "at least 1"),
              std::pair("atlas kept/00.atoms --out kept", "would replace it"),
              std::pair("atlas example:crack --out a", "no rules"),
              std::pair("evolve life.json --goal divide --out a.atoms", "division"),
              std::pair("evolve life.json --goal speed=fast --out a.atoms", "needs a number"),
              std::pair("evolve life.json --goal species.7.speed --out a.atoms", "3 species")}) {
            const Outcome outcome = shell(QString("atomarium ") + line);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.messages, words);
        }
        QVERIFY(!QFile::exists("a"));
        VERIFY_CONTAINS(shell("atomarium atlas life.json --out life.json/a").messages,
                        "Cannot make");
    }

    void aMeasurementIsAGoal() {
        const QString line = "atomarium evolve life.json --generations 2 --population 4 --steps 40 "
                             "--out bred.atoms ";
        QCOMPARE(shell(line + "--goal min:species.1.speed --log low.csv").status, 0);
        QVERIFY(readCsv("low.csv").last().value("best").toDouble() < 0);
        const Outcome never = shell(line + "--goal target_temperature");
        QCOMPARE(never.status, 1);
        VERIFY_CONTAINS(never.messages, "no value of target_temperature");
    }
};

ATOMARIUM_SUITE(DiscoveryCommandsTest);

} // namespace atomarium

#include "discovery_commands_test.moc"
