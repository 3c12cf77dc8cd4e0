#include "tests/cli/shell.h"

#include <QDir>
#include <QProcess>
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

void enterScratchFolder() {
    static const QTemporaryDir scratch;
    static const QByteArray path = QFileInfo(PROGRAM).path().toLocal8Bit() + ':' + qgetenv("PATH");
    qputenv("PATH", path);
    qputenv("XDG_CONFIG_HOME", scratch.path().toLocal8Bit());
    const QString folder = scratch.filePath(QString(QTest::currentTestFunction()) + " 原子");
    QVERIFY(QDir().mkpath(folder) && QDir::setCurrent(folder));
}

} // namespace atomarium
