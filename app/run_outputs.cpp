#include "app/run_outputs.h"

#include "app/console.h"
#include "engine/formats/native/sample_log.h"
#include "engine/formats/trajectories/extra_columns.h"
#include "engine/support/errors.h"

#include <algorithm>

namespace atomarium {

RunOutputs::RunOutputs(const RunOptions& options, const Scene& start, int64_t steps)
    : columns_(options.columns) {
    checkOutputPath("--log", options.log, {options.out, options.scene.source});
    checkOutputPath("--trajectory", options.trajectory,
                    {options.out, options.log, options.scene.source});
    checkOutputPath("--profile", options.profile,
                    {options.out, options.log, options.trajectory, options.scene.source});
    if (!options.profile.empty()) {
        profile_.emplace(options, start, steps);
    }
    if (!options.format.empty() && options.out.empty() && options.trajectory.empty()) {
        throw InputError(Console::tr("--format needs --out or --trajectory."));
    }
    for (const std::string& key : options.measure) {
        extras_.push_back(measurementNamed(key, start.setup));
    }
    if (options.realUnits) {
        demandRealUnits(start.setup);
        units_ = logUnits(Units(start.setup), options.measure);
    }
    if (!options.log.empty()) {
        writeLogHeader(log_.emplace(options.log), options.measure, units_);
    } else if (!extras_.empty()) {
        throw InputError(Console::tr("--measure adds columns to the log, so it needs --log."));
    }
    if (!options.out.empty()) {
        format_ = &outputFormat(options.out, options.format);
        out_.emplace(options.out);
        StringSink trial; // Some formats refuse some laws.
        format_->write(Scene{start.setup}, trial);
    }
    const Format* frameFormat = nullptr;
    if (!options.trajectory.empty()) {
        const std::string name = options.out.empty() ? options.format : "";
        frameFormat = options.trajectory == "-" && name.empty()
                          ? &xyzFormat()
                          : &trajectoryFormat(options.trajectory, name);
    }
    checkColumns(columns_, {format_, frameFormat});
    if (frameFormat) {
        trajectory_.emplace(frames_.emplace(options.trajectory), *frameFormat, start,
                            framesOfRun(steps, options.every), columns_);
    }
}

void RunOutputs::addRow(const Sample& sample, Simulation* simulation) {
    hasRows_ = true;
    if (profile_ && profile_->wants(simulation->step())) {
        profile_->add(simulation->setup(), simulation->state());
    }
    if (log_) {
        std::vector<double> values(extras_.size());
        std::ranges::transform(extras_, values.begin(),
                               [&](const Measurement& extra) { return extra(*simulation); });
        writeLogRow(*log_, sample, values, units_);
    }
}

std::vector<RecordFile*> RunOutputs::records() {
    std::vector<RecordFile*> files;
    for (std::optional<RecordFile>* file : {&log_, &frames_}) {
        if (*file) {
            files.push_back(&**file);
        }
    }
    return files;
}

void RunOutputs::countAsWritten(int64_t rows) {
    hasRows_ = true;
    if (trajectory_) {
        trajectory_->countAsWritten(rows);
    }
}

void RunOutputs::writeDuring(FunctionRef<Scene()> run) {
    std::optional<Scene> last;
    const auto finish = [this](std::optional<RecordFile>& record) {
        if (hasRows_ && record && record->file().isOpen()) {
            record->file().commit();
        }
    };
    // The records of a run that blows up show how it came to grief.
    attemptAll({[&] { last = run(); }, [&] { finish(log_); },
                [&] {
                    finish(frames_);
                    tell(hasRows_ && trajectory_ ? trajectory_->remarks() : Remarks());
                },
                [&] {
                    if (profile_ && last) {
                        profile_->finish();
                    }
                },
                [&] {
                    if (out_ && last) {
                        tell(writeWithColumns(*format_, *last, columns_, *out_));
                        out_->commit();
                    }
                }});
}

void summariseRun(int64_t steps, size_t atoms, double seconds) {
    const double rate = static_cast<double>(steps) / seconds;
    tell(fillIn(
        Console::tr(
            "{0} steps, {1} atoms, {2:.3g} s, {3:.0f} steps/s, {4:.3g} million atom-steps/s"),
        steps, atoms, seconds, rate, rate * static_cast<double>(atoms) / 1e6));
}

} // namespace atomarium
