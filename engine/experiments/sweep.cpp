#include "engine/experiments/sweep.h"

#include "engine/experiments/jitter.h"
#include "engine/formats/native/sample_log.h"
#include "engine/measure/measurements.h"
#include "engine/scene/key_path.h"
#include "engine/support/errors.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/overrides.h"
#include "engine/formats/plumbing/digest.h"
#include <algorithm>
#include <mutex>

namespace atomarium {
namespace {

/// The mean of each column over the rows where it is defined.
class ColumnMeans {
public:
    explicit ColumnMeans(size_t columns) : sums_(columns), counts_(columns) {}

    void add(const Numbers& row) {
        for (size_t i = 0; i < row.size(); ++i) {
            sums_[i] += isDefined(row[i]) ? row[i] : 0;
            counts_[i] += isDefined(row[i]) ? 1 : 0;
        }
    }

    [[nodiscard]] Numbers means() const {
        Numbers means(sums_.size());
        std::ranges::transform(sums_, counts_, means.begin(), [](double sum, double count) {
            return count > 0 ? sum / count : undefined;
        });
        return means;
    }

private:
    Numbers sums_;
    Numbers counts_;
};

void checkAxis(const SweepAxis& axis, Setup setup) {
    if (axis.key == "seed") {
        throw InputError(Text::tr("The seed is varied by the number of seeds, and not as a key."));
    }
    if (liesOutsideSetup(axis.key)) {
        return; // Opening the first and the last run checks it.
    }
    for (const double value : axis.values) {
        setValueAt(setup, axis.key, value);
    }
}

bool isDrivenByProtocol(const Setup& setup, const std::string& key) {
    return setup.general.flag("protocol_on") &&
           std::ranges::any_of(setup.protocol, [&](const Stage& stage) {
               return stage.set.contains(key) || stage.ramp.contains(key);
           });
}

} // namespace

std::vector<size_t> runsLeft(const SweepResults& results) {
    std::vector<size_t> left;
    for (size_t run = 0; run < results.size(); ++run) {
        if (!results[run]) {
            left.push_back(run);
        }
    }
    return left;
}

Sweep::Sweep(std::string source, SweepPlan plan)
    : source_(std::move(source)), sourceDigest_(digestOf(source_)), plan_(std::move(plan)),
      size_(plan_.seeds) {
    const Setup setup = openScene(source_, plan_.overrides, plan_.law, plan_.folder).scene.setup;
    for (const SweepAxis& axis : plan_.axes) {
        if (std::ranges::count(plan_.axes, axis.key, &SweepAxis::key) > 1) {
            throw InputError(Text::tr("{0} is varied twice."), excerpt(axis.key));
        }
        checkAxis(axis, setup);
        size_ = std::min(size_ * axis.values.size(), mostRunsInASweep + 1);
    }
    if (size_ > mostRunsInASweep) {
        throw InputError(Text::tr("A sweep has at most {0} runs."), mostRunsInASweep);
    }
    for (const std::string& key : plan_.measure) {
        measurementNamed(key, setup);
    }
    firstSeed_ = setup.seed();
    remarks_ = openScene(source_, overridesOf(0), plan_.law, plan_.folder).remarks;
    for (const SweepAxis& axis : plan_.axes) {
        if (isDrivenByProtocol(setup, axis.key)) {
            remarks_.push_back(fillIn(Text::tr("The protocol changes {0} too, and from then on the "
                                               "sweep's value does not hold."),
                                      axis.key));
        }
    }
    // Values that are valid alone may not fit the scene, and most likely the last ones do not.
    std::ignore = sceneOf(size_ - 1);
}

std::vector<std::string> Sweep::columns() const {
    return logColumns(plan_.measure);
}

Numbers Sweep::valuesOf(size_t run) const {
    Numbers values(plan_.axes.size());
    run /= plan_.seeds;
    for (size_t axis = values.size(); axis-- > 0;) {
        const Numbers& all = plan_.axes[axis].values;
        values[axis] = all[run % all.size()];
        run /= all.size();
    }
    return values;
}

uint32_t Sweep::seedOf(size_t run) const {
    return firstSeed_ + static_cast<uint32_t>(run % plan_.seeds);
}

std::vector<std::string> Sweep::overridesOf(size_t run) const {
    std::vector<std::string> overrides = plan_.overrides;
    const Numbers values = valuesOf(run);
    for (size_t axis = 0; axis < values.size(); ++axis) {
        overrides.push_back(plan_.axes[axis].key + "=" + exactText(values[axis]));
    }
    overrides.push_back(fmt::format("seed={}", seedOf(run)));
    return overrides;
}

Scene Sweep::sceneOf(size_t run) const {
    Scene scene = openScene(source_, overridesOf(run), plan_.law, plan_.folder).scene;
    if (plan_.jitter) {
        jitterAtoms(scene);
    }
    return scene;
}

std::string Sweep::fingerprintOf(size_t run) const {
    return digestOf(fmt::format("{} {} {} {} {} {} {}{}", sourceDigest_, overridesOf(run),
                                plan_.steps, plan_.every, columns(), plan_.jitter,
                                plan_.law ? plan_.law->name : "", plan_.onGpu ? " gpu" : ""));
}

std::optional<SweepResult> Sweep::resultOf(size_t run, Hardware hardware,
                                           const std::stop_token& stop, Headway& headway,
                                           const Onlooker& onlooker) const {
    const Scene scene = sceneOf(run);
    const size_t count = columns().size();
    std::vector<Measurement> extras;
    extras.reserve(plan_.measure.size());
    for (const std::string& key : plan_.measure) {
        extras.push_back(measurementNamed(key, scene.setup));
    }
    ColumnMeans secondHalf(count);
    try {
        PlannedRun planned(scene, plan_.steps, hardware, stop, &headway);
        planned.advanceTo(0);
        Simulation& simulation = planned.simulation();
        // The first half is measured too, since some quantities count from an earlier row.
        for (int64_t done = 0;;) {
            const Sample sample = simulation.measure();
            Numbers readings(extras.size());
            std::ranges::transform(extras, readings.begin(),
                                   [&](const Measurement& extra) { return extra(simulation); });
            if (2 * done > plan_.steps || plan_.steps == 0) {
                secondHalf.add(logValues(sample, readings));
            }
            const int64_t leg = std::min(plan_.every, plan_.steps - done);
            if (leg == 0) {
                if (onlooker.ended) {
                    onlooker.ended(run, simulation);
                }
                return SweepResult{secondHalf.means()};
            }
            done += leg;
            if (!planned.advanceTo(done)) {
                return std::nullopt;
            }
        }
    } catch (const BlowUp& blowUp) {
        return SweepResult{Numbers(count, undefined), blowUp.what()};
    }
}

void Sweep::perform(const std::vector<size_t>& runs, Hardware hardware, const std::stop_token& stop,
                    const std::function<void(size_t, const SweepResult&)>& done,
                    const Onlooker& onlooker) const {
    const Hardware forEach{runs.size() == 1 ? hardware.threads : 1, hardware.device};
    Headway headway(static_cast<double>(runs.size()) * static_cast<double>(plan_.steps),
                    onlooker.report);
    std::mutex handover;
    runSideBySide(runs.size(), hardware.threads, stop, [&](size_t i, const std::stop_token& halt) {
        if (const auto result = resultOf(runs[i], forEach, halt, headway, onlooker)) {
            const std::scoped_lock lock(handover);
            done(runs[i], *result);
        }
    });
}

void Sweep::writeTable(const SweepResults& results, Sink& sink, const Setup* shown) const {
    std::vector<Unit> axisUnits;
    axisUnits.reserve(plan_.axes.size());
    for (const SweepAxis& axis : plan_.axes) {
        axisUnits.push_back(shown ? unitAtPath(*shown, axis.key) : Unit());
        sink.write(withUnit(axis.key, axisUnits.back()) + ",");
    }
    const std::vector<Unit> units = logUnits(shown ? Units(*shown) : Units(), plan_.measure);
    sink.write("seed,");
    writeLogHeader(sink, plan_.measure, units);
    for (size_t run = 0; run < results.size(); ++run) {
        if (!results[run]) {
            continue;
        }
        std::string row;
        const Numbers values = valuesOf(run);
        for (size_t i = 0; i < values.size(); ++i) {
            const double factor = axisUnits[i].factor;
            row += factor == 1 ? exactText(values[i]) : fmt::format("{:.10g}", values[i] * factor);
            row += ",";
        }
        row += std::to_string(seedOf(run));
        const Numbers& means = results[run]->means;
        for (size_t i = 0; i < means.size(); ++i) {
            row += isDefined(means[i]) ? fmt::format(",{:.10g}", means[i] * units[i].factor + 0.0)
                                       : ",";
        }
        sink.write(row + "\n");
    }
}

bool Sweep::seedsAreIdle(const SweepResults& results) const {
    const auto same = [](double a, double b) { return a == b || (!isDefined(a) && !isDefined(b)); };
    for (size_t run = 0; run < results.size(); ++run) {
        const auto& first = results[run - run % plan_.seeds];
        if (!first || !results[run] ||
            !std::ranges::equal(first->means, results[run]->means, same)) {
            return false;
        }
    }
    return plan_.seeds > 1;
}

} // namespace atomarium
