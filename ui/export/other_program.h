#pragma once

#include <QProcess>

namespace atomarium {

/// Another program, started with a list of arguments and never through a shell. Ctrl+C at a
/// terminal does not reach it, so that its owner can bring it to a good end.
class OtherProgram {
public:
    /// `command` is the program and its arguments. Throws an Error if it does not start.
    OtherProgram(const QStringList& command, const QString& folder);
    /// Ends it, if it is still running.
    ~OtherProgram();

    /// Offers bytes on its standard input. Returns false if it has ended.
    bool feed(const char* bytes, qint64 count);
    /// Returns whether it is ready for more, or has ended, within so many milliseconds.
    bool waitUntilFed(int milliseconds);
    void endInput() { process_.closeWriteChannel(); }
    /// Returns whether it has ended within so many milliseconds.
    bool waitForEnd(int milliseconds);
    [[nodiscard]] bool hasSucceeded() const;
    /// How it ended, and the most telling of the last lines that it printed.
    [[nodiscard]] std::string complaint();

private:
    QProcess process_;
    QByteArray printed_;
};

/// The full path of a program on the PATH, or nothing.
QString findProgram(const QString& name);

} // namespace atomarium
