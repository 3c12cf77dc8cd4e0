#include "engine/experiments/evolution.h"

#include "engine/experiments/trial.h"
#include "engine/scene/genes.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <numeric>

namespace atomarium {
namespace {

constexpr size_t mostAtomsKeptForPictures = 2'000'000;
constexpr size_t mostBehavioursRemembered = 2000;
constexpr size_t neighboursForNovelty = 5;

Verdict meanVerdict(std::span<const Verdict> verdicts) {
    Verdict mean{.end = verdicts.front().end};
    const auto living = static_cast<double>(std::ranges::count_if(
        verdicts, [](const Verdict& one) { return one.behaviour.has_value(); }));
    Behaviour behaviour;
    for (const Verdict& verdict : verdicts) {
        mean.score += verdict.score / static_cast<double>(verdicts.size());
        for (size_t i = 0; verdict.behaviour && i < behaviour.traits.size(); ++i) {
            behaviour.traits[i] += verdict.behaviour->traits[i] / living;
        }
    }
    mean.behaviour = living > 0 ? std::optional(behaviour) : std::nullopt;
    return mean;
}

} // namespace

Setup bred(const Setup& first, const Setup& second, double amount, RandomSequence& draws) {
    Setup child = first;
    crossRules(child, second, draws);
    mutateRules(child, amount, draws);
    return child;
}

Evolution::Evolution(const Scene& scene, const Plan& plan)
    : scene_(scene), plan_(plan), goal_(*plan.goal) {
    checkRulesCanBeTried(scene);
    starts_.reserve(plan.starts);
    for (size_t start = 0; start < plan.starts; ++start) {
        starts_.push_back(anotherStart(scene, static_cast<uint32_t>(start)));
    }
}

bool Evolution::advance(const std::stop_token& stop, const Headway::Report& report) {
    std::vector<Candidate> next = nextPopulation();
    const auto survivors =
        std::ranges::count_if(next, [](const Candidate& one) { return one.number != 0; });
    const std::span<Candidate> fresh = std::span(next).subspan(static_cast<size_t>(survivors));
    std::vector<Verdict> verdicts(fresh.size() * starts_.size());
    Headway headway(static_cast<double>(verdicts.size()) * static_cast<double>(plan_.steps),
                    report);
    const double yardstick = yardstickOf(scene_);
    const bool keepsEnds = next.size() * scene_.state.size() <= mostAtomsKeptForPictures;
    runSideBySide(
        verdicts.size(), plan_.hardware.threads, stop, [&](size_t i, const std::stop_token& halt) {
            const Scene& start = starts_[i % starts_.size()];
            Scene scene{fresh[i / starts_.size()].setup, start.state};
            scene.setup.general.set("seed", start.setup.general.value("seed"));
            PlannedRun run(scene, plan_.steps, {1, plan_.hardware.device}, halt, &headway);
            verdicts[i] = verdictOn(scene, run, goal_, yardstick);
            if (!keepsEnds || i % starts_.size() > 0) {
                verdicts[i].end = start.state;
            }
        });
    if (stop.stop_requested()) {
        return false;
    }
    for (size_t i = 0; i < fresh.size(); ++i) {
        fresh[i].number = ++lastNumber_;
        fresh[i].verdict =
            meanVerdict(std::span(verdicts).subspan(i * starts_.size(), starts_.size()));
        if (const auto& behaviour = fresh[i].verdict.behaviour) {
            seen_.emplace_back(lastNumber_, *behaviour);
            space_.add(*behaviour);
        }
    }
    while (seen_.size() > mostBehavioursRemembered) {
        seen_.pop_front();
    }
    for (Candidate& candidate : next) {
        candidate.fitness =
            candidate.verdict.score * (candidate.verdict.behaviour ? noveltyOf(candidate) : 1);
    }
    std::ranges::stable_sort(next, std::greater(), &Candidate::fitness);
    population_ = std::move(next);
    ++generations_;
    return true;
}

double Evolution::noveltyOf(const Candidate& candidate) const {
    Numbers distances;
    for (const auto& [number, behaviour] : seen_) {
        if (number != candidate.number) {
            distances.push_back(space_.distance(*candidate.verdict.behaviour, behaviour));
        }
    }
    std::ranges::sort(distances);
    distances.resize(std::min(distances.size(), neighboursForNovelty));
    return distances.empty() ? 1
                             : std::accumulate(distances.begin(), distances.end(), 0.0) /
                                   static_cast<double>(distances.size());
}

double Evolution::meanFitness() const {
    double sum = 0;
    double count = 0;
    for (const Candidate& candidate : population_) {
        if (isDefined(candidate.fitness.value())) {
            sum += candidate.fitness.value();
            ++count;
        }
    }
    return count > 0 ? sum / count : undefined;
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
