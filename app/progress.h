#pragma once

#include "engine/simulation/simulation.h"

#include <chrono>
#include <thread>

namespace atomarium {

/// From now on, the first Ctrl+C only asks for a stop.
void catchInterruptions();
bool wasInterrupted();

/// Passes the first Ctrl+C on as a stop request. A signal handler may only set a flag, so that
/// takes a thread.
class InterruptionWatch {
public:
    InterruptionWatch();

    [[nodiscard]] std::stop_token token() const { return stop_.get_token(); }

private:
    std::stop_source stop_;
    std::jthread watcher_;
};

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
    /// `text` has a place for what is done, and for the `total`.
    ProgressLine(std::string text, int64_t total) : text_(std::move(text)), total_(total) {}

    /// Shows five updates a second at most.
    void show(int64_t done);
    void clear() { status_.clear(); }
    [[nodiscard]] double seconds() const;

private:
    using Clock = std::chrono::steady_clock;

    std::string text_;
    int64_t total_;
    StatusText status_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point shownAt_ = began_;
};

ProgressLine progressInSteps(int64_t total);

/// Says so if fewer steps were made than planned. Returns whether it did.
bool reportInterruption(int64_t done, int64_t total);

/// Drives a simulation toward a number of steps. It shows progress on a terminal, and turns the
/// first Ctrl+C into a stop after the current step.
class Progress {
public:
    Progress(Simulation& simulation, int64_t steps);

    /// Makes up to `steps` more. Returns false if it made none, because the run is over.
    bool advance(int64_t steps);
    /// Wipes the progress line, so that a message can follow.
    void clearLine() { line_.clear(); }

    /// Says so if Ctrl+C cut the run short. Returns whether it did.
    bool reportInterruption();

    [[nodiscard]] int64_t stepsDone() const { return done_; }
    [[nodiscard]] double seconds() const { return line_.seconds(); }

private:
    Simulation& simulation_;
    int64_t total_;
    int64_t done_ = 0;
    /// How many steps are made between two looks at the clock and at Ctrl+C.
    int64_t batch_ = 1;
    ProgressLine line_;
};

} // namespace atomarium
