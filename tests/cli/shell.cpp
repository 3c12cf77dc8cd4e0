#include "tests/cli/shell.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace atomarium {

Outcome shell(const QString& line) {
    QProcess process;
    process.start(
        "bash",
        {"-c", "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM; set -e -o pipefail; " + line});
    process.closeWriteChannel();
    process.waitForFinished(300'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

QStringList commandsInHelp() {
    const QByteArray help = shell("atomarium --help").out;
    return capturesOf(R"(^  ([a-z]+)  )", help.mid(help.toLower().indexOf("subcommands:")));
}

QStringList optionsInHelp(const QString& command) {
    return capturesOf(R"(^ {2,10}(?:-\w, *)?(--[a-z-]+))",
                      shell("atomarium " + command + " --help").out);
}

QStringList capturesOf(const QString& pattern, const QString& text) {
    QStringList captures;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        captures.append(match.captured(1));
    }
    return captures;
}

void enterScratchFolder() {
    static const QTemporaryDir scratch;
    static const QByteArray path = QFileInfo(PROGRAM).path().toLocal8Bit() + ':' + qgetenv("PATH");
    qputenv("PATH", path);
    qputenv("XDG_CONFIG_HOME", scratch.path().toLocal8Bit());
    const QString folder = scratch.filePath(QString(QTest::currentTestFunction()) + " 原子");
    QVERIFY(QDir().mkpath(folder) && QDir::setCurrent(folder));
}

} // namespace atomarium
