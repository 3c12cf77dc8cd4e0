#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace atomarium {
namespace {

QStringList manualPages() {
    QStringList pages{"README.md"};
    for (const QString& name : QDir(SOURCE_ROOT "/docs").entryList({"*.md"})) {
        pages.append("docs/" + name);
    }
    return pages;
}

QString textOfPage(const QString& page) {
    return contentsOf(QDir(SOURCE_ROOT).filePath(page));
}

/// A block marked `sh` must run as it stands. One that needs a display, a cluster or root is marked
/// `text`.
QStringList shellBlocksOf(const QString& page) {
    return capturesOf(R"((?s)^ *```sh\n(.*?)```)", textOfPage(page));
}

bool lacksAProgram(const QString& block) {
    const auto lacks = [&](const char* program, const char* sign) {
        return block.contains(QRegularExpression(sign)) &&
               QStandardPaths::findExecutable(program).isEmpty();
    };
    return lacks("ffmpeg", R"(\.(mp4|gif)\b)") || lacks("lmp", "--engine lammps") ||
           lacks("parallel", R"(\bparallel\b)");
}

/// As GitHub makes them from the headings.
QStringList anchorsOf(const QString& page) {
    QStringList anchors = capturesOf("^#+ (.*)$", textOfPage(page));
    for (QString& anchor : anchors) {
        anchor = anchor.toLower().remove(QRegularExpression(R"([^\p{L}\d _-])")).replace(' ', '-');
    }
    return anchors;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void init() { enterScratchFolder(); }

    void theCommandsRunAndWriteTheirFiles_data() {
        QTest::addColumn<QString>("page");
        for (const QString& page : manualPages()) {
            if (!shellBlocksOf(page).isEmpty()) {
                QTest::newRow(qPrintable(page)) << page;
            }
        }
        QVERIFY(shellBlocksOf("docs/command-line.md").size() > 5);
    }

    void theCommandsRunAndWriteTheirFiles() {
        QFETCH(const QString, page);
        // A page may use what its earlier blocks wrote, but nothing of another page's.
        QVERIFY(QDir().mkpath(page) && QDir::setCurrent(page));
        bool skipped = false;
        for (const QString& block : shellBlocksOf(page)) {
            if (lacksAProgram(block)) {
                skipped = true;
                continue;
            }
            const QStringList outputs =
                capturesOf(R"(--(?:out|log|trajectory) ([\w./-]+\.\w+)(?=[\s)]))", block);
            for (const QString& output : outputs) {
                if (block.count(output) == 1) {
                    QFile::remove(output); // An earlier block's must not pass for this one's.
                }
            }
            const Outcome outcome =
                shell("source '" SOURCE_ROOT "/tests/cli/short-runs.bash'; " + block);
            QVERIFY2(outcome.status == 0, qPrintable(block + outcome.messages));
            for (const QString& output : outputs) {
                QVERIFY2(QFileInfo(output).size() > 0, qPrintable(block + "left no " + output));
            }
        }
        if (skipped) {
            QSKIP("Some blocks need ffmpeg, LAMMPS or GNU parallel, which is not installed.");
        }
    }

    /// This reaches the commands that cannot be run here too.
    void eachOptionThatIsShownExists() {
        QString manual;
        for (const QString& page : manualPages()) {
            manual += textOfPage(page).remove("\\\n");
        }
        for (const QString& command : commandsInHelp()) {
            const QStringList lines =
                capturesOf("atomarium " + command + R"(\b([^`|\n]*))", manual);
            QVERIFY2(!lines.isEmpty(), qPrintable("The manual never shows " + command));
            const QStringList known = optionsInHelp(command);
            for (const QString& option : capturesOf(" (--[a-z-]+)", lines.join(' '))) {
                QVERIFY2(known.contains(option), qPrintable(command + " has no " + option));
            }
            for (const QString& option : known) {
                QVERIFY2(manual.contains(option), qPrintable("The manual lacks " + option));
            }
        }
    }

    void eachLinkLeadsSomewhere() {
        QStringList broken;
        for (const QString& page : manualPages()) {
            for (const QString& link : capturesOf(R"(\]\((?!\w+:)([^)\s]+)\))", textOfPage(page))) {
                const QString file = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QString target = file.isEmpty() ? page : QFileInfo(page).path() + '/' + file;
                if (!QDir(SOURCE_ROOT).exists(target) ||
                    (!anchor.isEmpty() && !anchorsOf(target).contains(anchor))) {
                    broken.append(page + ": " + link);
                }
            }
        }
        QCOMPARE(broken.join(", "), "");
    }

    void theReadmeListsEveryPage() {
        QStringList listed = capturesOf(R"(^\| \[.*?\]\((.*?)\))", textOfPage("README.md"));
        listed.prepend("README.md");
        for (const QString& page : manualPages()) {
            QVERIFY2(listed.contains(page), qPrintable(page));
        }
    }
};

ATOMARIUM_SUITE(ManualTest);

} // namespace atomarium

#include "manual_test.moc"
