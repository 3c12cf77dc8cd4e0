#pragma once

#include "engine/lammps/results.h"
#include "ui/export/other_program.h"

#include <QTemporaryDir>

namespace atomarium {

/// Runs a plan's deck on `lmp`, in a folder of its own.
class LammpsRun {
public:
    /// `launcher` stands before `lmp`, as in "mpirun -np 2"; double quotes keep words together.
    /// The folder is made in `parent`, which all ranks must see. `plan` must outlive the run.
    LammpsRun(const LammpsPlan& plan, const QString& launcher, const QString& parent);

    /// Waits a moment at most. Returns false once LAMMPS is done; throws an Error if it failed.
    bool proceed();
    /// Asks LAMMPS to wind up with the steps that it has made.
    void cutShort() const;
    [[nodiscard]] int64_t stepsDone() const { return stepsLoggedIn(folder()); }
    [[nodiscard]] LammpsResults results() const { return {plan_, folder()}; }

private:
    [[nodiscard]] std::filesystem::path folder() const;

    const LammpsPlan& plan_;
    QTemporaryDir folder_;
    std::optional<OtherProgram> lammps_;
};

} // namespace atomarium
