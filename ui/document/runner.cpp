#include "ui/document/runner.h"

#include "engine/measure/recorder.h"
#include "engine/scene/barostat.h"
#include "engine/scene/protocol.h"
#include "engine/support/errors.h"

namespace atomarium {
namespace {

/// Scrubbing to a step costs about this much work at most, until waypoints are thinned out.
constexpr auto workPerWaypoint = std::chrono::milliseconds(40);
/// Fetching a large scene from a graphics card may take one part in this many of the time.
constexpr int workPerWaypointCost = 20;
constexpr int64_t leastStepsPerWaypoint = 20;
/// Samples for frames may take one part in this many of the time of a large scene.
constexpr int workPerSample = 30;

} // namespace

Runner::Runner(const Scene& scene, Hardware hardware, size_t timelineBudget)
    : setup_(scene.setup), now_{scene.state, scene.chart, Timeline(scene)}, hardware_(hardware),
      timelineBudget_(timelineBudget) {}

int64_t Runner::step() const {
    return simulation_ ? simulation_->step() : now_.state.step;
}

const Checkpoint& Runner::checkpoint() {
    if (simulation_) {
        simulation_->keepStrainOriginIn(setup_);
        onDevice([this] { now_.state = simulation_->state(); });
    }
    if (driftWatch_) {
        now_.timeline.arriveAt(now_.state);
    }
    return now_;
}

Scene Runner::scene() {
    const Checkpoint& now = checkpoint();
    return {setupAfter(setup_, now.state), now.state, now.chart};
}

const Sample& Runner::sample() {
    if (!sample_) {
        ask([this](Simulation& running) { takeSample(running); });
    }
    return *sample_;
}

const Sample& Runner::takeSample(Simulation& running) {
    const Clock::time_point began = Clock::now();
    lastSample_ = sample_ = running.measure();
    nextSampleAt_ = began + workPerSample * (Clock::now() - began);
    return *sample_;
}

void Runner::ask(FunctionRef<void(Simulation&)> question) {
    if (!onDevice([&] { question(simulation()); })) {
        question(simulation());
    }
}

bool Runner::onDevice(FunctionRef<void()> work) {
    try {
        work();
        return true;
    } catch (const DeviceError& error) {
        // What was last fetched is what the user has last seen.
        goBackTo(now_.state);
        cpuStandsIn_ = true;
        deviceFailure_ = error.what();
        return false;
    }
}

void Runner::goBackTo(const State& state) {
    now_.state = state;
    now_.chart = now_.chart.before(static_cast<double>(state.step) + 1);
    forgetSimulation();
}

void Runner::setDevice(Device device) {
    if (device != hardware_.device) {
        deviceFailure_.reset();
        freeSimulation();
        hardware_.device = device;
        cpuStandsIn_ = false;
    }
}

void Runner::freeSimulation() {
    checkpoint();
    forgetSimulation();
}

std::optional<Sample> Runner::standInSample() const {
    return isLarge() && !sample_ && Clock::now() < nextSampleAt_ ? lastSample_ : std::nullopt;
}

void Runner::point(Vec2 place) {
    if (checkpoint().state.pointer != place) {
        // The next step begins a stretch, whose start lets the timeline retrace the pointer.
        now_.state.pointer = place;
        forgetSimulation();
    }
}

void Runner::setSetup(const Setup& setup) {
    if (setup != setup_) {
        freeSimulation();
        setup_ = setup;
    }
}

void Runner::setCheckpoint(const Checkpoint& checkpoint) {
    now_ = checkpoint;
    forgetSimulation();
}

bool Runner::advance(int64_t steps, const QString& cause) {
    if (std::exchange(cpuStandsIn_, false)) {
        forgetSimulation();
    }
    bool tookWaypoint = false;
    onDevice([&] {
        if (!driftWatch_) {
            beginStretch(cause);
        }
        tookWaypoint = makeSteps(steps);
    });
    return tookWaypoint;
}

bool Runner::makeSteps(int64_t steps) {
    const Clock::time_point began = Clock::now();
    try {
        stepAndChart(steps);
    } catch (const DeviceError&) {
        throw;
    } catch (const BlowUp&) {
        const State& start = now_.timeline.latestWaypoint();
        const int64_t made = step() - start.step;
        forgetSimulation();
        now_.state = lastGoodState(setup_, start, made, hardware_);
        now_.timeline.arriveAt(now_.state);
        throw;
    } catch (...) {
        // A step that failed half way has left the simulation in pieces.
        goBackTo(now_.timeline.latestWaypoint());
        throw;
    }
    const Clock::time_point stepped = Clock::now();
    workSinceWaypoint_ += stepped - began;
    stepsSinceWaypoint_ += steps;
    if (workSinceWaypoint_ <
            std::max<Clock::duration>(workPerWaypoint, workPerWaypointCost * waypointCost_) ||
        stepsSinceWaypoint_ < leastStepsPerWaypoint) {
        return false;
    }
    now_.state = simulation().state();
    now_.timeline.record(now_.state, timelineBudget_);
    waypointCost_ = hardware_.device ? Clock::now() - stepped : Clock::duration();
    workSinceWaypoint_ = {};
    stepsSinceWaypoint_ = 0;
    return true;
}

void Runner::chartPresent() {
    if (driftWatch_) {
        onDevice([this] { chart(sample_ ? *sample_ : takeSample(simulation())); });
    }
}

void Runner::chart(const Sample& sample) {
    now_.chart.append(sample);
    if (auto warning = driftWatch_->check(sample)) {
        warning_ = std::move(warning);
    }
}

Simulation& Runner::simulation() {
    if (!simulation_) {
        simulation_ = std::make_unique<Simulation>(
            setup_, now_.state, cpuStandsIn_ ? Hardware(hardware_.threads) : hardware_);
    }
    return *simulation_;
}

void Runner::beginStretch(const QString& cause) {
    const Sample first = sample_ ? *sample_ : takeSample(simulation());
    now_.timeline.beginStretch({withBoxOf(setupAfter(setup_, step()), now_.state), now_.state},
                               hardware_.device, timelineBudget_);
    if (!cause.isEmpty() && !now_.chart.empty()) {
        now_.chart.mark({static_cast<double>(step()), cause.toStdString()});
    }
    driftWatch_.emplace(setup_, now_.state, first);
    stretchStart_ = step();
    workSinceWaypoint_ = {};
    stepsSinceWaypoint_ = 0;
    chart(first);
}

void Runner::stepAndChart(int64_t steps) {
    const int64_t reading = stepsPerReading(setup_);
    for (const int64_t end = step() + steps; step() < end;) {
        // A long run is sampled more sparsely, as the charts would thin it anyway. A large scene
        // is too, since a sample costs about two steps and its energies change smoothly.
        const int64_t interval =
            10 * std::clamp<int64_t>((step() - stretchStart_) / 20000, isLarge() ? 5 : 1, 20);
        sample_.reset();
        simulation().advance(
            std::min({end - step(), interval - step() % interval, reading - step() % reading}));
        if (step() % interval == 0) {
            chart(takeSample(simulation()));
        }
        if (step() % reading == 0) {
            recordTraces(simulation(), now_.chart);
        }
    }
}

void Runner::forgetSimulation() {
    simulation_.reset();
    sample_.reset();
    lastSample_.reset();
    driftWatch_.reset();
}

} // namespace atomarium
