#include "app/commands.h"
#include "app/console.h"
#include "app/progress.h"
#include "engine/experiments/sweep_store.h"
#include "engine/formats/overrides.h"
#include "engine/support/errors.h"
#include "ui/document/scene_source.h"

#include <QFile>

#include <atomic>
#include <fstream>
#include <set>

namespace atomarium {
namespace {

Sweep planSweep(const SweepOptions& options) {
    const SceneOptions& scene = options.scene;
    SweepPlan plan{.seeds = options.seeds,
                   .every = options.every,
                   .measure = options.measure,
                   .jitter = scene.jitter,
                   .overrides = scene.allOverrides(),
                   .law = scene.chosenLaw(),
                   .folder = std::filesystem::path(scene.source).parent_path()};
    try {
        std::string source = readSource(scene.source);
        const Scene start = openScene(source, plan.overrides, plan.law, plan.folder).scene;
        for (const std::string& axis : options.vary) {
            const bool hasValues = axis.find('=') != std::string::npos;
            plan.axes.push_back(
                parseSweepAxis(hasValues ? inReducedUnits(start.setup, axis) : axis));
        }
        if (options.realUnits) {
            demandRealUnits(start.setup);
        }
        plan.steps = stepsToMake(options.steps, start);
        plan.onGpu = scene.wantsGpu();
        return {std::move(source), plan};
    } catch (const InputError& error) {
        throw InputError("{0}: {1}", scene.source, error.what());
    }
}

/// The command that makes one of the runs, but for its number.
std::string commandForARun(const SweepOptions& options, const SweepPlan& plan) {
    const std::string& source = options.scene.source;
    std::string line =
        shellWord(QFile::encodeName(QCoreApplication::applicationFilePath()).toStdString()) +
        " sweep " + shellWord(source.starts_with('-') ? "./" + source : source);
    const auto add = [&line](const char* option, const std::vector<std::string>& values) {
        for (const std::string& value : values) {
            line += fmt::format(" --{}={}", option, shellWord(value));
        }
    };
    add("set", plan.overrides);
    add("vary", options.vary);
    add("measure", plan.measure);
    if (plan.law) {
        add("law", {plan.law->name});
    }
    if (plan.onGpu) {
        add("device", {options.scene.device});
    }
    add("out", {options.out});
    return line +
           fmt::format(" --seeds={} --steps={} --every={} --threads={}{} --only=", plan.seeds,
                       plan.steps, plan.every, options.scene.threads.value_or(1),
                       plan.jitter ? " --jitter" : "");
}

std::string failureOf(const Sweep& sweep, size_t run, const SweepResult& result) {
    std::string values;
    for (size_t axis = 0; axis < sweep.plan().axes.size(); ++axis) {
        values += fmt::format("{}={}, ", sweep.plan().axes[axis].key, sweep.valuesOf(run)[axis]);
    }
    return fillIn(Console::tr("Run {0} ({1}seed {2}): {3}"), run + 1, values, sweep.seedOf(run),
                  result.failure);
}

void makeOneRun(const Sweep& sweep, const SweepStore& store, const SweepOptions& options) {
    if (*options.only > sweep.size()) {
        throw InputError(Console::tr("--only is {0}, but the sweep has {1} runs."), *options.only,
                         sweep.size());
    }
    const size_t run = *options.only - 1;
    if (!store.find(run)) {
        sweep.perform({run}, options.scene.hardware(), {},
                      [&](size_t, const SweepResult& result) { store.keep(run, result); });
    }
    if (const auto result = store.find(run); result && !result->failure.empty()) {
        throw Error("{0}", failureOf(sweep, run, *result));
    }
}

/// Whether the file at `path` has a line that `table` lacks.
bool holdsOtherRows(const std::string& path, const std::string& table) {
    const std::vector<std::string_view> lines = linesOf(table);
    const std::set<std::string_view> known(lines.begin(), lines.end());
    std::ifstream old(path);
    for (std::string line; std::getline(old, line);) {
        if (!known.contains(line)) {
            return true;
        }
    }
    return false;
}

void writeSweepTable(const Sweep& sweep, const SweepResults& results, const SweepStore& store,
                     const SweepOptions& options) {
    const std::string& out = options.out;
    StringSink table;
    const std::optional<Scene> first =
        options.realUnits ? std::optional(sweep.sceneOf(0)) : std::nullopt;
    sweep.writeTable(results, table, first ? &first->setup : nullptr);
    const bool spares =
        !runsLeft(results).empty() && !isStream(out) && holdsOtherRows(out, table.text);
    OutputFile file(spares ? store.unfinishedTable() : std::filesystem::path(out));
    file.write(table.text);
    file.commit();
    if (spares) {
        tell(Remarks{fillIn(Console::tr("{0} stays as it was. The rows so far are in {1}."), out,
                            store.unfinishedTable().string())});
    }
}

void reportOutcome(const Sweep& sweep, const SweepResults& results) {
    size_t failures = 0;
    for (size_t run = 0; run < results.size(); ++run) {
        if (results[run] && !results[run]->failure.empty() && ++failures <= 10) {
            tell(failureOf(sweep, run, *results[run]));
        }
    }
    const size_t left = runsLeft(results).size();
    if (failures == 0 && !sweep.plan().jitter && sweep.seedsAreIdle(results)) {
        tell(Remarks{
            Console::tr("All seeds gave the same numbers, since nothing in the scene is random. "
                        "--jitter makes them differ.")});
    }
    if (left > 0) {
        throw Interruption(
            Console::tr("Interrupted after {0} of {1} runs. The same command goes on from there."),
            sweep.size() - left, sweep.size());
    }
    tell(fillIn(Console::tr("{0} runs of {1} steps"), sweep.size(), sweep.plan().steps));
    if (failures > 0) {
        throw Error(Console::tr("{0} of the runs blew up. Their rows have empty cells."), failures);
    }
}

} // namespace

void sweepCommand(const SweepOptions& options) {
    checkOutputPath("--out", options.out, {options.scene.source});
    const Sweep sweep = planSweep(options);
    const SweepStore store(sweep, options.out + ".runs");
    const bool keepsRuns = !isStream(options.out);
    if (!keepsRuns && (options.only || options.printCommands || options.gather)) {
        throw InputError(Console::tr("Runs are kept beside --out, so it must name a file."));
    }
    if (options.only) {
        makeOneRun(sweep, store, options);
        return;
    }
    tell(sweep.remarks());
    SweepResults results(sweep.size());
    for (size_t run = 0; run < results.size(); ++run) {
        results[run] = store.find(run);
    }
    const std::vector<size_t> left = runsLeft(results);
    if (options.printCommands) {
        const std::string command = commandForARun(options, sweep.plan());
        for (const size_t run : left) {
            StandardOutput().write(fmt::format("{}{}\n", command, run + 1));
        }
        StandardOutput::flush();
        return;
    }
    if (options.gather && !left.empty()) {
        throw Error(
            Console::tr("{0} of the {1} runs are missing, and the first is run {2}. "
                        "--print-commands lists them; without --gather, they are made here."),
            left.size(), sweep.size(), left.front() + 1);
    }
    if (!options.gather && left.size() < sweep.size()) {
        tell(fillIn(Console::tr("Going on, with {0} of {1} runs done."), sweep.size() - left.size(),
                    sweep.size()));
    }

    std::ignore = OutputFile(options.out); // A bad path fails before the work and not after it.
    const InterruptionWatch interruption;
    ProgressLine line;
    std::atomic<size_t> done = sweep.size() - left.size();
    const auto report = [&](double share) {
        line.show(fillIn(Console::tr("{0} of {1} runs done"), done.load(), sweep.size()), share);
    };
    sweep.perform(left, options.scene.hardware(), interruption.token(),
                  [&](size_t run, const SweepResult& result) {
                      if (keepsRuns) {
                          store.keep(run, result);
                      }
                      results[run] = result;
                      ++done;
                  },
                  {.report = report});
    line.clear();
    if (runsLeft(results).size() < sweep.size()) {
        writeSweepTable(sweep, results, store, options);
    }
    if (runsLeft(results).empty()) {
        store.clear();
    }
    reportOutcome(sweep, results);
}

} // namespace atomarium
