#pragma once

#include "engine/scene/scene.h"

#include <memory>

namespace atomarium {

/// New values in one atom column.
struct ColumnChange {
    std::string column;
    AtomIds atoms;
    Column<double> values;
};

/// All that was done to a scene between two of its steps.
struct Intervention {
    int64_t step = 0;
    /// From here on. It is the very object of the one before if the rules stayed as they were.
    std::shared_ptr<const Setup> setup;
    /// The whole state afterwards, unless the next two say all that happened to it.
    std::optional<State> state;
    std::vector<ColumnChange> changes;
    std::optional<Vec2> pointer;
    /// Whether atoms were placed, so that a rewind stops here.
    bool startsRun = false;
    /// The graphics card that made the steps from here on, and alone can make them again.
    std::optional<size_t> device;
    std::optional<Grip> grip;
};

/// The way by which a scene came about. Runs repeat exactly, so a start and what was done since
/// give every step. The lists stand in the order of their steps, and copies share their entries.
struct Experiment {
    /// The first has a whole state.
    std::vector<std::shared_ptr<const Intervention>> interventions;
    /// States on the way, each after any intervention at its step. They only save time.
    std::vector<std::shared_ptr<const State>> waypoints;
    /// The true start, once the interventions that followed it have been dropped for room.
    std::shared_ptr<const Intervention> lostStart;
    /// The scene at the last step. It is null only while the experiment is being made.
    std::shared_ptr<const Scene> end;
    /// The step of the scene that it belongs to.
    int64_t shownStep = 0;

    [[nodiscard]] int64_t firstStep() const { return interventions.front()->step; }
    [[nodiscard]] int64_t lastStep() const { return end->state.step; }
    [[nodiscard]] const Intervention& start() const {
        return lostStart ? *lostStart : *interventions.front();
    }

    // These take a step that does not lie before the first.

    /// The latest intervention up to `step`.
    [[nodiscard]] const Intervention& interventionAt(int64_t step) const;
    /// The latest whole state up to `step`.
    [[nodiscard]] const State& stateBefore(int64_t step) const;
    /// The next step after `step` that has an intervention or a whole state, or INT64_MAX.
    [[nodiscard]] int64_t nextStop(int64_t step) const;
    /// The waypoint or the end at exactly this step, or null.
    [[nodiscard]] const State* recordAt(int64_t step) const;
};

/// The scene's experiment, or null if it has none or has been run on without it.
const Experiment* experimentOf(const Scene& scene);

/// The changes that turn one state into the other, pointer and grip aside. Nothing if they differ
/// in more than values of columns, or in so many of those that the whole state serves better.
std::optional<std::vector<ColumnChange>> changesBetween(const State& before, const State& after);

/// Atoms that are not there are passed over. Throws an InputError for a change that the state has
/// no place for.
void applyChanges(State& state, std::span<const ColumnChange> changes);

/// The memory that its columns and links take.
size_t bytesOf(const State& state);
size_t bytesOf(std::span<const ColumnChange> changes);

} // namespace atomarium
