#pragma once

#include <QStringList>

namespace atomarium {

struct Outcome {
    int status;
    QByteArray out;
    QString messages;
};

/// Runs a shell line in the current folder, with the program on the path and no display.
Outcome shell(const QString& line);

/// The commands that the program's --help lists.
QStringList commandsInHelp();
/// The long options that a command's --help lists, or with no command, the program's.
QStringList optionsInHelp(const QString& command);

/// The first capture of each match. In the pattern, ^ and $ stand for the ends of any line.
QStringList capturesOf(const QString& pattern, const QString& text);

/// Makes a folder for the running test the current one. Its name has a space and Chinese.
void enterScratchFolder();

} // namespace atomarium
