#pragma once

#include "engine/experiments/goals.h"

#include <deque>

namespace atomarium {

/// Rewards each body that was whole for a while, and then parts into two that both last. Clusters
/// that flicker in a gas, and cells that only bump into each other, earn nothing.
class DivisionJudge final : public Goal::Judge {
public:
    DivisionJudge(Setup setup, double /*yardstick*/) : setup_(std::move(setup)) {}

    void watch(Simulation& simulation) override;
    /// Equal halves count 1, and unequal parts less.
    [[nodiscard]] double verdict() const override { return score_; }
    [[nodiscard]] bool beginsEarly() const override { return true; }

private:
    /// For a creature of the look in the middle.
    [[nodiscard]] double scoreOf(const Creature& daughter) const;

    Setup setup_;
    CreatureTracker tracker_;
    std::deque<CreatureTracker> looks_;
    double score_ = 0;
};

} // namespace atomarium
