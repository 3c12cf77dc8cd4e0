#include "ui/export/lammps_run.h"

#include "engine/support/errors.h"

#include <QDir>

namespace atomarium {

LammpsRun::LammpsRun(const LammpsPlan& plan, const QString& launcher, const QString& parent)
    : plan_(plan), folder_(QDir(parent).absoluteFilePath(".atomarium-XXXXXX")) {
    if (!folder_.isValid()) {
        throw WriteError(Text::tr("Cannot make a temporary folder: {0}."),
                         folder_.errorString().toStdString());
    }
    writeDeck(plan, folder());
    const QString name = qEnvironmentVariable("ATOMARIUM_LAMMPS", "lmp");
    const QString program = findProgram(name);
    if (program.isEmpty()) {
        throw Error(Text::tr("LAMMPS is needed, and there is no program {0}. Install it (on "
                             "Debian: apt install lammps), or name it in ATOMARIUM_LAMMPS."),
                    name.toStdString());
    }
    QStringList command = QProcess::splitCommand(launcher);
    if (!command.isEmpty()) {
        const QString found = findProgram(command.first());
        if (found.isEmpty()) {
            throw Error(Text::tr("The launcher {0} is no program on the PATH."),
                        command.first().toStdString());
        }
        command.first() = found;
    }
    lammps_.emplace(command + QStringList{program, "-in", deck::script, "-log", "none", "-nocite"},
                    folder_.path());
    lammps_->endInput();
}

bool LammpsRun::proceed() {
    if (!lammps_->waitForEnd(100)) {
        return true;
    }
    if (!lammps_->hasSucceeded()) {
        throw Error(Text::tr("LAMMPS failed. {0}"), lammps_->complaint());
    }
    return false;
}

void LammpsRun::cutShort() const {
    QFile(folder_.filePath(deck::stop)).open(QIODevice::WriteOnly);
}

std::filesystem::path LammpsRun::folder() const {
    return QFile::encodeName(folder_.path()).toStdString();
}

} // namespace atomarium
