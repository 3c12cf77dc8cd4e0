#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QDir>

namespace atomarium {

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { enterScratchFolder(); }

    void theLanguageFollowsTheSystem_data() {
        QTest::addColumn<QString>("words");
        const QString english = "There is no such example";
        const QString german = "Dieses Beispiel gibt es nicht";
        const QString french = "Cet exemple n’existe pas";
        const QString chinese = "没有这个示例";
        QTest::newRow("LANG=C") << english;
        QTest::newRow("LANG=ja_JP.UTF-8") << english;
        QTest::newRow("LANG=de_AT.UTF-8") << german;
        QTest::newRow("LANG=fr_CA.UTF-8") << french;
        QTest::newRow("LANG=zh_CN.UTF-8") << chinese;
        QTest::newRow("LANG=zh_SG.UTF-8") << chinese;
        QTest::newRow("LANG=zh_TW.UTF-8") << english;
        QTest::newRow("LANG=en_GB.UTF-8 LANGUAGE=en_GB:de") << english;
        QTest::newRow("LANG=de_CH.UTF-8 LANGUAGE=de_CH:zh_CN:en") << german;
        QTest::newRow("LANG=nl_BE.UTF-8 LANGUAGE=nl:fr:en") << french;
        QTest::newRow("LANG=en_US.UTF-8 LC_NUMERIC=de_DE.UTF-8") << english;
    }
    void theLanguageFollowsTheSystem() {
        const QFETCH(QString, words);
        const QString variables = QTest::currentDataTag();
        VERIFY_CONTAINS(shell("env -u LANGUAGE -u LC_ALL -u LC_MESSAGES " + variables +
                              " atomarium run example:none")
                            .messages,
                        words);
    }

    void theUsersChoiceComesBeforeTheSystems() {
        QVERIFY(QDir().mkpath("Atomarium"));
        writeFile("Atomarium/Atomarium.conf", "[General]\nlanguage=de\n");
        VERIFY_CONTAINS(
            shell("XDG_CONFIG_HOME=$PWD LANGUAGE=fr atomarium run example:none").messages,
            "Dieses Beispiel");
    }

    void filesAreTheSameInEveryLanguage() {
        writeFile("gas.json", QByteArray("{'law': {'name': 'lennard-jones'}, 'atoms': {'x': [0, "
                                         "1.25, 1500.5], 'y': [0, 0.5, 0]}}")
                                  .replace('\'', '"'));
        const Outcome outcome =
            shell("for name in en_US de_DE fr_FR zh_CN; do (mkdir $name; cd $name; "
                  "atomarium() { env LANGUAGE=$name LC_ALL=$name.UTF-8 atomarium \"$@\"; }; "
                  "atomarium run ../gas.json --set law.dt=0.0025 --steps 200 --out end.json "
                  "--log log.csv --measure speed --trajectory run.xyz; "
                  "atomarium run ../gas.json --engine lammps --deck deck; "
                  "atomarium sweep ../gas.json --vary species.0.mass=0.5,1.5 --steps 200 --out "
                  "sweep.csv; "
                  "for kind in csv data dump; do atomarium convert end.json end.$kind; done); "
                  "diff -r en_US $name >&2; done");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        VERIFY_CONTAINS(outcome.messages, "200 Schritte");
    }
};

ATOMARIUM_SUITE(LanguagesTest);

} // namespace atomarium

#include "languages_test.moc"
