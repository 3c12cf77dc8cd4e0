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

InterruptionWatch::InterruptionWatch()
    : watcher_([this](const std::stop_token& done) {
          while (!done.stop_requested() && !wasInterrupted()) {
              std::this_thread::sleep_for(20ms);
          }
          stop_.request_stop();
      }) {
    catchInterruptions();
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

void ProgressLine::show(int64_t done) {
    if (done > 0 && Clock::now() - shownAt_ > 200ms) {
        const double share = static_cast<double>(done) / static_cast<double>(total_);
        status_.show(fillIn(Console::tr("{0} ({1:.0f}%), about {2:.0f} s left"),
                            fillIn(text_, done, total_), 100 * share, seconds() * (1 / share - 1)));
        shownAt_ = Clock::now();
    }
}

double ProgressLine::seconds() const {
    return std::chrono::duration<double>(Clock::now() - began_).count();
}

ProgressLine progressInSteps(int64_t total) {
    return {Console::tr("Step {0} of {1}"), total};
}

bool reportInterruption(int64_t done, int64_t total) {
    if (done < total) {
        tell(fillIn(Console::tr("Interrupted after {0} of {1} steps."), done, total));
    }
    return done < total;
}

Progress::Progress(Simulation& simulation, int64_t steps)
    : simulation_(simulation), total_(steps), line_(progressInSteps(steps)) {
    catchInterruptions();
}

bool Progress::advance(int64_t steps) {
    using Clock = std::chrono::steady_clock;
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
        line_.show(done_);
    }
    return done_ > start;
}

bool Progress::reportInterruption() {
    clearLine();
    return atomarium::reportInterruption(done_, total_);
}

} // namespace atomarium
