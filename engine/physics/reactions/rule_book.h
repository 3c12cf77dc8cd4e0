#pragma once

#include "engine/scene/reactions.h"

namespace atomarium {

/// The rules of a scene that can fire, with the tables that find the right ones quickly.
class RuleBook {
public:
    /// How two atoms stand to each other. Each rule is for one of these.
    enum class Meeting : uint8_t { Near, Linked, Alone };

    struct Rule : Reaction {
        /// Its place among the scene's reactions.
        size_t number;
        /// Its bit in the low half of an atom's roles. Rules share bits where there are many.
        uint32_t role;
    };

    explicit RuleBook(const Setup& setup);

    /// In the scene's order.
    [[nodiscard]] std::span<const Rule> rulesFor(Meeting meeting) const {
        return chapter(meeting).rules;
    }
    /// The bits of those rules, in both halves.
    [[nodiscard]] uint32_t rolesFor(Meeting meeting) const { return chapter(meeting).roles; }
    /// Those among them that belong to a rule with a high chance.
    [[nodiscard]] uint32_t likelyRolesFor(Meeting meeting) const {
        return chapter(meeting).likelyRoles;
    }
    /// Luck above this fires none of the others.
    [[nodiscard]] uint32_t rareLimitFor(Meeting meeting) const {
        return chapter(meeting).rareLimit;
    }
    /// A quick test that fails only where no rule with one of these roles fires.
    [[nodiscard]] bool mayFire(Meeting meeting, uint32_t roles, uint32_t luck) const {
        const Chapter& one = chapter(meeting);
        return (roles & (luck < one.rareLimit ? one.roles : one.likelyRoles)) != 0;
    }

    /// A bit in the low half for each rule whose first side an atom fits, and in the high half for
    /// the second.
    [[nodiscard]] uint32_t rolesOf(uint8_t species, uint32_t state) const;

    [[nodiscard]] double restDistance(uint8_t a, uint8_t b) const {
        return restDistances_[a * speciesCount_ + b];
    }
    [[nodiscard]] double rangeOf(const Reaction& rule, uint8_t a, uint8_t b) const {
        return rule.range ? *rule.range : Reaction::usualRange * restDistance(a, b);
    }
    /// The roles that, among atoms that are not linked, only rules with a barrier have.
    [[nodiscard]] uint32_t barredRoles() const { return barredRoles_; }
    /// The lowest of those barriers.
    [[nodiscard]] double lowestBarrier() const { return lowestBarrier_; }
    /// The longest range of any rule for atoms that are not linked, or 0.
    [[nodiscard]] double reach() const { return reach_; }

private:
    struct Chapter {
        std::vector<Rule> rules;
        uint32_t roles = 0;
        uint32_t likelyRoles = 0;
        uint32_t rareLimit = 0;
    };

    [[nodiscard]] const Chapter& chapter(Meeting meeting) const {
        return chapters_[static_cast<size_t>(meeting)];
    }
    [[nodiscard]] double longestRange(const Reaction& rule) const;

    size_t speciesCount_;
    std::vector<double> restDistances_;
    std::array<Chapter, 3> chapters_;
    double reach_ = 0;
    uint32_t barredRoles_ = 0;
    double lowestBarrier_ = infinity;
};

} // namespace atomarium
