#include "engine/physics/reactions/reactor.h"

#include "engine/physics/reactions/body_recoil.h"
#include "engine/physics/reactions/luck.h"
#include "engine/scene/limits.h"

#include <bit>
#include <utility>

namespace atomarium {
namespace {

SlotPair slotsOfRows(const Atoms& atoms, LinkRows rows) {
    return {atoms.slotOf[rows[0]], atoms.slotOf[rows[1]]};
}

bool areRowsLinked(const LinkTable& links, LinkRows rows) {
    bool linked = false;
    links.forEachEndAt(rows[0],
                       [&](LinkTable::End end) { linked = linked || end.otherRow == rows[1]; });
    return linked;
}

} // namespace

Reactor::Reactor(const Setup& setup, const State& state)
    : setup_(&setup), book_(setup), states_(state.size()),
      reactedAt_(state.extra(reactedColumn).toVector()), roles_(state.size()), taken_(state.size()),
      counts_(state.reactionCounts.toVector()) {
    const Column<double> states = state.extra(stateColumn);
    for (size_t row = 0; row < state.size(); ++row) {
        states_[row] = static_cast<uint32_t>(states[row]);
        roles_[row] = book_.rolesOf(state.species[row], states_[row]);
    }
    counts_.resize(setup.reactions.size());
    if (std::ranges::any_of(setup.reactions,
                            [](const Settings& rule) { return rule.flag("balance"); })) {
        bill_.emplace(setup);
    }
}

template <class Attempt>
bool Reactor::tryRules(const World& world, const Encounter& encounter,
                       const Attempt& attempt) const {
    const LinkRows rows = encounter.rows;
    const LinkRows reversed{rows[1], rows[0]};
    // One draw serves all rules: what is left of it after a rule's test is a fresh one.
    double draw = Luck::share(encounter.luck);
    for (const Rule& rule : book_.rulesFor(encounter.meeting)) {
        const bool forward = fits(world, rule, rows);
        const bool backward = !rule.alone && fits(world, rule, reversed);
        if ((!forward && !backward) ||
            (rule.barrier > 0 &&
             Recoil(world, slotsOfRows(world.atoms, rows), encounter.luck).approachEnergy() <
                 rule.barrier)) {
            continue;
        }
        if (rule.chance < 1 && draw >= rule.chance) {
            draw = (draw - rule.chance) / (1 - rule.chance);
            continue;
        }
        if ((forward && attempt(rule, rows)) || (backward && attempt(rule, reversed))) {
            return true;
        }
        draw /= rule.chance;
    }
    return false;
}

Turnover Reactor::react(World& world) {
    world.atoms.trackSlots();
    castRoles(world);
    const std::vector<Encounter> encounters = collectEncounters(world);
    for (const Encounter& encounter : encounters) {
        if (taken_[encounter.rows[0]] == 0 && taken_[encounter.rows[1]] == 0) {
            tryRules(world, encounter, [&](const Rule& rule, LinkRows rows) {
                return fire(world, rule, rows, encounter.luck);
            });
        }
    }
    applyPending(world);
    for (const Encounter& encounter : encounters) {
        taken_[encounter.rows[0]] = taken_[encounter.rows[1]] = 0;
    }
    return std::exchange(applied_, {});
}

void Reactor::follow(const Turnover& turnover) {
    turnover.applyTo(states_);
    turnover.applyTo(reactedAt_);
    turnover.applyTo(roles_);
    turnover.applyTo(taken_);
    const size_t first = roles_.size() - turnover.births.size();
    for (size_t i = 0; i < turnover.births.size(); ++i) {
        roles_[first + i] = book_.rolesOf(turnover.births[i].species, 0);
    }
}

void Reactor::copyInto(State& state) {
    if (std::exchange(statesHaveChanged_, false)) {
        state.extras[stateColumn] = std::vector<double>(states_.begin(), states_.end());
    }
    if (std::exchange(hasFired_, false)) {
        state.extras[reactedColumn] = reactedAt_;
        state.reactionCounts = counts_;
    }
}

void Reactor::castRoles(const World& world) {
    const Atoms& atoms = world.atoms;
    rolesBySlot_.resize(atoms.count + maxLanes);
    luckBySlot_.resize(atoms.count + maxLanes);
    energyBySlot_.resize(book_.barredRoles() != 0 ? atoms.count + maxLanes : 0);
    const Luck luck(world.seed, world.step);
    world.forEachBlock([&](Block block) {
        drawLuckAndRoles(atoms, block, luck, roles_.data(), luckBySlot_.data(),
                         rolesBySlot_.data());
        if (!energyBySlot_.empty()) {
            findKineticEnergies(atoms, block, energyBySlot_.data());
        }
    });
}

std::vector<Reactor::Encounter> Reactor::collectEncounters(const World& world) const {
    const size_t links = book_.rolesFor(Meeting::Linked) != 0 ? world.links.table().size() : 0;
    std::vector<std::vector<Encounter>> byBlock(blockCount(std::max(world.atoms.count, links)));
    forEachBlock(world.threads, links,
                 [&](Block block) { collectAmongLinks(world, block, byBlock[block.index]); });
    world.forEachBlock([&](Block block) { collectInBlock(world, block, byBlock[block.index]); });
    std::vector<Encounter> all;
    for (const std::vector<Encounter>& found : byBlock) {
        all.insert(all.end(), found.begin(), found.end());
    }
    std::ranges::sort(all);
    return all;
}

void Reactor::collectInBlock(const World& world, Block block, std::vector<Encounter>& found) const {
    const Atoms& atoms = world.atoms;
    const auto begin = static_cast<uint32_t>(block.begin);
    for (uint32_t slot = begin; slot < block.end && book_.rolesFor(Meeting::Alone) != 0; ++slot) {
        if (book_.mayFire(Meeting::Alone, rolesBySlot_[slot], luckBySlot_[slot])) {
            collectIfPromising(world, {slot, slot}, Meeting::Alone, found);
        }
    }
    if (book_.reach() > 0) {
        thread_local std::vector<SlotPair> candidates;
        candidates.clear();
        findNearCandidates(atoms, world.neighbours, block,
                           {rolesBySlot_.data(), luckBySlot_.data(), book_.rolesFor(Meeting::Near),
                            book_.likelyRolesFor(Meeting::Near), book_.rareLimitFor(Meeting::Near),
                            book_.reach(), book_.barredRoles(), book_.lowestBarrier(),
                            energyBySlot_.data()},
                           candidates);
        for (const SlotPair slots : candidates) {
            collectIfPromising(world, slots, Meeting::Near, found);
        }
    }
}

void Reactor::collectAmongLinks(const World& world, Block block,
                                std::vector<Encounter>& found) const {
    const LinkTable& links = world.links.table();
    for (size_t link = block.begin; link < block.end; ++link) {
        if (links.roleOf(link) == LinkTable::Role::Gone) {
            continue;
        }
        const SlotPair slots = slotsOfRows(world.atoms, links.rowsOf(link));
        if (book_.mayFire(Meeting::Linked,
                          std::rotl(rolesBySlot_[slots[0]], 16) & rolesBySlot_[slots[1]],
                          luckBySlot_[slots[0]] * luckBySlot_[slots[1]])) {
            collectIfPromising(world, slots, Meeting::Linked, found);
        }
    }
}

void Reactor::collectIfPromising(const World& world, SlotPair slots, Meeting meeting,
                                 std::vector<Encounter>& found) const {
    const Atoms& atoms = world.atoms;
    const std::array luck{luckBySlot_[slots[0]], luckBySlot_[slots[1]]};
    Encounter encounter{.rows = {atoms.rowOf[slots[0]], atoms.rowOf[slots[1]]},
                        .meeting = meeting,
                        .luck = meeting == Meeting::Alone ? luck[0] : luck[0] * luck[1]};
    if (std::pair(luck[1], encounter.rows[1]) < std::pair(luck[0], encounter.rows[0])) {
        std::swap(encounter.rows[0], encounter.rows[1]);
    }
    // A rule that takes energy mostly fails, and here that costs no sorting.
    const auto mayBePaidFor = [&](const Rule& rule, LinkRows rows) {
        if (!rule.balance || BodyRecoil::isNeeded(world, rows)) {
            return true;
        }
        const Outcome outcome = outcomeOf(world, rule, rows);
        const std::optional<double> cost = bill_.value().plainCost(world, outcome);
        return !cost || Recoil(world, slotsOfRows(atoms, rows), encounter.luck)
                            .gaining(rule.heat - *cost, outcome.species);
    };
    if (tryRules(world, encounter, mayBePaidFor) &&
        (meeting != Meeting::Near || !areRowsLinked(world.links.table(), encounter.rows))) {
        encounter.rank = Luck::scrambled(encounter.luck);
        found.push_back(encounter);
    }
}

bool Reactor::fits(const World& world, const Rule& rule, LinkRows rows) const {
    const Atoms& atoms = world.atoms;
    const SlotPair slots = slotsOfRows(atoms, rows);
    const std::array species{atoms.species[slots[0]], atoms.species[slots[1]]};
    if (!rule.sides[0].admits(species[0], states_[rows[0]]) ||
        !rule.sides[1].admits(species[1], states_[rows[1]]) ||
        (rule.same && species[0] != species[1])) {
        return false;
    }
    if (rule.alone || rule.linked) {
        return true;
    }
    const Vec2 way = world.box.separation(atoms.position(slots[0]), atoms.position(slots[1]));
    const double range = book_.rangeOf(rule, species[0], species[1]);
    return dot(way, way) < range * range;
}

Outcome Reactor::outcomeOf(const World& world, const Rule& rule, LinkRows rows) const {
    Outcome outcome{.rows = rows, .parts = rule.parts()};
    for (size_t side = 0; side < rows.size(); ++side) {
        outcome.species[side] = rule.sides[rule.alone ? 0 : side].toSpecies.value_or(
            world.atoms.species[world.atoms.slotOf[rows[side]]]);
    }
    if (rule.joins()) {
        const double length =
            rule.length.value_or(book_.restDistance(outcome.species[0], outcome.species[1]));
        outcome.newLink = {.length = length,
                           .otherLength = length,
                           .stiffness = rule.stiffness,
                           .kind = LinkKind::Spring};
    }
    return outcome;
}

bool Reactor::fire(World& world, const Rule& rule, LinkRows rows, uint32_t luck) {
    const LinkTable& links = world.links.table();
    // A scene with more could be saved, and not opened again.
    if (rule.joins() &&
        links.size() - links.count(LinkTable::Role::Gone) + pending_.size() >= limits::links) {
        return false;
    }
    const Outcome outcome = outcomeOf(world, rule, rows);
    if (!setMotion(world, rule, outcome, luck)) {
        return false;
    }
    for (size_t side = 0; side < rule.atomCount(); ++side) {
        const uint32_t row = rows[side];
        const uint32_t state = rule.sides[side].toState.value_or(states_[row]);
        statesHaveChanged_ = std::exchange(states_[row], state) != state || statesHaveChanged_;
        roles_[row] = book_.rolesOf(outcome.species[side], state);
        reactedAt_[row] = static_cast<double>(world.step);
        taken_[row] = 1;
    }
    pending_.push_back(outcome);
    ++counts_[rule.number];
    hasFired_ = true;
    return true;
}

bool Reactor::setMotion(World& world, const Rule& rule, const Outcome& outcome, uint32_t luck) {
    const double gain = rule.balance ? rule.heat - costOf(world, outcome) : 0;
    if (rule.balance && BodyRecoil::isNeeded(world, outcome.rows)) {
        // Its bodies must have the masses and the rods that earlier reactions have left them.
        catchUpAround(world, BodyRecoil(world, outcome).rows());
        const Vec2 line = Recoil(world, slotsOfRows(world.atoms, outcome.rows), luck).line();
        return BodyRecoil(world, outcome).push(world, *setup_, line, gain);
    }
    const SlotPair slots = slotsOfRows(world.atoms, outcome.rows);
    const Recoil recoil(world, slots, luck);
    const std::optional<Recoil::Velocities> velocities =
        rule.balance ? recoil.gaining(gain, outcome.species) : recoil.withMassesOf(outcome.species);
    for (size_t side = 0; side < rule.atomCount() && velocities; ++side) {
        world.atoms.setVelocity(slots[side], (*velocities)[side]);
    }
    return velocities.has_value();
}

double Reactor::costOf(World& world, const Outcome& outcome) {
    EnergyBill& bill = bill_.value();
    if (const std::optional<double> plain = bill.plainCost(world, outcome)) {
        return *plain;
    }
    // It must pay for the world as the reactions before it have left it.
    if (bill.changesOwnPairsOnly(outcome)) {
        if (!pending_.empty() &&
            (!bill.looksAtPartnersOnly() || hasPartnerThatReacted(world, outcome))) {
            applyPending(world);
        }
        if (const std::optional<double> cost = bill.costOfOwnPairs(world, outcome)) {
            return *cost;
        }
    }
    if (!pending_.empty() && bill.feelsFarCharges(world, outcome)) {
        applyPending(world);
    }
    std::vector<uint32_t> rows = bill.rowsAround(world, outcome);
    if (catchUpAround(world, rows)) {
        rows = bill.rowsAround(world, outcome);
    }
    return bill.cost(world, outcome, rows);
}

bool Reactor::hasPartnerThatReacted(const World& world, const Outcome& outcome) const {
    const Atoms& atoms = world.atoms;
    return std::ranges::any_of(outcome.rows, [&](uint32_t row) {
        return std::ranges::any_of(world.neighbours.partnersOf(atoms.slotOf[row]),
                                   [&](uint32_t slot) { return taken_[atoms.rowOf[slot]] != 0; });
    });
}

bool Reactor::catchUpAround(World& world, std::span<const uint32_t> rows) {
    if (pending_.empty() ||
        std::ranges::none_of(rows, [&](uint32_t row) { return taken_[row] != 0; })) {
        return false;
    }
    applyPending(world);
    return true;
}

void Reactor::applyPending(World& world) {
    std::ranges::copy(applyOutcomes(world, pending_).speciesChanges,
                      std::back_inserter(applied_.speciesChanges));
    pending_.clear();
}

bool reactIn(State& state, const Setup& setup, int threads) {
    Reactor reactor(setup, state);
    World world(setup, state, threads, reactor.reach());
    const Turnover turnover = reactor.react(world);
    if (!reactor.hasFired()) {
        return false;
    }
    // The world has wrapped the positions in its own way.
    const Column<double> x = state.x;
    const Column<double> y = state.y;
    world.atoms.copyInto(world.threads, state);
    state.x = x;
    state.y = y;
    world.links.copyInto(state);
    reactor.copyInto(state);
    if (!turnover.empty() && !state.junctions.empty()) {
        const std::unique_ptr<Dynamics> dynamics = setup.law->makeDynamics(setup);
        dynamics->resume(state);
        dynamics->copyInto(state);
    }
    return true;
}

} // namespace atomarium
