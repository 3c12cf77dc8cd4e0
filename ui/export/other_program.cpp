#include "ui/export/other_program.h"

#include "engine/support/errors.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace atomarium {

OtherProgram::OtherProgram(const QStringList& command, const QString& folder) {
    constexpr qsizetype mostKept = 65536;
    process_.setWorkingDirectory(folder);
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setChildProcessModifier([] {
        setsid();
        fcntl(STDIN_FILENO, F_SETPIPE_SZ, 1 << 20); // A frame of 4K fills the usual pipe 500 times.
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    QObject::connect(&process_, &QProcess::readyRead, &process_,
                     [this] { printed_ = (printed_ + process_.readAll()).right(mostKept); });
    process_.start(command.first(), command.mid(1));
    if (!process_.waitForStarted(-1)) {
        throw Error(Text::tr("Cannot start {0}: {1}"), command.first().toStdString(),
                    process_.errorString().toStdString());
    }
}

OtherProgram::~OtherProgram() {
    process_.disconnect();
    // A launcher passes the first signal on to its ranks.
    for (const int signal : {SIGTERM, SIGKILL}) {
        if (process_.state() == QProcess::Running) {
            kill(-static_cast<pid_t>(process_.processId()), signal);
            process_.waitForFinished(signal == SIGTERM && process_.bytesToWrite() > 0 ? 50 : 1500);
        }
    }
}

bool OtherProgram::feed(const char* bytes, qint64 count) {
    return process_.state() == QProcess::Running && process_.write(bytes, count) == count;
}

bool OtherProgram::waitUntilFed(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    while (process_.bytesToWrite() > 0 && process_.state() == QProcess::Running) {
        if (deadline.hasExpired()) {
            return false;
        }
        process_.waitForBytesWritten(milliseconds);
    }
    return true;
}

bool OtherProgram::waitForEnd(int milliseconds) {
    return process_.state() == QProcess::NotRunning || process_.waitForFinished(milliseconds);
}

bool OtherProgram::hasSucceeded() const {
    return process_.state() == QProcess::NotRunning &&
           process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0;
}

std::string OtherProgram::complaint() {
    const QStringList lines = QString::fromUtf8(printed_).split('\n', Qt::SkipEmptyParts);
    const QStringList errors = lines.filter("ERROR");
    const QStringList telling =
        errors.isEmpty() ? lines.last(std::min<qsizetype>(lines.size(), 12)) : errors.first(1);
    const std::string ending =
        process_.exitStatus() == QProcess::CrashExit
            ? Text::tr("It was killed or crashed.")
            : fillIn(Text::tr("It ended with status {0}."), process_.exitCode());
    return telling.isEmpty() ? ending : ending + '\n' + telling.join('\n').left(1500).toStdString();
}

QString findProgram(const QString& name) {
    const QFileInfo file(name);
    if (name.contains('/')) {
        return file.isFile() && file.isExecutable() ? file.absoluteFilePath() : QString();
    }
    return QStandardPaths::findExecutable(name);
}

} // namespace atomarium
