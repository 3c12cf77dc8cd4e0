#include "engine/support/team_size.h"

#include <algorithm>
#include <utility>

namespace atomarium {

int TeamSize::of(int allowed, Clock::time_point now) const {
    return now < limitedUntil_ ? std::min(allowed, limit_) : allowed;
}

void TeamSize::notePass(int threads, Clock::time_point began, Clock::time_point ended,
                        Seconds work) {
    // Several of the scheduler's time slices.
    constexpr Seconds trial{0.04};
    constexpr Seconds longestRest{1.6};
    constexpr Clock::duration betweenTrials = std::chrono::milliseconds(200);
    constexpr double leastBusyShare = 0.58;

    if (std::exchange(threadsOnTrial_, threads) != threads) {
        elapsed_ = offered_ = worked_ = {};
    }
    elapsed_ += ended - began;
    offered_ += threads * (ended - began);
    worked_ += work;
    if (elapsed_ < trial) {
        return;
    }
    if (worked_ < leastBusyShare * offered_) {
        limit_ = (threads + 1) / 2;
        limitedUntil_ = ended + std::chrono::duration_cast<Clock::duration>(rest_);
        rest_ = std::min(2 * rest_, longestRest);
    } else if (began >= limitedUntil_) {
        rest_ = std::max(rest_ / 2, shortestRest);
        nextTrial_ = ended + (rest_ == shortestRest ? betweenTrials : Clock::duration());
    }
    elapsed_ = offered_ = worked_ = {};
}

} // namespace atomarium
