#include "app/console.h"
#include "app/progress.h"
#include "app/run_outputs.h"
#include "engine/scene/chart_plan.h"
#include "engine/support/errors.h"
#include "ui/export/lammps_run.h"

#include <QDir>

namespace atomarium {
namespace {

void writeOutputs(const LammpsResults& results, const RunOptions& options, RunOutputs& outputs) {
    const auto record = [&](const Sample& sample, const Scene* frame) {
        std::optional<Simulation> still;
        if (!options.measure.empty() || !options.profile.empty()) {
            still.emplace(frame->setup, frame->state, options.scene.hardware());
        }
        outputs.addRow(sample, still ? &*still : nullptr);
        if (outputs.wantsFrames()) {
            outputs.addFrame(*frame);
        }
    };
    // Results that do not fit together are found out before any file is replaced.
    Scene last = results.finalScene();
    outputs.writeDuring([&] {
        results.forEachRow(record);
        return std::move(last);
    });
    tell(results.remarks());
    if (!options.log.empty()) {
        tell(results.remarksOnLog());
    }
}

} // namespace

void runOnLammps(const RunOptions& options, const Scene& scene, int64_t steps) {
    const LammpsPlan plan{scene, steps, options.every,
                          !options.trajectory.empty() || !options.measure.empty() ||
                              !options.profile.empty()};
    RunOutputs outputs(options, scene, steps);
    for (const std::string& key : options.measure) {
        if (needsTravel(key)) {
            throw InputError(Console::tr("LAMMPS cannot express the measurement {0}, which "
                                         "follows each step."),
                             key);
        }
    }
    if (options.gather) {
        const LammpsResults results(plan, options.deck);
        writeOutputs(results, options, outputs);
        checkAllStepsDone(results.stepsDone(), steps);
        return;
    }
    if (!options.deck.empty()) {
        writeDeck(plan, options.deck);
        tell(
            fillIn(Console::tr("In {0}, run: lmp -in {1}\nThen repeat this command with --gather."),
                   options.deck, deck::script));
        return;
    }

    // On a cluster, the ranks share the working folder and not /tmp.
    const bool here = !options.launcher.empty() && QFileInfo(".").isWritable();
    ProgressLine line = progressInSteps(steps);
    LammpsRun lammps(plan, QFile::decodeName(options.launcher.c_str()),
                     here ? QDir::currentPath() : QDir::tempPath());
    while (lammps.proceed()) {
        line.show(lammps.stepsDone());
        if (wasInterrupted()) {
            lammps.cutShort();
        }
    }
    line.clear();
    const double seconds = line.seconds();
    const LammpsResults results = lammps.results();
    writeOutputs(results, options, outputs);
    summariseRun(results.stepsDone(), scene.state.size(), seconds);
    checkAllStepsDone(results.stepsDone(), steps);
}

} // namespace atomarium
