#pragma once

#include "engine/physics/reactions/energy_bill.h"
#include "engine/physics/reactions/near_candidates.h"
#include "engine/physics/reactions/recoil.h"
#include "engine/physics/reactions/rule_book.h"

namespace atomarium {

/// Runs a scene's reactions, which end each step, and keeps the atoms' states.
///
/// All threads first collect the encounters for which some rule would fire. One thread then takes
/// them in the order of their ranks, and drops those that have lost an atom to an earlier one.
class Reactor {
public:
    /// `setup` must outlive it.
    Reactor(const Setup& setup, const State& state);

    /// How far the world's neighbour list must reach.
    [[nodiscard]] double reach() const { return book_.reach(); }

    /// Changes the world. Returns its changes of species, for all else that must follow them.
    Turnover react(World& world);
    [[nodiscard]] bool hasFired() const { return hasFired_; }

    /// For births and deaths.
    void follow(const Turnover& turnover);
    /// The State must have the present rows.
    void copyInto(State& state);

private:
    using Meeting = RuleBook::Meeting;
    using Rule = RuleBook::Rule;

    /// Two atoms that meet, or one that stands in both places.
    struct Encounter {
        uint32_t rank;
        /// The one that is tried first as `a` comes first.
        LinkRows rows;
        Meeting meeting;
        uint32_t luck;

        friend auto operator<=>(const Encounter&, const Encounter&) = default;
    };

    void castRoles(const World& world);
    [[nodiscard]] std::vector<Encounter> collectEncounters(const World& world) const;
    void collectInBlock(const World& world, Block block, std::vector<Encounter>& found) const;
    void collectAmongLinks(const World& world, Block block, std::vector<Encounter>& found) const;
    void collectIfPromising(const World& world, SlotPair slots, Meeting meeting,
                            std::vector<Encounter>& found) const;

    /// Calls `attempt(rule, rows)` for each rule that fits and whose chance comes up, each way
    /// round, until one returns true.
    template <class Attempt>
    bool tryRules(const World& world, const Encounter& encounter, const Attempt& attempt) const;
    [[nodiscard]] bool fits(const World& world, const Rule& rule, LinkRows rows) const;
    [[nodiscard]] Outcome outcomeOf(const World& world, const Rule& rule, LinkRows rows) const;
    /// False if it cannot be paid for.
    bool fire(World& world, const Rule& rule, LinkRows rows, uint32_t luck);
    /// Gives the atoms their new velocities, or returns false.
    bool setMotion(World& world, const Rule& rule, const Outcome& outcome, uint32_t luck);
    double costOf(World& world, const Outcome& outcome);
    [[nodiscard]] bool hasPartnerThatReacted(const World& world, const Outcome& outcome) const;
    /// Applies what is pending if one of these atoms has reacted, and returns whether it did.
    bool catchUpAround(World& world, std::span<const uint32_t> rows);
    void applyPending(World& world);

    const Setup* setup_;
    RuleBook book_;
    std::optional<EnergyBill> bill_;
    /// These are by row.
    std::vector<uint32_t> states_;
    std::vector<double> reactedAt_;
    std::vector<uint32_t> roles_;
    std::vector<uint8_t> taken_;
    /// These are by slot, and last for one step.
    std::vector<uint32_t> rolesBySlot_;
    std::vector<uint32_t> luckBySlot_;
    std::vector<float> energyBySlot_;

    std::vector<double> counts_;
    std::vector<Outcome> pending_;
    Turnover applied_;
    /// Since the State was last told.
    bool hasFired_ = false;
    bool statesHaveChanged_ = false;
};

/// The same for a State that another device has just stepped. Returns whether anything reacted.
bool reactIn(State& state, const Setup& setup, int threads);

} // namespace atomarium
