#include "app/console.h"
#include "app/experiment_options.h"
#include "app/progress.h"
#include "app/run_checkpoints.h"
#include "engine/editing/experiment_edits.h"
#include "engine/measure/drift_watch.h"

#include <utility>

namespace atomarium {
namespace {

/// A run on Atomarium's own engine.
class OwnRun {
public:
    /// Empties `scene`, since a mere move would leave it a share in the first state's columns.
    OwnRun(const RunOptions& options, Scene& scene, int64_t steps)
        : options_(options), steps_(steps), scene_(std::exchange(scene, Scene{scene.setup})),
          start_(scene_.experiment ? std::optional(scene_) : std::nullopt),
          outputs_(options, scene_, steps), checkpoints_(options, scene_, steps, outputs_),
          skipped_(checkpoints_.resume(scene_)),
          simulation_(scene_.setup, std::exchange(scene_.state, {}), options.scene.hardware(),
                      skipped_ > 0 && checkpoints_.keepsTravel()),
          progress_(simulation_, steps, skipped_) {}

    void perform() {
        double seconds = 0;
        try {
            outputs_.writeDuring([&] {
                makeSteps();
                seconds = progress_.seconds();
                simulation_.endInto(scene_);
                if (start_) {
                    scene_.experiment = experimentAfterRun(
                        *start_, scene_, options_.scene.hardware(/*quietly=*/true).device);
                }
                return scene_;
            });
        } catch (const BlowUp&) {
            checkpoints_.clear();
            throw;
        }
        const int64_t done = progress_.stepsDone();
        summariseRun(done - skipped_, scene_.state.size(), seconds);
        // A run that has replaced its own scene can never be asked for again.
        std::error_code ignored;
        if (done == steps_ ||
            std::filesystem::equivalent(options_.out, options_.scene.source, ignored)) {
            checkpoints_.clear();
        } else if (checkpoints_.exists()) {
            tell(Console::tr("The same command goes on from the last checkpoint."));
        }
        checkAllStepsDone(done, steps_);
    }

private:
    Sample record() {
        const Sample sample = simulation_.measure();
        outputs_.addRow(sample, &simulation_);
        if (outputs_.wantsFrames()) {
            outputs_.addFrame({simulation_.setup(), simulation_.state()});
        }
        return sample;
    }

    void makeSteps() {
        const Sample first = skipped_ > 0 ? simulation_.measure() : record();
        DriftWatch drift(scene_.setup, simulation_.state(), first);
        // A row may hold a mean since the row before, which no scene keeps.
        const auto betweenRows = [&] {
            if (options_.log.empty()) {
                checkpoints_.saveIfDue(simulation_);
            }
        };
        const int64_t every = options_.every;
        while (progress_.advance(every - progress_.stepsDone() % every, betweenRows)) {
            if (const auto warning = drift.check(record())) {
                progress_.clearLine();
                tell(fillIn(Console::tr("Warning: {0}"), *warning));
            }
            if (progress_.stepsDone() % every == 0 && progress_.stepsDone() < steps_) {
                checkpoints_.saveIfDue(simulation_);
            }
        }
        progress_.clearLine();
    }

    const RunOptions& options_;
    int64_t steps_;
    Scene scene_;
    /// Kept only if it has an experiment, which this run adds to.
    std::optional<Scene> start_;
    RunOutputs outputs_;
    RunCheckpoints checkpoints_;
    /// The steps that a checkpoint had made already.
    int64_t skipped_;
    Simulation simulation_;
    Progress progress_;
};

} // namespace

void runCommand(const RunOptions& options) {
    if (options.engine != "lammps" && !(options.launcher + options.deck).empty()) {
        throw InputError(Console::tr("--launcher and --deck need --engine lammps."));
    }
    if (options.engine == "lammps" && options.checkpointSeconds.value_or(0) > 0) {
        throw InputError(Console::tr("A run on LAMMPS has no checkpoints."));
    }
    if (options.engine == "lammps" && options.scene.wantsGpu()) {
        throw InputError(
            Console::tr("--device is for Atomarium's own engine, and not for LAMMPS."));
    }
    if (options.scene.replays) {
        replayRun(options);
        return;
    }
    Scene scene = options.scene.load();
    const int64_t steps = stepsToMake(options.steps, scene);
    if (options.engine == "lammps") {
        runOnLammps(options, scene, steps);
    } else {
        OwnRun(options, scene, steps).perform();
    }
}

} // namespace atomarium
