#pragma once

#include "engine/experiments/planned_run.h"
#include "engine/measure/behaviour.h"

namespace atomarium {

/// What evolution rewards.
struct Goal {
    class Judge;

    std::string name;
    std::string label;
    std::string help;
    /// All candidates of a search get the same yardstick.
    std::function<std::unique_ptr<Judge>(const Setup&, double yardstick)> makeJudge;
    /// The score of rules that are not valid, or that blow up.
    double worst = 0;
};

/// Judges looks that are evenly spread over the second half of a run. Higher is better.
class Goal::Judge {
public:
    virtual ~Judge() = default;
    virtual void watch(Simulation& simulation) = 0;
    [[nodiscard]] virtual double verdict() const = 0;
    /// Whether it begins after a fifth of the run already, because it waits for rare events.
    [[nodiscard]] virtual bool beginsEarly() const { return false; }
    /// If it gives one, the verdict is multiplied by how new that is to the search.
    [[nodiscard]] virtual std::optional<Behaviour> behaviour() const { return std::nullopt; }
};

/// Those with names of their own.
const std::vector<Goal>& allGoals();

/// Throws an InputError that lists the goals if none has this name.
const Goal& goalNamed(std::string_view name);

/// A goal's name, or a measurement: KEY or max:KEY for as much as can be, min:KEY for as little,
/// and KEY=VALUE for that value. Throws an InputError.
Goal goalFrom(std::string_view text, const Setup& setup);

/// What one run has shown.
struct Verdict {
    double score = 0;
    std::optional<Behaviour> behaviour;
    /// Its start, if it failed.
    State end;
};

/// Makes the steps of `run`, whose scene this is. One that is stopped gets the worst score.
Verdict verdictOn(const Scene& scene, PlannedRun& run, const Goal& goal, double yardstick);

/// The score of one run on one thread.
double fitnessOf(const Scene& scene, const Goal& goal, int64_t steps,
                 const std::stop_token& stop = {}, Device device = {});

} // namespace atomarium
