#include "engine/measure/creature_tracker.h"

#include "engine/scene/box.h"

#include <algorithm>
#include <map>

namespace atomarium {
namespace {

constexpr size_t noCreature = SIZE_MAX;

/// Where the atoms in these rows are, and how they move together.
Creature creatureOfRows(const Box& box, const State& state, const std::vector<size_t>& rows) {
    const auto count = static_cast<double>(rows.size());
    Creature creature{.centre = state.position(rows.front())};
    // Seen from its first atom, a long creature may seem to be cut by a periodic edge.
    for (int round = 0; round < (box.wraps() ? 3 : 1); ++round) {
        Vec2 way;
        for (const size_t row : rows) {
            way += box.separation(creature.centre, state.position(row));
        }
        creature.centre = box.wrapped(creature.centre + way / count);
    }
    std::vector<AtomId> atoms;
    atoms.reserve(rows.size());
    Vec2 spread;
    double momentum = 0;
    for (const size_t row : rows) {
        const Vec2 arm = box.separation(creature.centre, state.position(row));
        atoms.push_back(state.id[row]);
        creature.velocity += state.velocity(row) / count;
        spread += Vec2{arm.x * arm.x, arm.y * arm.y} / count;
        momentum += cross(arm, state.velocity(row)) / count;
    }
    creature.atoms = std::move(atoms);
    creature.radius = std::sqrt(spread.x + spread.y);
    creature.turning = creature.radius > 0 ? momentum / (spread.x + spread.y) : 0;
    // Atoms that are spread evenly along an axis have a variance of a twelfth of its square.
    const auto spans = [](BoxAxis axis, double variance) {
        return !axis.open() && variance > axis.size * axis.size / 18;
    };
    creature.spansBox = spans(box.x(), spread.x) || spans(box.y(), spread.y);
    return creature;
}

/// Sets `placeOfRow` to the index of each atom's creature.
std::vector<Creature> creaturesAmong(const Setup& setup, const State& state,
                                     const Molecules& clusters, std::vector<size_t>& placeOfRow) {
    const std::vector<uint32_t> sizes = clusters.sizes();
    std::vector<std::vector<size_t>> members;
    placeOfRow.assign(state.size(), noCreature);
    for (size_t row = 0; row < state.size(); ++row) {
        if (sizes[row] >= smallestCreature) {
            placeOfRow[row] = members.size();
            members.emplace_back();
        }
        placeOfRow[row] = placeOfRow[clusters.leader[row]];
        if (placeOfRow[row] != noCreature) {
            members[placeOfRow[row]].push_back(row);
        }
    }
    const Box box(setup.box);
    std::vector<Creature> creatures(members.size());
    std::ranges::transform(members, creatures.begin(), [&](const std::vector<size_t>& rows) {
        return creatureOfRows(box, state, rows);
    });
    return creatures;
}

/// The atoms that have gone from a creature of the last look into one of this look.
struct Bequest {
    size_t from;
    size_t to;
    size_t atoms;
};

/// The largest first.
std::vector<Bequest> bequestsOf(const std::vector<Creature>& before, const State& state,
                                const std::vector<size_t>& placeOfRow) {
    std::vector<Bequest> bequests;
    for (size_t from = 0; from < before.size(); ++from) {
        std::map<size_t, size_t> counts;
        for (const size_t row : state.indicesOf(before[from].atoms)) {
            ++counts[placeOfRow[row]];
        }
        counts.erase(noCreature);
        for (const auto& [to, atoms] : counts) {
            bequests.push_back({from, to, atoms});
        }
    }
    std::ranges::stable_sort(bequests, std::greater(), &Bequest::atoms);
    return bequests;
}

} // namespace

void CreatureTracker::watch(const Setup& setup, const State& state, const Molecules& clusters) {
    if (step_ > state.step) {
        *this = {};
    }
    std::vector<size_t> placeOfRow;
    std::vector<Creature> now = creaturesAmong(setup, state, clusters, placeOfRow);
    std::vector<size_t> heirOf(creatures_.size(), noCreature);
    for (const Bequest& bequest : bequestsOf(creatures_, state, placeOfRow)) {
        const Creature& old = creatures_[bequest.from];
        Creature& young = now[bequest.to];
        size_t& heir = heirOf[bequest.from];
        const bool isMostOfOld = 2 * bequest.atoms > old.atoms.size();
        const bool isMostOfYoung = 2 * bequest.atoms > young.atoms.size();
        if (heir == noCreature && young.number == 0 && (isMostOfOld || isMostOfYoung)) {
            heir = bequest.to;
            young.number = old.number;
            young.since = old.since;
            young.wasFound = old.wasFound;
            young.splits += old.splits;
            young.merges += old.merges;
        } else if (heir != noCreature && isMostOfYoung) {
            young.mother = old.number;
            ++now[heir].splits;
            ++splits_;
        } else if (young.number != 0 && isMostOfOld) {
            ++young.merges;
            ++merges_;
        }
    }
    for (Creature& creature : now) {
        if (creature.number == 0) {
            creature.number = ++lastNumber_;
            creature.since = state.step;
            creature.wasFound = !step_ && state.step > 0;
        }
    }
    creatures_ = std::move(now);
    step_ = state.step;
}

const Creature* CreatureTracker::numbered(uint64_t number) const {
    const auto found = std::ranges::find(creatures_, number, &Creature::number);
    return found == creatures_.end() ? nullptr : &*found;
}

size_t sharedAtoms(const AtomIds& a, const AtomIds& b) {
    std::vector<AtomId> both;
    std::ranges::set_intersection(a, b, std::back_inserter(both));
    return both.size();
}

std::optional<Creature> creatureHolding(const Scene& scene, const AtomIds& atoms) {
    const std::vector<size_t> own = scene.state.indicesOf(atoms);
    if (own.empty()) {
        return std::nullopt;
    }
    const Box box(scene.setup.box);
    const Creature former = creatureOfRows(box, scene.state, own);
    const double range = 6 * former.radius + 2 * scene.setup.reach();
    std::vector<size_t> rows;
    for (size_t row = 0; row < scene.state.size(); ++row) {
        if (length(box.separation(former.centre, scene.state.position(row))) <= range) {
            rows.push_back(row);
        }
    }
    State near = scene.state;
    near.keepRows(rows);
    std::vector<size_t> placeOfRow;
    const std::vector<Creature> found =
        creaturesAmong(scene.setup, near, clustersOf(scene.setup, near), placeOfRow);
    const std::vector<Bequest> bequests = bequestsOf({former}, near, placeOfRow);
    return bequests.empty() ? std::nullopt : std::optional(found[bequests.front().to]);
}

} // namespace atomarium
