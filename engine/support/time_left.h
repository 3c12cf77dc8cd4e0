#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>

namespace atomarium {

/// Estimates how long the rest of some work will take. It goes by the recent pace, since a world
/// that clumps gets slower as it runs, and a first step may have compiled shaders.
class TimeLeft {
public:
    using Clock = std::chrono::steady_clock;

    /// The work starts at `now`, with the share `done` left by an earlier run.
    explicit TimeLeft(double done = 0, Clock::time_point now = Clock::now())
        : marks_{{now, done}} {}

    /// `done` is the share of all the work, from 0 to 1.
    void note(double done, Clock::time_point now = Clock::now());

    /// None in the first two seconds, while nothing has been done, and at the end.
    [[nodiscard]] std::optional<double> seconds() const { return seconds_; }
    /// Such as "Step 5 of 80, about 3 min left". Just `status` while there is no estimate.
    [[nodiscard]] std::string after(const std::string& status) const;

private:
    struct Mark {
        Clock::time_point time;
        double done;
    };

    /// The start, and then the moments of progress that are recent enough to set the pace.
    std::deque<Mark> marks_;
    std::optional<double> seconds_;
};

} // namespace atomarium
