#pragma once

#include "app/interruption.h"
#include "engine/simulation/simulation.h"
#include "engine/support/time_left.h"

#include <chrono>

namespace atomarium {

/// A line on a terminal that each new text replaces. Elsewhere it writes nothing.
class StatusText {
public:
    StatusText() = default;
    StatusText(const StatusText&) = delete;
    StatusText& operator=(const StatusText&) = delete;
    ~StatusText() { clear(); }

    void show(const std::string& text);
    void clear();

private:
    bool shown_ = false;
};

/// A status line of how far some work has come, and how long the rest will take.
class ProgressLine {
public:
    /// For work that brings its own text each time.
    ProgressLine() = default;
    /// `text` has a place for what is done, and for the `total`. The work starts at `first`.
    ProgressLine(std::string text, int64_t total, int64_t first = 0)
        : text_(std::move(text)), total_(total), timeLeft_(shareOf(first)) {}

    /// Shows five updates a second at most.
    void show(int64_t done);
    /// For work whose progress is known more finely than by its count.
    void show(const std::string& text, double share);
    void clear() { status_.clear(); }
    [[nodiscard]] double seconds() const;

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] double shareOf(int64_t done) const {
        return static_cast<double>(done) / static_cast<double>(std::max<int64_t>(1, total_));
    }

    std::string text_;
    int64_t total_ = 0;
    TimeLeft timeLeft_;
    StatusText status_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point shownAt_ = began_;
};

ProgressLine progressInSteps(int64_t total, int64_t first = 0);

/// Drives a simulation toward a number of steps. It shows progress on a terminal, and turns an
/// interruption into a stop after the current step.
class Progress {
public:
    /// `done` of the `steps` were made by an earlier run.
    Progress(Simulation& simulation, int64_t steps, int64_t done = 0);

    /// Makes up to `steps` more. Returns false if it made none, because the run is over. It calls
    /// `meanwhile` many times a second, but not after the last of the steps.
    bool advance(int64_t steps, FunctionRef<void()> meanwhile = [] {});
    /// Wipes the progress line, so that a message can follow.
    void clearLine() { line_.clear(); }

    [[nodiscard]] int64_t stepsDone() const { return done_; }
    [[nodiscard]] double seconds() const { return line_.seconds(); }

private:
    Simulation& simulation_;
    int64_t total_;
    int64_t done_;
    /// How many steps are made between two looks at the clock and at Ctrl+C.
    int64_t batch_ = 1;
    ProgressLine line_;
};

} // namespace atomarium
