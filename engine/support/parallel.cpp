#include "engine/support/parallel.h"

#include "engine/support/team_size.h"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <ctime>
#include <exception>
#include <vector>

namespace atomarium {
namespace {

struct alignas(64) Share {
    std::atomic<size_t> next = 0;
    size_t end = 0;
};

thread_local TeamSize::Seconds timeInPasses;

/// Stands still while the thread has no core.
double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// If `timed`, returns the processor time that the tasks took.
TeamSize::Seconds shareOut(int threads, size_t count, FunctionRef<void(size_t)> task, bool timed) {
    // A thread starts on the same share in every pass, so its atoms stay in its own cache. Then
    // it helps with the other shares, which evens out dense clumps.
    std::vector<Share> shares(static_cast<size_t>(threads));
    for (size_t i = 0; i < shares.size(); ++i) {
        shares[i].next.store(count * i / shares.size(), std::memory_order_relaxed);
        shares[i].end = count * (i + 1) / shares.size();
    }
    std::exception_ptr failure;
    double work = 0;
#pragma omp parallel num_threads(threads) reduction(+ : work)
    try {
        const double began = timed ? threadSeconds() : 0;
        const auto own = static_cast<size_t>(omp_get_thread_num());
        for (size_t offset = 0; offset < shares.size(); ++offset) {
            Share& share = shares[(own + offset) % shares.size()];
            for (size_t i = share.next++; i < share.end; i = share.next++) {
                task(i);
            }
        }
        work += timed ? threadSeconds() - began : 0;
    } catch (...) {
#pragma omp critical
        failure = std::current_exception();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    return TeamSize::Seconds(work);
}

} // namespace

int availableThreads() {
    return omp_get_max_threads();
}

int usefulThreads(int allowed, size_t atoms) {
    const auto useful = std::min(static_cast<size_t>(std::max(allowed, 1)), atoms / blockSize);
    return std::max(1, static_cast<int>(useful));
}

void parallelFor(int threads, size_t count, FunctionRef<void(size_t)> task) {
    thread_local TeamSize teamSize;
    const bool shareable = threads > 1 && count > 1;
    const auto began = shareable ? TeamSize::Clock::now() : TeamSize::Clock::time_point();
    const int team = shareable ? teamSize.of(threads, began) : 1;
    const bool timed = team > 1 && teamSize.isOnTrial(began);
    TeamSize::Seconds work{};
    if (team > 1) {
        work = shareOut(team, count, task, timed);
    } else {
        for (size_t i = 0; i < count; ++i) {
            task(i);
        }
    }
    if (!shareable) {
        return;
    }
    const auto ended = TeamSize::Clock::now();
    timeInPasses += ended - began;
    // A few long tasks, such as the runs of a sweep, leave threads idle for another reason.
    if (timed && work / count < std::chrono::milliseconds(5)) {
        teamSize.notePass(team, began, ended, work);
    }
}

double secondsInParallelPasses() {
    return timeInPasses.count();
}

void forEachBlock(int threads, size_t atoms, FunctionRef<void(Block)> task) {
    parallelFor(threads, blockCount(atoms), [&](size_t index) {
        task({index, index * blockSize, std::min(atoms, (index + 1) * blockSize)});
    });
}

} // namespace atomarium
