#include "app/console.h"
#include "app/progress.h"
#include "app/run_outputs.h"
#include "engine/measure/drift_watch.h"
#include "engine/support/errors.h"

#include <utility>

namespace atomarium {

void runCommand(const RunOptions& options) {
    if (options.engine != "lammps" && !(options.launcher + options.deck).empty()) {
        throw InputError(Console::tr("--launcher and --deck need --engine lammps."));
    }
    Scene scene = options.scene.load();
    const int64_t steps = stepsToMake(options.steps, scene);
    if (options.engine == "lammps") {
        runOnLammps(options, scene, steps);
        return;
    }

    RunOutputs outputs(options, scene, steps);
    Simulation simulation(scene.setup, std::exchange(scene.state, {}), options.scene.threadCount());
    const auto record = [&] {
        const Sample sample = simulation.measure();
        outputs.addRow(sample, &simulation);
        if (outputs.wantsFrames()) {
            outputs.addFrame({simulation.setup(), simulation.state()});
        }
        return sample;
    };
    const Sample first = record();
    DriftWatch drift(scene.setup, simulation.state(), first);
    Progress progress(simulation, steps);
    try {
        while (progress.advance(options.every)) {
            if (const auto warning = drift.check(record())) {
                progress.clearLine();
                tell(fillIn(Console::tr("Warning: {0}"), *warning));
            }
        }
    } catch (const BlowUp&) {
        outputs.commitRecords(); // They show how the run came to grief.
        throw;
    }
    const double seconds = progress.seconds();
    progress.reportInterruption();

    simulation.copyInto(scene);
    outputs.commitScene(scene);
    outputs.commitRecords();
    summariseRun(progress.stepsDone(), scene.state.size(), seconds);
}

} // namespace atomarium
