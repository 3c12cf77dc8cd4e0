#include "engine/experiments/evolution.h"

#include "engine/scene/genes.h"
#include "engine/support/errors.h"
#include "engine/support/maths.h"
#include "engine/support/parallel.h"

#include <algorithm>

namespace atomarium {

Setup bred(const Setup& first, const Setup& second, double amount, RandomSequence& draws) {
    Setup child = first;
    crossRules(child, second, draws);
    mutateRules(child, amount, draws);
    return child;
}

Evolution::Evolution(const Scene& scene, const Plan& plan) : scene_(scene), plan_(plan) {
    if (!hasGenes(*scene.setup.law)) {
        throw InputError(Text::tr("The law {0} has no rules to evolve."), scene.setup.law->name);
    }
    if (scene.state.size() == 0 && scene.setup.emitters.empty()) {
        throw InputError(Text::tr("The scene has no atoms to try rules on."));
    }
}

bool Evolution::advance(const std::stop_token& stop) {
    std::vector<Candidate> next = nextPopulation();
    parallelFor(plan_.hardware.threads, next.size(), [&](size_t i) {
        if (!next[i].fitness) {
            next[i].fitness = fitnessOf({next[i].setup, scene_.state}, *plan_.goal, plan_.steps,
                                        stop, plan_.hardware.device);
        }
    });
    if (stop.stop_requested()) {
        return false;
    }
    std::ranges::stable_sort(next, std::greater(), &Candidate::fitness);
    population_ = std::move(next);
    ++generations_;
    return true;
}

double Evolution::meanFitness() const {
    double sum = 0;
    for (const Candidate& candidate : population_) {
        sum += candidate.fitness.value();
    }
    return sum / static_cast<double>(population_.size());
}

std::vector<Evolution::Candidate> Evolution::nextPopulation() const {
    RandomSequence draws(Random(scene_.setup.seed(), Stream::Breeding, generations_));
    std::vector<Candidate> next;
    if (population_.empty()) {
        // From the scene's own rules out to ones that have nothing in common with them.
        for (size_t i = 0; i < plan_.population; ++i) {
            next.push_back({scene_.setup});
            if (i > 0) {
                mutateRules(next.back().setup,
                            0.1 + 0.9 * static_cast<double>(i) /
                                      static_cast<double>(plan_.population),
                            draws);
            }
        }
        return next;
    }
    next.assign(population_.begin(),
                population_.begin() + std::max<ptrdiff_t>(1, std::ssize(population_) / 8));
    const auto winnerOfThree = [&]() -> const Setup& {
        const size_t count = population_.size();
        return population_[std::min({draws.below(count), draws.below(count), draws.below(count)})]
            .setup;
    };
    while (next.size() < plan_.population) {
        const Setup& first = winnerOfThree();
        const Setup& second = winnerOfThree();
        const double amount = 0.03 * maths::pow(8, draws.uniform().x); // Fine steps and bold ones.
        next.push_back({bred(first, second, amount, draws)});
    }
    return next;
}

} // namespace atomarium
