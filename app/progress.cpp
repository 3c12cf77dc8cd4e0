#include "app/progress.h"

#include "app/console.h"
#include "engine/support/text.h"

#include <unistd.h>

#include <csignal>
#include <utility>

namespace atomarium {
namespace {

using namespace std::chrono_literals;

volatile std::sig_atomic_t interrupted = 0;

void noteInterruption(int signal) {
    interrupted = 1;
    std::signal(signal, SIG_DFL); // A second one is meant to kill.
}

} // namespace

Progress::Progress(Simulation& simulation, int64_t steps)
    : simulation_(simulation), total_(steps), onTerminal_(isatty(STDERR_FILENO) != 0) {
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
}

Progress::~Progress() {
    clearLine();
}

bool Progress::advance(int64_t steps) {
    const int64_t start = done_;
    const int64_t end = start + std::min(steps, total_ - start);
    while (done_ < end && interrupted == 0) {
        const Clock::time_point before = Clock::now();
        const int64_t count = std::min(batch_, end - done_);
        simulation_.advance(count);
        done_ += count;
        if (count == batch_ && Clock::now() - before < 25ms) {
            batch_ *= 2;
        }
        if (onTerminal_ && before - shownAt_ > 200ms) {
            show();
        }
    }
    return done_ > start;
}

void Progress::clearLine() {
    if (std::exchange(lineShown_, false)) {
        std::fputs("\r\033[K", stderr);
    }
}

double Progress::seconds() const {
    return std::chrono::duration<double>(Clock::now() - began_).count();
}

void Progress::show() {
    const double share = static_cast<double>(done_) / static_cast<double>(total_);
    const std::string line = fillIn(Console::tr("Step {0} of {1} ({2:.0f}%), about {3:.0f} s left"),
                                    done_, total_, 100 * share, seconds() * (1 / share - 1));
    std::fprintf(stderr, "\r%s\033[K", line.c_str());
    shownAt_ = Clock::now();
    lineShown_ = true;
}

} // namespace atomarium
