#include "app/progress.h"

#include "app/console.h"
#include "engine/support/text.h"

#include <unistd.h>

#include <utility>

namespace atomarium {

using namespace std::chrono_literals;

void StatusText::show(const std::string& text) {
    shown_ = isatty(STDERR_FILENO) != 0;
    if (shown_) {
        std::fprintf(stderr, "\r%s\033[K", text.c_str());
    }
}

void StatusText::clear() {
    if (std::exchange(shown_, false)) {
        std::fputs("\r\033[K", stderr);
    }
}

void ProgressLine::show(int64_t done) {
    if (Clock::now() - shownAt_ > 200ms) {
        show(fillIn(text_, done, total_), shareOf(done));
    }
}

void ProgressLine::show(const std::string& text, double share) {
    if (Clock::now() - shownAt_ > 200ms) {
        timeLeft_.note(share);
        status_.show(timeLeft_.after(fmt::format("{} ({:.0f}%)", text, std::floor(100 * share))));
        shownAt_ = Clock::now();
    }
}

double ProgressLine::seconds() const {
    return std::chrono::duration<double>(Clock::now() - began_).count();
}

ProgressLine progressInSteps(int64_t total, int64_t first) {
    return {Console::tr("Step {0} of {1}"), total, first};
}

Progress::Progress(Simulation& simulation, int64_t steps, int64_t done)
    : simulation_(simulation), total_(steps), done_(done), line_(progressInSteps(steps, done)) {
    catchInterruptions();
}

bool Progress::advance(int64_t steps, FunctionRef<void()> meanwhile) {
    using Clock = std::chrono::steady_clock;
    const int64_t start = done_;
    const int64_t end = start + std::min(steps, total_ - start);
    while (done_ < end && !wasInterrupted()) {
        const Clock::time_point before = Clock::now();
        const int64_t count = std::min(batch_, end - done_);
        simulation_.advance(count);
        done_ += count;
        if (count == batch_ && Clock::now() - before < 25ms) {
            batch_ *= 2;
        }
        line_.show(done_);
        if (done_ < end) {
            meanwhile();
        }
    }
    return done_ > start;
}

} // namespace atomarium
