#pragma once

#include <chrono>
#include <climits>

namespace atomarium {

/// Halves a team of threads for a while when it spends about half of its time waiting. That happens
/// beside a busy process: each pass then waits for the thread that has lost its core, and the
/// whole team is slower than one thread.
class TeamSize {
public:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    [[nodiscard]] int of(int allowed, Clock::time_point now) const;

    /// Whether passes should be timed now. Most are not, since timing one costs microseconds.
    [[nodiscard]] bool isOnTrial(Clock::time_point now) const { return now >= nextTrial_; }
    /// `work` is the processor time that the `threads` together spent on the pass's tasks.
    void notePass(int threads, Clock::time_point began, Clock::time_point ended, Seconds work);

private:
    static constexpr Seconds shortestRest{0.05};

    int threadsOnTrial_ = 0;
    Seconds elapsed_{};
    Seconds offered_{};
    Seconds worked_{};
    int limit_ = INT_MAX;
    Clock::time_point limitedUntil_;
    Clock::time_point nextTrial_;
    Seconds rest_ = shortestRest;
};

} // namespace atomarium
