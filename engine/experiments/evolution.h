#pragma once

#include "engine/experiments/goals.h"
#include "engine/support/random.h"

#include <deque>

namespace atomarium {

inline constexpr size_t usualStarts = 3;
inline constexpr size_t mostStarts = 100;

/// A child of two parents, or of one if they are the same, mutated by `amount`.
Setup bred(const Setup& first, const Setup& second, double amount, RandomSequence& draws);

/// A genetic algorithm over a scene's rules. Every candidate is judged from the same few starts,
/// and the scene's seed decides all else, so the result does not depend on the threads.
class Evolution {
public:
    struct Plan {
        /// It is copied.
        const Goal* goal = nullptr;
        size_t population = 16;
        int64_t steps = 600;
        Hardware hardware;
        /// The first is the scene itself. A candidate's fitness is the mean over them.
        size_t starts = 1;
    };

    struct Candidate {
        Setup setup;
        /// From 1 up. It stays for as long as the candidate survives.
        uint64_t number = 0;
        std::optional<double> fitness;
        /// Of all its runs. The end is that of the first, or its start where memory is short.
        Verdict verdict;
    };

    /// Throws an InputError if the scene has nothing to evolve.
    Evolution(const Scene& scene, const Plan& plan);

    /// Breeds and judges one generation. If it is stopped, it returns false and changes nothing.
    /// `report` gets the share of this generation that is done.
    bool advance(const std::stop_token& stop = {}, const Headway::Report& report = {});

    /// These need at least one generation.
    [[nodiscard]] const Candidate& best() const { return population_.front(); }
    /// The fittest first.
    [[nodiscard]] const std::vector<Candidate>& population() const { return population_; }
    /// Of those whose fitness is finite. Undefined if there are none.
    [[nodiscard]] double meanFitness() const;

    [[nodiscard]] int generations() const { return generations_; }

private:
    [[nodiscard]] std::vector<Candidate> nextPopulation() const;
    [[nodiscard]] double noveltyOf(const Candidate& candidate) const;

    Scene scene_;
    Plan plan_;
    Goal goal_;
    std::vector<Scene> starts_;
    std::vector<Candidate> population_;
    int generations_ = 0;
    uint64_t lastNumber_ = 0;
    /// The latest behaviours that the goal has told of, with their candidates' numbers.
    std::deque<std::pair<uint64_t, Behaviour>> seen_;
    BehaviourSpace space_;
};

} // namespace atomarium
