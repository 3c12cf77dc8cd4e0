#include "engine/support/time_left.h"

#include "engine/support/text.h"

#include <algorithm>
#include <cmath>

namespace atomarium {

void TimeLeft::note(double done, Clock::time_point now) {
    const auto age = [now](const Mark& mark) {
        return std::chrono::duration<double>(now - mark.time).count();
    };
    const double spent = age(marks_.front());
    if (done > marks_.back().done && age(marks_.back()) >= spent / 100) {
        marks_.push_back({now, done});
    }
    // The pace is that of the last third, but of enough marks to even out work that ends in lumps.
    constexpr size_t fewestMarks = 8;
    const double memory = std::max(5.0, spent / 3);
    while (marks_.size() > fewestMarks + 1 && age(marks_[2]) > memory) {
        marks_.erase(marks_.begin() + 1);
    }
    const Mark& from = marks_[marks_.size() > fewestMarks ? 1 : 0];
    const bool canTell = spent >= 2 && done > from.done && done < 1;
    seconds_ = canTell ? std::optional(age(from) * (1 - done) / (done - from.done)) : std::nullopt;
}

std::string TimeLeft::after(const std::string& status) const {
    if (!seconds_) {
        return status;
    }
    if (*seconds_ < 90) {
        return fillIn(Text::tr("{0}, about {1} s left"), status,
                      std::llround(std::ceil(*seconds_)));
    }
    const int64_t minutes = std::llround(*seconds_ / 60);
    return minutes < 90 ? fillIn(Text::tr("{0}, about {1} min left"), status, minutes)
                        : fillIn(Text::tr("{0}, about {1} h {2} min left"), status, minutes / 60,
                                 minutes % 60);
}

} // namespace atomarium
