#pragma once

#include "app/commands.h"
#include "app/run_profile.h"
#include "engine/experiments/record_file.h"
#include "engine/formats/trajectories/trajectory_writer.h"
#include "engine/measure/measurements.h"

namespace atomarium {

/// The files that `run` writes, whichever engine makes the steps.
class RunOutputs {
public:
    /// Opens them all, so that a bad path fails before the run and not after it.
    RunOutputs(const RunOptions& options, const Scene& start, int64_t steps);

    [[nodiscard]] bool wantsFrames() const { return trajectory_.has_value(); }
    /// `simulation` is needed only for `--measure` and `--profile`.
    void addRow(const Sample& sample, Simulation* simulation);
    void addFrame(const Scene& scene) { trajectory_->add(scene); }

    [[nodiscard]] std::optional<RunProfile>& profile() { return profile_; }
    /// The log and the trajectory, where they were asked for.
    [[nodiscard]] std::vector<RecordFile*> records();
    /// For a run that goes on from a checkpoint, whose records have so many rows.
    void countAsWritten(int64_t rows);

    /// Calls `run`, which adds rows and frames and returns the final scene, and then finishes the
    /// files. Whatever fails, the run or an output, the others keep what they have.
    void writeDuring(FunctionRef<Scene()> run);

private:
    const Format* format_ = nullptr;
    std::vector<Measurement> extras_;
    std::vector<Unit> units_;
    std::vector<std::string> columns_;
    std::optional<OutputFile> out_;
    std::optional<RecordFile> log_;
    std::optional<RecordFile> frames_;
    std::optional<TrajectoryWriter> trajectory_;
    std::optional<RunProfile> profile_;
    /// Without any, the records have nothing to replace older files with.
    bool hasRows_ = false;
};

/// The line that ends a run.
void summariseRun(int64_t steps, size_t atoms, double seconds);

void runOnLammps(const RunOptions& options, const Scene& scene, int64_t steps);

} // namespace atomarium
