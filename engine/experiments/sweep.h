#pragma once

#include "engine/experiments/planned_run.h"
#include "engine/experiments/sweep_axis.h"
#include "engine/formats/opening.h"
#include "engine/gpu/devices.h"

#include <functional>
#include <stop_token>

namespace atomarium {

struct SweepPlan {
    std::vector<SweepAxis> axes;
    /// They count up from the scene's own.
    size_t seeds = 1;
    int64_t steps = 1000;
    int64_t every = 100;
    /// Further columns of the log.
    std::vector<std::string> measure;
    bool jitter = false;
    /// A graphics card rounds otherwise, so its stored results are kept apart from the CPU's.
    bool onGpu = false;
    /// KEY=VALUE, for all runs alike.
    std::vector<std::string> overrides;
    /// For a file with atoms and no law.
    const Law* law = nullptr;
    /// Where the pictures of the scene's fills are looked for.
    std::filesystem::path folder;
};

/// What one run gave.
struct SweepResult {
    /// For each of the sweep's columns, over the second half. All undefined if it blew up.
    Numbers means;
    /// Why it blew up, if it did.
    std::string failure;
};

/// By the number of the run. One that is not done has none.
using SweepResults = std::vector<std::optional<SweepResult>>;

std::vector<size_t> runsLeft(const SweepResults& results);

/// A run for each seed and each combination of values. The seed changes fastest, and the first
/// axis slowest.
class Sweep {
public:
    /// Either part may be empty.
    struct Onlooker {
        Headway::Report report;
        /// Sees each run at its last step, on that run's thread.
        std::function<void(size_t run, Simulation&)> ended;
    };

    /// `source` is a scene file's bytes, since a seed decides where its fills put their atoms.
    /// Throws an InputError for a key, a value or a measurement that the scene does not allow.
    Sweep(std::string source, SweepPlan plan);

    [[nodiscard]] const SweepPlan& plan() const { return plan_; }
    [[nodiscard]] size_t size() const { return size_; }
    /// Those of a log.
    [[nodiscard]] std::vector<std::string> columns() const;
    /// What opening the first run's scene assumed, and what may make the sweep pointless.
    [[nodiscard]] const Remarks& remarks() const { return remarks_; }

    /// The value on each axis.
    [[nodiscard]] Numbers valuesOf(size_t run) const;
    [[nodiscard]] uint32_t seedOf(size_t run) const;
    /// The scene as the run starts.
    [[nodiscard]] Scene sceneOf(size_t run) const;
    /// Stands for all that the run's result depends on.
    [[nodiscard]] std::string fingerprintOf(size_t run) const;

    /// Makes the runs side by side, and hands each result over as it comes, one at a time.
    void perform(const std::vector<size_t>& runs, Hardware hardware, const std::stop_token& stop,
                 const std::function<void(size_t run, const SweepResult&)>& done,
                 const Onlooker& onlooker = {}) const;

    /// CSV, with a row for each run that is done.
    /// With `shown`, in the units of that set-up, which the header then names.
    void writeTable(const SweepResults& results, Sink& sink, const Setup* shown = nullptr) const;
    /// Whether there are several seeds, and all runs that differ only in theirs came out the same.
    [[nodiscard]] bool seedsAreIdle(const SweepResults& results) const;

private:
    [[nodiscard]] std::vector<std::string> overridesOf(size_t run) const;
    [[nodiscard]] std::optional<SweepResult> resultOf(size_t run, Hardware hardware,
                                                      const std::stop_token& stop, Headway& headway,
                                                      const Onlooker& onlooker) const;

    std::string source_;
    std::string sourceDigest_;
    SweepPlan plan_;
    size_t size_;
    uint32_t firstSeed_ = 0;
    Remarks remarks_;
};

} // namespace atomarium
