#include "engine/experiments/atlas.h"

#include "engine/experiments/atlas_map.h"
#include "engine/experiments/trial.h"
#include "engine/scene/genes.h"
#include "engine/support/errors.h"

#include <fmt/format.h>

#include <numeric>

namespace atomarium {
namespace {

/// The rules of a round's trials depend only on the rounds before, so they can run side by side.
constexpr size_t trialsInARound = 32;
constexpr int64_t legsOfATrial = 6;

} // namespace

Atlas::Atlas(const Scene& scene, const Plan& plan)
    : scene_{scene.setup, scene.state}, plan_(plan), yardstick_(yardstickOf(scene)) {
    checkRulesCanBeTried(scene);
}

void Atlas::search(const std::stop_token& stop, FunctionRef<void()> judged,
                   const Headway::Report& report) {
    Headway headway(static_cast<double>(plan_.trials - tally_.tried) *
                        static_cast<double>(plan_.steps),
                    report);
    while (tally_.tried < plan_.trials && !stop.stop_requested()) {
        const size_t first = tally_.tried;
        if (first % trialsInARound == 0) {
            chooseParents();
        }
        std::vector<std::optional<Outcome>> outcomes(
            std::min(trialsInARound - first % trialsInARound, plan_.trials - first));
        std::mutex handover;
        runSideBySide(outcomes.size(), plan_.hardware.threads, stop,
                      [&](size_t i, const std::stop_token& halt) {
                          std::optional<Outcome> outcome = tryOut(first + i, halt, headway);
                          const std::scoped_lock lock(handover);
                          outcomes[i] = std::move(outcome);
                          for (size_t due = tally_.tried - first;
                               due < outcomes.size() && outcomes[due]; ++due) {
                              judge(*std::exchange(outcomes[due], std::nullopt));
                              judged();
                          }
                      });
    }
}

void Atlas::chooseParents() {
    std::vector<std::pair<double, size_t>> byOddness;
    byOddness.reserve(worlds_.size());
    for (const Numbers& row : distances()) {
        byOddness.emplace_back(-std::accumulate(row.begin(), row.end(), 0.0), byOddness.size());
    }
    std::ranges::sort(byOddness);
    parents_.clear();
    std::ranges::transform(byOddness, std::back_inserter(parents_),
                           [this](const auto& one) { return worlds_[one.second].scene.setup; });
}

Setup Atlas::rulesOf(size_t trial) const {
    // Steps from 0 up belong to evolution.
    RandomSequence draws(
        Random(scene_.setup.seed(), Stream::Breeding, -1 - static_cast<int64_t>(trial)));
    Setup setup = scene_.setup;
    const Vec2 chance = draws.uniform();
    if (plan_.near) {
        if (trial > 0) {
            mutateRules(setup, *plan_.near * (0.5 + chance.x), draws);
        }
    } else if (parents_.empty() || 5 * trial < plan_.trials || chance.y < 0.2) {
        rollRules(setup, static_cast<uint32_t>(draws.below(1'000'000)));
        if (trial % 3 == 0) {
            return setup;
        }
        skewRules(setup, 0.4, draws);
    } else {
        // The children of odd worlds are odder than any roll is likely to be.
        const Vec2 picks = draws.uniform() * static_cast<double>(parents_.size());
        setup = parents_[static_cast<size_t>(std::min(picks.x, picks.y))];
        mutateRules(setup, 0.05 + 0.25 * chance.x, draws);
        skewRules(setup, 0.3 * (1 - chance.x), draws);
    }
    setup.general.set("rules_seed", Unset());
    return setup;
}

std::optional<Atlas::Outcome> Atlas::tryOut(size_t trial, const std::stop_token& stop,
                                            Headway& headway) const {
    Outcome outcome{Fate::BlownUp, {trial, {rulesOf(trial), scene_.state}}};
    Scene& scene = outcome.world.scene;
    try {
        PlannedRun run(scene, plan_.steps, {1, plan_.hardware.device}, stop, &headway);
        BehaviourWatch watch(scene.setup, yardstick_);
        if (!run.watch(plan_.steps / 2, legsOfATrial,
                       [&](Simulation& simulation) { watch.watch(simulation.state()); })) {
            return std::nullopt;
        }
        scene.state = run.simulation().state();
        outcome.world.behaviour = watch.behaviour();
        if (!watch.isWild()) {
            outcome.fate = watch.isDead() ? Fate::Dead : Fate::Alive;
        }
    } catch (const DeviceError&) {
        throw; // That says nothing about the rules.
    } catch (const Error&) {
        outcome.fate = Fate::BlownUp;
    }
    return outcome;
}

void Atlas::judge(Outcome outcome) {
    ++tally_.tried;
    if (outcome.fate != Fate::Alive) {
        ++(outcome.fate == Fate::Dead ? tally_.dead : tally_.blownUp);
        return;
    }
    const auto isTwin = [&](const World& world) {
        return world.behaviour == outcome.world.behaviour;
    };
    if (std::ranges::any_of(worlds_, isTwin)) {
        return;
    }
    space_.add(outcome.world.behaviour);
    worlds_.push_back(std::move(outcome.world));
    if (worlds_.size() > plan_.count) {
        const size_t leaving = mostCrowdedOf(distances());
        std::swap(worlds_[leaving], worlds_.back());
        worlds_.pop_back();
        if (leaving == plan_.count) {
            return;
        }
    }
    std::vector<World> ordered;
    ordered.reserve(worlds_.size());
    for (const size_t index : orderInGrid(distances(), columnsOfAtlas(plan_.count))) {
        ordered.push_back(std::move(worlds_[index]));
    }
    worlds_ = std::move(ordered);
}

std::vector<Numbers> Atlas::distances() const {
    std::vector<Numbers> table(worlds_.size(), Numbers(worlds_.size()));
    for (size_t a = 0; a < worlds_.size(); ++a) {
        for (size_t b = 0; b < a; ++b) {
            table[a][b] = table[b][a] = distance(worlds_[a], worlds_[b]);
        }
    }
    return table;
}

std::string Atlas::table() const {
    std::string text = "file,row,column,trial";
    for (uint8_t trait = 0; trait < Behaviour::TraitCount; ++trait) {
        text += fmt::format(",{}", keyOf(static_cast<Behaviour::Trait>(trait)));
    }
    const size_t columns = columnsOfAtlas(plan_.count);
    for (size_t place = 0; place < worlds_.size(); ++place) {
        text += fmt::format("\n{},{},{},{}", atlasFileName(place), place / columns, place % columns,
                            worlds_[place].trial);
        for (const double trait : worlds_[place].behaviour.traits) {
            text += fmt::format(",{:.4f}", std::round(1e4 * trait) / 1e4 + 0.0);
        }
    }
    return text + "\n";
}

size_t columnsOfAtlas(size_t count) {
    return static_cast<size_t>(std::ceil(std::sqrt(static_cast<double>(count))));
}

std::string atlasFileName(size_t place) {
    return fmt::format("{:02}.atoms", place);
}

} // namespace atomarium
