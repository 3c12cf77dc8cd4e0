#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QDir>

#include <unistd.h>

namespace atomarium {
namespace {

QStringList filesHere() {
    return QDir().entryList(QDir::Files | QDir::Hidden);
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { enterScratchFolder(); }

    void whatIsPastALimitIsRefusedUnderACapOf4GiB_data() {
        QTest::addColumn<QString>("make");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* make, const char* cause) {
            QTest::newRow(name) << make << cause;
        };
        // Members of a gzip file may follow each other, so a large one is quick to make.
        row("file", "truncate -s 3G in", "limit of 2 GiB");
        row("unpacked", "head -c 32M /dev/zero | gzip > part; repeat 200", "limit of 2 GiB");
        row("rows", "echo x,y > in; head -n 16000001 < <(yes 1,1) >> in", "at most 16000000 atoms");
        row("list", "(echo '{\"atoms\": {\"x\": ['; head -n 17000000 < <(yes 0,)) > in",
            "limit of 16000000 entries");
        row("values", "echo { | gzip > in; head -n 9000000 < <(yes 0,) | gzip > part; repeat 18",
            "more than 160000000 values");
        row("objects", "echo { | gzip > in; head -n 4000000 < <(yes {},) | gzip > part; repeat 8",
            "more than 30000000 objects");
        row("nesting", "(echo '{\"a\":'; head -n 1000000 < <(yes [)) > in", "more than 32 deep");
        row("species", "echo \"{\\\"species\\\": [$(printf '{},%.0s' {1..256}){}]}\" > in", "256");
        row("announced", "printf '16000000\\n\\nAr 0 0 0\\n' > in", "1 of the 16000000 atoms");
    }

    void whatIsPastALimitIsRefusedUnderACapOf4GiB() {
        QFETCH(const QString, make);
        QFETCH(const QString, cause);
        const Outcome outcome =
            shell("rm -f in; repeat() { for i in $(seq $1); do cat part; done >> in; }; " + make +
                  "; ulimit -v 4194304; atomarium convert in out.csv");
        VERIFY_CONTAINS(outcome.messages, "atomarium: in: ");
        VERIFY_CONTAINS(outcome.messages, cause);
        QCOMPARE(outcome.status, 2);
        QVERIFY(!QFile::exists("out.csv"));
    }

    void aFullDiskLeavesTheOldFileInEveryFormat() {
        for (const char* name : {"a.atoms", "a.json", "a.csv", "a.xyz", "a.data", "a.dump", "a.zip",
                                 "a.stream", "a.txt --format shay", "a.txt --format schroeder"}) {
            const QString file = QString(name).section(' ', 0, 0);
            writeFile(file, "old");
            // A limit on the size of files stands in for the disk.
            const Outcome outcome =
                shell(QString("ulimit -f 1; atomarium convert example:palette ") + name);
            VERIFY_CONTAINS(outcome.messages, "Cannot write " + file);
            QCOMPARE(outcome.status, 1);
            QCOMPARE(contentsOf(file), "old");
            QCOMPARE(filesHere(), QStringList{file});
            QFile::remove(file);
        }
    }

    void aReadOnlyFolderLeavesTheOldFile() {
        // Root may write anywhere, unless it gives up that right.
        const QString asUser = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
        writeFile("a.csv", "old");
        const Outcome outcome = shell("trap 'chmod u+w .' EXIT; chmod a-w .; " + asUser +
                                      "atomarium convert example:palette a.csv");
        if (outcome.messages.startsWith("setpriv:")) {
            QSKIP("Root cannot give up its rights here.");
        }
        VERIFY_CONTAINS(outcome.messages, "Cannot write a.csv: Permission denied");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(contentsOf("a.csv"), "old");
    }

    void aFolderThatVanishesDuringTheRunIsNamed() {
        // The log fills its pipe, so the run cannot end before the folder is gone.
        const Outcome outcome =
            shell("mkdir gone; echo {} > a.json; atomarium run a.json --steps 50000 --every 1 "
                  "--log /dev/stdout --out gone/a.xyz | { read -r; rm -r gone; cat > /dev/null; }");
        VERIFY_CONTAINS(outcome.messages, "Cannot write gone/a.xyz: No such file");
        QCOMPARE(outcome.status, 1);
    }

    void aClosedPipeLeavesTheOldFile() {
        writeFile("a.csv", "old");
        const Outcome outcome = shell("atomarium run example:palette --steps 1e9 --every 1 --log "
                                      "/dev/stdout --out a.csv | head -n 1");
        VERIFY_CONTAINS(outcome.messages, "Broken pipe");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(contentsOf("a.csv"), "old");
        QCOMPARE(filesHere(), QStringList{"a.csv"});
    }

    void anInterruptionWhileOpeningWritesNothing() {
        writeFile("a.csv", "old");
        // Opening the pipe for writing waits until the program has opened it for reading.
        const Outcome outcome = shell("mkfifo in; atomarium convert in a.csv & exec 3> in; "
                                      "kill -INT $!; wait $!");
        VERIFY_CONTAINS(outcome.messages, "Nothing was written");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(contentsOf("a.csv"), "old");
    }
};

ATOMARIUM_SUITE(FaultsTest);

} // namespace atomarium

#include "faults_test.moc"
