#include "app/experiment_options.h"

#include "app/console.h"
#include "app/progress.h"
#include "app/run_outputs.h"
#include "engine/editing/experiment_edits.h"
#include "engine/formats/overrides.h"
#include "engine/scene/chart_plan.h"
#include "ui/document/scene_source.h"

namespace atomarium {
namespace {

int64_t stepAskedFor(const std::string& from, const Experiment& experiment) {
    if (from == "start" || from == "end") {
        return from == "end" ? experiment.lastStep() : experiment.start().step;
    }
    const auto number = parseNumber(from);
    if (number && *number == static_cast<double>(experiment.start().step)) {
        return experiment.start().step;
    }
    if (!number || *number != std::floor(*number) ||
        *number < static_cast<double>(experiment.firstStep()) ||
        *number > static_cast<double>(experiment.lastStep())) {
        throw InputError(
            Console::tr("--from is \"{0}\", but must be start, end or a step from {1} to {2}."),
            excerpt(from), experiment.firstStep(), experiment.lastStep());
    }
    return static_cast<int64_t>(*number);
}

/// The rules and the atoms of one moment, and the rest as `scene` has it.
void goToMoment(Scene& scene, const Experiment& experiment, int64_t step,
                const SceneOptions& options) {
    const bool isLost = step < experiment.firstStep();
    State state = isLost ? experiment.start().state.value() : experiment.stateBefore(step);
    if (state.step < step) {
        Replay replay(experiment, step, scene.setup, {options.hardware(/*quietly=*/true)});
        replay.advance(step - replay.step());
        state = replay.simulation().state();
    }
    const std::vector<Settings> charts = scene.setup.charts;
    scene.setup = setupOfMoment(isLost ? experiment.start() : experiment.interventionAt(step),
                                state, scene.setup);
    scene.setup.charts = charts;
    scene.state = std::move(state);
    scene.chart = experiment.end->chart.before(static_cast<double>(step) + 1);
}

std::shared_ptr<const Experiment> shownAt(Experiment experiment, const Scene& scene) {
    experiment.shownStep = scene.state.step;
    if (scene.state.step > experiment.lastStep()) {
        experiment.end =
            std::make_shared<const Scene>(Scene{scene.setup, scene.state, scene.chart});
    }
    return std::make_shared<const Experiment>(std::move(experiment));
}

/// Makes up to so many steps, a few at a time, so that an interruption is noticed.
void advanceReplay(Replay& replay, int64_t steps, size_t atoms, FunctionRef<void()> meanwhile) {
    const auto batch = static_cast<int64_t>(1 + 200'000 / (atoms + 1000));
    for (const int64_t end = replay.step() + steps; replay.step() < end && !wasInterrupted();) {
        replay.advance(std::min(batch, end - replay.step()));
        meanwhile();
    }
}

} // namespace

OpenedScene openMoment(const SceneOptions& options) {
    OpenedScene opened = loadScene(options.source, {}, options.chosenLaw());
    Draft draft{std::move(opened.scene), {}, std::move(opened.remarks)};
    Scene& scene = draft.scene;
    const std::shared_ptr<const Experiment> experiment = std::exchange(scene.experiment, nullptr);
    if (!experiment) {
        tell(draft.remarks);
        throw InputError(Console::tr("{0} holds no experiment. The window saves one with a scene "
                                     "that has run."),
                         options.source);
    }
    int64_t step = stepAskedFor(options.from.empty() ? "start" : options.from, *experiment);
    if (options.replays && step < experiment->firstStep()) {
        step = experiment->firstStep();
        draft.remarks.push_back(fillIn(
            Console::tr("The scene had no room for its earlier edits, so the replay begins at step "
                        "{0}."),
            step));
    }
    goToMoment(scene, *experiment, step, options);
    const Scene asItWas = scene;
    const std::vector<std::string> overrides = options.allOverrides();
    applyOverrides(draft, overrides);
    applyCameraOverrides(scene, overrides);
    if (options.replays) {
        if (options.jitter || scene.state != asItWas.state ||
            !haveSamePhysics(scene.setup, asItWas.setup)) {
            throw InputError(
                Console::tr("--replay shows the experiment as it was, so only its look "
                            "and its camera can be changed. To try other rules, use "
                            "--from start in its place."));
        }
        scene.experiment = shownAt(*experiment, scene);
    }
    return {std::move(scene), opened.format, std::move(draft.remarks)};
}

int64_t stepsLeftInExperiment(const Scene& scene) {
    return scene.experiment->lastStep() - scene.state.step;
}

void replayRun(const RunOptions& options) {
    if (options.engine == "lammps" || options.checkpointSeconds.value_or(0) > 0) {
        throw InputError(
            Console::tr("--replay needs Atomarium's own engine, and has no checkpoints."));
    }
    Scene scene = options.scene.load();
    const Experiment experiment = *scene.experiment;
    const int64_t first = scene.state.step;
    const int64_t steps = options.steps.value_or(stepsLeftInExperiment(scene));
    // A group that is measured may have been made on the way.
    RunOutputs outputs(options, {experiment.end->setup, scene.state}, steps);
    Replay replay(experiment, first, scene.setup,
                  {.hardware = options.scene.hardware(),
                   .keepsTravel = std::ranges::any_of(options.measure, needsTravel)});
    replay.advance(first - replay.step());
    ProgressLine line = progressInSteps(steps);
    const auto done = [&] { return replay.step() - first; };
    const auto record = [&] {
        Simulation& simulation = replay.simulation();
        outputs.addRow(simulation.measure(), &simulation);
        if (outputs.wantsFrames()) {
            outputs.addFrame({simulation.setup(), simulation.state()});
        }
    };
    outputs.writeDuring([&] {
        for (record(); done() < steps && !wasInterrupted(); record()) {
            advanceReplay(replay, std::min(options.every, steps - done()), scene.state.size(),
                          [&] { line.show(done()); });
        }
        line.clear();
        replay.simulation().copyInto(scene);
        scene.chart = experiment.end->chart.before(static_cast<double>(replay.step()) + 1);
        scene.experiment = shownAt(experiment, scene);
        return scene;
    });
    tell(replay.remarks());
    summariseRun(done(), scene.state.size(), line.seconds());
    checkAllStepsDone(done(), steps);
}

} // namespace atomarium
