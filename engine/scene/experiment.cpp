#include "engine/scene/experiment.h"

#include "engine/support/errors.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace atomarium {
namespace {

template <class Entry>
auto firstEntryAfter(const std::vector<std::shared_ptr<const Entry>>& list, int64_t step) {
    return std::ranges::upper_bound(list, step, {}, [](const auto& entry) { return entry->step; });
}

template <class T>
ColumnChange changeOfColumn(const char* key, const AtomIds& ids, const T* before, const T* after) {
    std::vector<AtomId> atoms;
    std::vector<double> values;
    for (size_t row = 0; before != after && row < ids.size(); ++row) {
        // By their bits, since 0 and −0 must stay apart.
        if (std::bit_cast<uint64_t>(static_cast<double>(before[row])) !=
            std::bit_cast<uint64_t>(static_cast<double>(after[row]))) {
            atoms.push_back(ids[row]);
            values.push_back(after[row]);
        }
    }
    return {key, std::move(atoms), std::move(values)};
}

template <class T>
Column<T> withChange(const Column<T>& column, const State& state, const ColumnChange& change) {
    std::vector<T> values = column.toVector();
    for (size_t i = 0; i < change.atoms.size(); ++i) {
        const double value = change.values[i];
        if (std::is_integral_v<T> && !(value >= 0 && value <= std::numeric_limits<T>::max())) {
            throw InputError(Text::tr("The column {0} cannot hold {1}."), change.column, value);
        }
        if (const auto row = state.indexOf(change.atoms[i])) {
            values[*row] = static_cast<T>(value);
        }
    }
    return values;
}

} // namespace

const Intervention& Experiment::interventionAt(int64_t step) const {
    return **std::prev(firstEntryAfter(interventions, step));
}

const State& Experiment::stateBefore(int64_t step) const {
    if (end && step >= lastStep()) {
        return end->state;
    }
    auto whole = std::prev(firstEntryAfter(interventions, step));
    while (!(*whole)->state) {
        --whole;
    }
    const auto later = firstEntryAfter(waypoints, step);
    return later != waypoints.begin() && (*std::prev(later))->step > (*whole)->step
               ? **std::prev(later)
               : (*whole)->state.value();
}

int64_t Experiment::nextStop(int64_t step) const {
    const auto nextIn = [step](const auto& list) {
        const auto next = firstEntryAfter(list, step);
        return next == list.end() ? INT64_MAX : (*next)->step;
    };
    return std::min({nextIn(interventions), nextIn(waypoints),
                     end && lastStep() > step ? lastStep() : INT64_MAX});
}

const State* Experiment::recordAt(int64_t step) const {
    if (end && step == lastStep()) {
        return &end->state;
    }
    const auto found = firstEntryAfter(waypoints, step - 1);
    return found != waypoints.end() && (*found)->step == step ? found->get() : nullptr;
}

const Experiment* experimentOf(const Scene& scene) {
    return scene.experiment && scene.experiment->shownStep == scene.state.step
               ? scene.experiment.get()
               : nullptr;
}

std::optional<std::vector<ColumnChange>> changesBetween(const State& before, const State& after) {
    if (before.id != after.id) {
        return std::nullopt;
    }
    std::map<std::string, const void*> earlier;
    forEachColumn(before,
                  [&](const char* key, const auto& column) { earlier[key] = column.data(); });
    std::vector<ColumnChange> changes;
    forEachColumn(after, [&]<class T>(const char* key, const Column<T>& column) {
        if (const auto* old = static_cast<const T*>(earlier[key])) {
            changes.push_back(changeOfColumn(key, after.id, old, column.data()));
        }
    });
    std::erase_if(changes, [](const ColumnChange& change) { return change.atoms.empty(); });
    if (2 * bytesOf(changes) > bytesOf(after)) {
        return std::nullopt;
    }
    // Trying them out covers whatever else a state holds.
    State tried = before;
    tried.pointer = after.pointer;
    tried.grip = after.grip;
    applyChanges(tried, changes);
    return tried == after ? std::optional(std::move(changes)) : std::nullopt;
}

void applyChanges(State& state, std::span<const ColumnChange> changes) {
    for (const ColumnChange& change : changes) {
        bool found = false;
        forEachColumn(state, [&](const char* key, auto& column) {
            if (change.column == key && change.column != "id") {
                column = withChange(column, state, change);
                found = true;
            }
        });
        if (!found) {
            throw InputError(Text::tr("The atoms have no column \"{0}\" that could be changed."),
                             excerpt(change.column));
        }
    }
}

size_t bytesOf(const State& state) {
    size_t bytes =
        state.links.bytes().size() + state.angles.bytes().size() + state.junctions.bytes().size();
    forEachColumn(state, [&](const char*, const auto& column) { bytes += column.bytes().size(); });
    return bytes;
}

size_t bytesOf(std::span<const ColumnChange> changes) {
    size_t bytes = 0;
    for (const ColumnChange& change : changes) {
        bytes += change.atoms.bytes().size() + change.values.bytes().size();
    }
    return bytes;
}

} // namespace atomarium
