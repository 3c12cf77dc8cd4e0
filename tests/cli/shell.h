#pragma once

#include <QString>

namespace atomarium {

struct Outcome {
    int status;
    QByteArray out;
    QString messages;
};

/// Runs a shell line in the current folder, with the program on the path and no display.
Outcome shell(const QString& line);

/// Makes a folder for the running test the current one. Its name has a space and Chinese.
void enterScratchFolder();

} // namespace atomarium
