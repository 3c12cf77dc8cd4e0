#include "engine/experiments/planned_run.h"

#include "engine/support/errors.h"
#include "engine/support/parallel.h"

#include <algorithm>
#include <atomic>

namespace atomarium {

void Headway::add(int64_t steps) {
    const std::scoped_lock lock(mutex_);
    done_ += static_cast<double>(steps);
    const auto now = std::chrono::steady_clock::now();
    if (report_ && now - reportedAt_ >= std::chrono::milliseconds(100)) {
        reportedAt_ = now;
        report_(done_ / std::max(1.0, total_));
    }
}

PlannedRun::PlannedRun(const Scene& scene, int64_t steps, Hardware hardware, std::stop_token stop,
                       Headway* headway)
    : scene_(scene), steps_(steps), hardware_(hardware), stop_(std::move(stop)), headway_(headway) {
}

bool PlannedRun::advanceTo(int64_t done) {
    const auto batch = static_cast<int64_t>(1 + 20'000 / (scene_.state.size() + 1));
    try {
        if (!simulation_) {
            validate(scene_.setup);
            simulation_ = std::make_unique<Simulation>(scene_.setup, scene_.state, hardware_);
        }
        while (done_ < done && !stop_.stop_requested()) {
            const int64_t steps = std::min(batch, done - done_);
            simulation_->advance(steps);
            count(steps);
        }
    } catch (const Error&) {
        count(steps_ - done_);
        throw;
    }
    return done_ >= done;
}

bool PlannedRun::watch(int64_t first, int64_t legs, FunctionRef<void(Simulation&)> look) {
    for (int64_t leg = 0; leg <= legs; ++leg) {
        if (!advanceTo(first + (steps_ - first) * leg / legs)) {
            return false;
        }
        look(*simulation_);
    }
    return true;
}

void PlannedRun::count(int64_t steps) {
    done_ += steps;
    if (headway_) {
        headway_->add(steps);
    }
}

void runSideBySide(size_t count, int threads, const std::stop_token& stop,
                   FunctionRef<void(size_t, const std::stop_token&)> task) {
    const size_t workers = std::min(static_cast<size_t>(threads), count);
    std::stop_source halt;
    const std::stop_callback passOn(stop, [&halt] { halt.request_stop(); });
    std::atomic<size_t> next = 0;
    parallelFor(static_cast<int>(workers), workers, [&](size_t) {
        try {
            for (size_t i = next++; i < count && !halt.stop_requested(); i = next++) {
                task(i, halt.get_token());
            }
        } catch (...) {
            halt.request_stop();
            throw;
        }
    });
}

} // namespace atomarium
