#pragma once

#include "engine/simulation/simulation.h"

#include <chrono>
#include <functional>
#include <mutex>
#include <stop_token>

namespace atomarium {

/// Adds up the steps of runs on several threads, so that progress shows within long runs too.
class Headway {
public:
    /// Gets the share of the steps that is done: ten times a second at most, one call at a time,
    /// and on any of the threads. It may be empty.
    using Report = std::function<void(double share)>;

    Headway(double steps, Report report) : total_(steps), report_(std::move(report)) {}

    void add(int64_t steps);

private:
    double total_;
    Report report_;
    std::mutex mutex_;
    double done_ = 0;
    std::chrono::steady_clock::time_point reportedAt_;
};

/// One of the many runs of a sweep or a search. It can be stopped, and tells of its progress.
class PlannedRun {
public:
    /// The scene, and the `headway` if there is one, must outlive it.
    PlannedRun(const Scene& scene, int64_t steps, Hardware hardware, std::stop_token stop,
               Headway* headway = nullptr);

    /// Goes on until so many of its steps are done. Returns false if it was stopped. Throws a
    /// BlowUp, or an InputError for rules that are not valid, and then counts all its steps as
    /// done.
    bool advanceTo(int64_t done);
    /// Calls `look` after `first` steps, and after each of so many equal `legs` of the rest.
    bool watch(int64_t first, int64_t legs, FunctionRef<void(Simulation&)> look);
    [[nodiscard]] int64_t steps() const { return steps_; }
    /// Only after `advanceTo`.
    [[nodiscard]] Simulation& simulation() const { return *simulation_; }

private:
    void count(int64_t steps);

    const Scene& scene_;
    int64_t steps_;
    Hardware hardware_;
    std::stop_token stop_;
    Headway* headway_;
    std::unique_ptr<Simulation> simulation_;
    int64_t done_ = 0;
};

/// Calls `task` for the numbers below `count`, which the threads take up in order. The token that
/// it gets also stops once another task has thrown.
void runSideBySide(size_t count, int threads, const std::stop_token& stop,
                   FunctionRef<void(size_t, const std::stop_token&)> task);

} // namespace atomarium
