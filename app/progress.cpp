#include "app/progress.h"

#include "app/console.h"
#include "engine/support/text.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <utility>

namespace atomarium {
namespace {

using namespace std::chrono_literals;

std::atomic<bool> interrupted = false;

void noteInterruption(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL); // A second one is meant to kill.
}

} // namespace

void catchInterruptions() {
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
}

bool wasInterrupted() {
    return interrupted;
}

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

Progress::Progress(Simulation& simulation, int64_t steps) : simulation_(simulation), total_(steps) {
    catchInterruptions();
}

bool Progress::advance(int64_t steps) {
    const int64_t start = done_;
    const int64_t end = start + std::min(steps, total_ - start);
    while (done_ < end && !interrupted) {
        const Clock::time_point before = Clock::now();
        const int64_t count = std::min(batch_, end - done_);
        simulation_.advance(count);
        done_ += count;
        if (count == batch_ && Clock::now() - before < 25ms) {
            batch_ *= 2;
        }
        if (before - shownAt_ > 200ms) {
            show();
        }
    }
    return done_ > start;
}

bool Progress::reportInterruption() {
    clearLine();
    if (done_ < total_) {
        tell(fillIn(Console::tr("Interrupted after {0} of {1} steps."), done_, total_));
    }
    return done_ < total_;
}

double Progress::seconds() const {
    return std::chrono::duration<double>(Clock::now() - began_).count();
}

void Progress::show() {
    const double share = static_cast<double>(done_) / static_cast<double>(total_);
    const std::string line = fillIn(Console::tr("Step {0} of {1} ({2:.0f}%), about {3:.0f} s left"),
                                    done_, total_, 100 * share, seconds() * (1 / share - 1));
    status_.show(line);
    shownAt_ = Clock::now();
}

} // namespace atomarium
