#pragma once

#include "engine/simulation/simulation.h"

#include <chrono>

namespace atomarium {

/// From now on, the first Ctrl+C only asks for a stop.
void catchInterruptions();
bool wasInterrupted();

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

/// Drives a simulation toward a number of steps. It shows progress on a terminal, and turns the
/// first Ctrl+C into a stop after the current step.
class Progress {
public:
    Progress(Simulation& simulation, int64_t steps);

    /// Makes up to `steps` more. Returns false if it made none, because the run is over.
    bool advance(int64_t steps);
    /// Wipes the progress line, so that a message can follow.
    void clearLine() { status_.clear(); }

    /// Says so if Ctrl+C cut the run short. Returns whether it did.
    bool reportInterruption();

    [[nodiscard]] int64_t stepsDone() const { return done_; }
    [[nodiscard]] double seconds() const;

private:
    using Clock = std::chrono::steady_clock;

    void show();

    Simulation& simulation_;
    int64_t total_;
    int64_t done_ = 0;
    /// How many steps are made between two looks at the clock and at Ctrl+C.
    int64_t batch_ = 1;
    StatusText status_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point shownAt_ = began_;
};

} // namespace atomarium
