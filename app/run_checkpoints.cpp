#include "app/run_checkpoints.h"

#include "app/console.h"
#include "engine/scene/chart_plan.h"
#include "engine/support/errors.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace atomarium {
namespace {

constexpr double usualCheckpointSeconds = 30;

/// The output that the checkpoint lies beside. Empty if the run can have none.
std::string anchorOfCheckpoint(const RunOptions& options) {
    const auto isFile = [](const std::string& path) { return !path.empty() && !isStream(path); };
    for (const std::string& record : {options.log, options.trajectory}) {
        if (!record.empty() && !isFile(record)) {
            return {};
        }
    }
    if (isFile(options.out)) {
        return options.out;
    }
    if (options.log.empty() && options.trajectory.empty() && isFile(options.profile)) {
        return options.profile;
    }
    return options.log.empty() ? options.trajectory : options.log;
}

} // namespace

RunCheckpoints::RunCheckpoints(const RunOptions& options, const Scene& start, int64_t steps,
                               RunOutputs& outputs)
    : options_(options), outputs_(outputs),
      keepsTravel_(std::ranges::any_of(options.measure, needsTravel)),
      wait_(options.checkpointSeconds.value_or(usualCheckpointSeconds)) {
    if (wait_ == Seconds::zero()) {
        return;
    }
    if (const std::string anchor = anchorOfCheckpoint(options); !anchor.empty()) {
        checkpoint_.emplace(anchor, start,
                            fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}{}",
                                        QCoreApplication::applicationVersion().toStdString(), steps,
                                        options.every, options.measure, options.columns,
                                        options.format, options.log, options.trajectory,
                                        options.scene.device, options.profile, options.along,
                                        options.bins, options.realUnits ? " real units" : ""),
                            outputs.records());
    } else if (options.checkpointSeconds) {
        throw InputError(Console::tr("--checkpoint needs an output, and the log and the trajectory "
                                     "must be files."));
    }
}

int64_t RunCheckpoints::resume(Scene& scene) {
    if (!exists()) {
        return 0;
    }
    try {
        const Scene kept = checkpoint_->resume();
        const int64_t done = kept.state.step - scene.state.step;
        scene.setup = kept.setup;
        scene.state = kept.state;
        if (outputs_.profile()) {
            outputs_.profile()->resumeFrom(kept.chart);
        }
        outputs_.countAsWritten(1 + done / options_.every);
        tell(fillIn(Console::tr("Going on from {0}, with {1} steps done."),
                    checkpoint_->folder().string(), done));
        return done;
    } catch (const InputError& error) {
        // Starting again would overwrite what may be days of work.
        throw InputError(
            Console::tr("Cannot go on from {0}. {1} Delete that folder to start afresh."),
            checkpoint_->folder().string(), error.what());
    }
}

void RunCheckpoints::saveIfDue(Simulation& simulation) {
    if (!checkpoint_ || Clock::now() - savedAt_ < wait_) {
        return;
    }
    const Clock::time_point began = Clock::now();
    try {
        Scene kept{simulation.setup(),
                   keepsTravel_ ? simulation.stateWithTravel() : simulation.state()};
        if (outputs_.profile()) {
            outputs_.profile()->keepIn(kept.chart);
        }
        checkpoint_->save(kept);
    } catch (const WriteError& error) {
        // The run can do without a checkpoint, but not without its records.
        if (!std::ranges::all_of(outputs_.records(),
                                 [](RecordFile* record) { return record->file().isOpen(); })) {
            throw;
        }
        if (!std::exchange(warned_, true)) {
            tell(fillIn(Console::tr("Warning: {0}"), error.what()));
        }
    }
    savedAt_ = Clock::now();
    if (!options_.checkpointSeconds) {
        // A vast scene takes long to save, and should spend a twentieth of its time on that at
        // most.
        wait_ = std::max<Seconds>(Seconds(usualCheckpointSeconds), 20 * (savedAt_ - began));
    }
}

void RunCheckpoints::clear() {
    if (checkpoint_) {
        checkpoint_->clear();
    }
}

} // namespace atomarium
