#include "ui/document/history.h"

#include "engine/scene/items.h"

#include <algorithm>

namespace atomarium {
namespace {

bool isEdit(const HistoryEntry& entry) {
    return entry.type == HistoryEntry::Type::Edit;
}

} // namespace

const HistoryEntry* History::last(size_t skipped) const {
    return position_ > skipped ? &entries_[position_ - skipped - 1] : nullptr;
}

uint64_t History::revision() const {
    return last() ? last()->revision : baseRevision_;
}

bool History::holdsEdits() const {
    return droppedEdits_ ||
           std::any_of(entries_.begin(), entries_.begin() + static_cast<ptrdiff_t>(position_),
                       isEdit);
}

void History::insert(HistoryEntry entry) {
    if (entry.revision == 0) {
        entry.revision = nextRevision_++;
    }
    count(entry, 1);
    entries_.insert(entries_.begin() + static_cast<ptrdiff_t>(position_++), std::move(entry));
}

HistoryEntry History::takeLast() {
    const auto place = entries_.begin() + static_cast<ptrdiff_t>(--position_);
    count(*place, -1);
    HistoryEntry entry = std::move(*place);
    entries_.erase(place);
    return entry;
}

void History::dropRedo() {
    for (; entries_.size() > position_; entries_.pop_back()) {
        count(entries_.back(), -1);
    }
}

void History::trim() {
    // Slower scrubbing through an old run is a smaller loss than an edit that cannot be undone.
    for (size_t i = 0; bytes_ > budget_ && i + 1 < position_; ++i) {
        auto& change = entries_[i].checkpoint;
        if (change &&
            (change->before.timeline.hasShortcuts() || change->after.timeline.hasShortcuts())) {
            count(entries_[i], -1);
            change->before.timeline.dropShortcuts();
            change->after.timeline.dropShortcuts();
            count(entries_[i], 1);
        }
    }
    for (; bytes_ > budget_ && position_ > 1; --position_) {
        count(entries_.front(), -1);
        baseRevision_ = entries_.front().revision;
        droppedEdits_ = droppedEdits_ || isEdit(entries_.front());
        entries_.pop_front();
    }
}

bool History::count(const void* storage, size_t bytes, int use) {
    const int uses = uses_[storage] += use;
    if (uses == 0) {
        uses_.erase(storage);
    }
    const bool turned = uses == (use > 0 ? 1 : 0);
    if (turned) {
        countUnshared(bytes, use);
    }
    return turned;
}

void History::countUnshared(size_t bytes, int use) {
    bytes_ = use > 0 ? bytes_ + bytes : bytes_ - bytes;
}

void History::count(const State& state, int use) {
    count(state.junctions.data(), state.junctions.bytes().size(), use);
    count(state.links.data(), state.links.bytes().size(), use);
    count(state.angles.data(), state.angles.bytes().size(), use);
    forEachColumn(state, [&](const char*, const auto& column) {
        count(column.data(), column.bytes().size(), use);
    });
}

void History::count(const Setup& setup, int use) {
    size_t values = 80 + 5 * setup.shots.size() + 21 * setup.reactions.size() +
                    15 * (allItems(setup).size() + setup.groups.size() + setup.protocol.size() +
                          setup.charts.size()) +
                    setup.species.size() * setup.law->speciesParameters.size();
    for (const Parameter& parameter : setup.rules.table()) {
        const size_t rows = parameter.isMatrix() ? setup.rules.matrix(parameter.key).size() : 0;
        values += rows * rows;
    }
    countUnshared(values * sizeof(Value) + setup.general.text("notes").size(), use);
    countUnshared(setup.shelf.size() * sizeof(ShelvedRules), use);
    for (const ShelvedRules& entry : setup.shelf) {
        const size_t species = entry.rules->species.size();
        count(entry.rules.get(), (80 + species * (10 + species)) * sizeof(Value), use);
    }
    for (const NamedGroup& group : setup.groups) {
        count(group.atoms.data(), group.atoms.bytes().size(), use);
    }
    for (const Stamp& stamp : setup.stamps) {
        count(stamp.atoms, use);
    }
}

void History::count(const ChartHistory& chart, int use) {
    const auto countLog = [&]<class Row>(const ThinnedLog<Row>& log) {
        countUnshared(ThinnedLog<Row>::chunkLength * sizeof(Row), use);
        for (const Column<Row>& chunk : log.chunks()) {
            count(chunk.data(), chunk.bytes().size(), use);
        }
    };
    countUnshared(chart.marks().size() * sizeof(Sample), use);
    countLog(chart.log());
    for (const auto& entry : chart.traces) {
        countLog(entry.second.readings);
        count(entry.second.tallies.data(), entry.second.tallies.bytes().size(), use);
        for (const ProfileBlock& block : entry.second.blocks) {
            count(block.strips.data(), block.strips.bytes().size(), use);
        }
    }
}

void History::count(const Checkpoint& checkpoint, int use) {
    count(checkpoint.state, use);
    count(checkpoint.chart, use);
    count(checkpoint.timeline, use);
}

void History::count(const Intervention& intervention, int use) {
    if (!count(&intervention, sizeof(Intervention) + bytesOf(intervention.changes), use)) {
        return;
    }
    if (count(intervention.setup.get(), sizeof(Setup), use)) {
        count(*intervention.setup, use);
    }
    if (intervention.state) {
        count(*intervention.state, use);
    }
}

void History::count(const Timeline& timeline, int use) {
    const Experiment& past = timeline.past();
    countUnshared((past.interventions.size() + past.waypoints.size()) * sizeof(past.end), use);
    for (const auto& intervention : past.interventions) {
        count(*intervention, use);
    }
    if (past.lostStart) {
        count(*past.lostStart, use);
    }
    for (const auto& waypoint : past.waypoints) {
        if (count(waypoint.get(), sizeof(State), use)) {
            count(*waypoint, use);
        }
    }
    if (const std::optional<State>& unedited = timeline.unedited()) {
        count(*unedited, use);
    }
    if (past.end && count(past.end.get(), sizeof(Scene), use)) {
        count(past.end->state, use);
        count(past.end->chart, use);
    }
}

void History::count(const HistoryEntry& entry, int use) {
    countUnshared(sizeof(HistoryEntry), use);
    if (entry.setup) {
        count(entry.setup->before, use);
        count(entry.setup->after, use);
    }
    if (entry.checkpoint) {
        count(entry.checkpoint->before, use);
        count(entry.checkpoint->after, use);
    }
}

} // namespace atomarium
