#include "app/commands.h"
#include "app/console.h"
#include "app/progress.h"
#include "engine/formats/sample_log.h"
#include "engine/measure/drift_watch.h"
#include "engine/measure/measurements.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <utility>

namespace atomarium {
namespace {

/// Takes the measurements of a run, and writes them if a log was asked for.
class RunLog {
public:
    RunLog(const RunOptions& options, const Setup& setup) {
        for (const std::string& key : options.measure) {
            extras_.push_back(measurementNamed(key, setup));
        }
        if (!options.log.empty()) {
            writeLogHeader(file_.emplace(options.log), options.measure);
        } else if (!extras_.empty()) {
            throw InputError(Console::tr("--measure adds columns to the log, so it needs --log."));
        }
    }

    Sample record(Simulation& simulation) {
        const Sample sample = simulation.measure();
        if (file_) {
            std::vector<double> values(extras_.size());
            std::ranges::transform(extras_, values.begin(),
                                   [&](const Measurement& extra) { return extra(simulation); });
            writeLogRow(*file_, sample, values);
        }
        return sample;
    }

    void commit() {
        if (file_) {
            file_->commit();
        }
    }

private:
    std::vector<Measurement> extras_;
    std::optional<OutputFile> file_;
};

void summarise(const Progress& progress, size_t atoms, double seconds) {
    const auto steps = static_cast<double>(progress.stepsDone());

    tell(fillIn(
        Console::tr(
            "{0} steps, {1} atoms, {2:.3g} s, {3:.0f} steps/s, {4:.3g} million atom-steps/s"),
        progress.stepsDone(), atoms, seconds, steps / seconds,
        steps * static_cast<double>(atoms) / seconds / 1e6));
}

} // namespace

void runCommand(const RunOptions& options) {
    const Format* format =
        options.out.empty() ? nullptr : &outputFormat(options.out, options.format);
    checkLogPath(options.log, {options.out, options.scene.source});
    Scene scene = options.scene.load();
    // Opened now, so that a bad path fails before the run and not after it.
    RunLog log(options, scene.setup);
    std::optional<OutputFile> out;
    if (format) {
        out.emplace(options.out);
        StringSink trial; // Some formats refuse some laws.
        format->write(Scene{scene.setup}, trial);
    }

    Simulation simulation(scene.setup, std::exchange(scene.state, {}), options.scene.threadCount());
    DriftWatch drift(scene.setup, simulation.state(), log.record(simulation));
    Progress progress(simulation, options.steps);
    try {
        while (progress.advance(options.every)) {
            if (const auto warning = drift.check(log.record(simulation))) {
                progress.clearLine();
                tell(fillIn(Console::tr("Warning: {0}"), *warning));
            }
        }
    } catch (const BlowUp&) {
        log.commit(); // It shows how the run came to grief.
        throw;
    }
    const double seconds = progress.seconds();
    progress.reportInterruption();

    if (out) {
        scene.state = simulation.state();
        tell(format->write(scene, *out));
        out->commit();
    }
    log.commit();
    summarise(progress, simulation.state().size(), seconds);
}

} // namespace atomarium
