#include "engine/experiments/goals.h"

#include "engine/experiments/division_judge.h"
#include "engine/measure/measurements.h"
#include "engine/scene/box.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <map>

namespace atomarium {
namespace {

constexpr int64_t snapshots = 20;

class MotionJudge final : public Goal::Judge {
public:
    MotionJudge(const Setup& /*setup*/, double /*yardstick*/) {}

    void watch(Simulation& simulation) override {
        const State& state = simulation.state();
        for (size_t i = 0; i < state.size(); ++i) {
            speeds_ += length(state.velocity(i));
        }
        count_ += static_cast<double>(state.size());
    }

    [[nodiscard]] double verdict() const override { return speeds_ / std::max(1.0, count_); }

private:
    double speeds_ = 0;
    double count_ = 0;
};

class CellJudge final : public Goal::Judge {
public:
    CellJudge(const Setup& setup, double /*yardstick*/) : setup_(setup) {}

    void watch(Simulation& simulation) override {
        const State& state = simulation.state();
        // Clusters take long to find and change slowly.
        if (seen_++ % 5 == 0) {
            const std::vector<uint32_t> sizes = clustersOf(setup_, state).sizes();
            cells_ += static_cast<double>(std::ranges::count_if(
                sizes, [](uint32_t size) { return size >= smallestCreature; }));
            ++counts_;
        }
    }

    [[nodiscard]] double verdict() const override { return cells_ / std::max(1.0, counts_); }

private:
    Setup setup_;
    int seen_ = 0;
    double cells_ = 0;
    double counts_ = 0;
};

/// Rewards each cluster for the way that it has gone, and for the members that it has kept.
class CreatureJudge final : public Goal::Judge {
public:
    CreatureJudge(const Setup& setup, double /*yardstick*/) : setup_(setup), box_(setup.box) {}

    void watch(Simulation& simulation) override {
        const State& state = simulation.state();
        if (!first_) {
            first_ = last_ = state;
            ways_.resize(state.size());
        }
        // Added up in short legs, since a periodic box hides the long way.
        for (size_t i = 0; i < ways_.size(); ++i) {
            const auto before = last_.indexOf(first_->id[i]);
            const auto now = state.indexOf(first_->id[i]);
            ways_[i] += before && now
                            ? box_.separation(last_.position(*before), state.position(*now))
                            : Vec2();
        }
        last_ = state;
    }

    [[nodiscard]] double verdict() const override {
        if (!first_ || ways_.empty() || last_.time == first_->time) {
            return 0;
        }
        const Molecules early = clustersOf(setup_, *first_);
        const Molecules late = clustersOf(setup_, last_);
        std::map<std::pair<uint32_t, uint32_t>, std::pair<double, Vec2>> together;
        for (size_t i = 0; i < ways_.size(); ++i) {
            if (const auto row = last_.indexOf(first_->id[i])) {
                auto& members = together[{early.leader[i], late.leader[*row]}];
                members = {members.first + 1, members.second + ways_[i]};
            }
        }
        const std::vector<uint32_t> earlySizes = early.sizes();
        const std::vector<uint32_t> lateSizes = late.sizes();
        double score = 0;
        for (const auto& entry : together) {
            const double kept = entry.second.first;
            const double loyalty =
                kept / (earlySizes[entry.first.first] + lateSizes[entry.first.second] - kept);
            // A cluster that spans a periodic box is a current, and no creature.
            const bool isBody = kept >= smallestCreature &&
                                (!box_.wraps() || 2 * kept < static_cast<double>(ways_.size()));
            score += isBody ? loyalty * loyalty * length(entry.second.second) : 0;
        }
        return score / static_cast<double>(ways_.size()) / (last_.time - first_->time);
    }

private:
    Setup setup_;
    Box box_;
    std::optional<State> first_;
    State last_;
    std::vector<Vec2> ways_;
};

/// Gives a living world 1, and leaves it to the search to say how new its behaviour is.
class NoveltyJudge final : public Goal::Judge {
public:
    NoveltyJudge(const Setup& setup, double yardstick) : watch_(setup, yardstick) {}

    void watch(Simulation& simulation) override {
        if (seen_++ % 4 == 0) {
            watch_.watch(simulation.state());
        }
    }

    [[nodiscard]] double verdict() const override {
        return watch_.isDead() || watch_.isWild() ? 0 : 1;
    }

    [[nodiscard]] std::optional<Behaviour> behaviour() const override {
        return verdict() > 0 ? std::optional(watch_.behaviour()) : std::nullopt;
    }

private:
    BehaviourWatch watch_;
    int seen_ = 0;
};

/// Scores the mean of a measurement over the looks at which it is defined.
class MeasurementJudge final : public Goal::Judge {
public:
    MeasurementJudge(Measurement measurement, std::function<double(double)> score)
        : measurement_(std::move(measurement)), score_(std::move(score)) {}

    void watch(Simulation& simulation) override {
        if (const double value = measurement_(simulation); isDefined(value)) {
            sum_ += value;
            ++count_;
        }
    }

    [[nodiscard]] double verdict() const override {
        return count_ > 0 ? score_(sum_ / count_) + 0.0 : -infinity;
    }

private:
    Measurement measurement_;
    std::function<double(double)> score_;
    double sum_ = 0;
    double count_ = 0;
};

template <class Kind>
std::unique_ptr<Goal::Judge> makeJudge(const Setup& setup, double yardstick) {
    return std::make_unique<Kind>(setup, yardstick);
}

std::string goalNames() {
    std::vector<std::string> names(allGoals().size());
    std::ranges::transform(allGoals(), names.begin(), &Goal::name);
    return joined(names);
}

/// Leaves just the measurement's key in `text`.
std::function<double(double)> takeScoreFrom(std::string_view& text) {
    if (const size_t equals = text.find('='); equals != std::string_view::npos) {
        const std::optional<double> target = parseNumber(text.substr(equals + 1));
        if (!target) {
            throw InputError(Text::tr("The goal \"{0}\" needs a number after its equals sign."),
                             excerpt(text));
        }
        text = text.substr(0, equals);
        return [target](double mean) { return -std::abs(mean - *target); };
    }
    const bool lowers = text.starts_with("min:");
    text.remove_prefix(lowers || text.starts_with("max:") ? 4 : 0);
    return [lowers](double mean) { return lowers ? -mean : mean; };
}

} // namespace

const std::vector<Goal>& allGoals() {
    static const std::vector<Goal> goals{
        {"motion", Text::tr("Motion"), Text::tr("The mean speed over the second half of a run."),
         makeJudge<MotionJudge>},
        {"cells", Text::tr("Many cells"),
         Text::tr("The number of separate clusters of at least eight atoms."),
         makeJudge<CellJudge>},
        {"creatures", Text::tr("Travelling creatures"),
         Text::tr("How fast clusters travel while they keep their members."),
         makeJudge<CreatureJudge>},
        {"division", Text::tr("Division"),
         Text::tr("How often a body splits into two that both last."), makeJudge<DivisionJudge>},
        {"novelty", Text::tr("Novelty"),
         Text::tr("How unlike all the worlds tried so far it behaves."), makeJudge<NoveltyJudge>}};
    return goals;
}

const Goal& goalNamed(std::string_view name) {
    const auto found = std::ranges::find(allGoals(), name, &Goal::name);
    if (found == allGoals().end()) {
        throw InputError(Text::tr("Unknown goal \"{0}\". There are {1}."), excerpt(name),
                         goalNames());
    }
    return *found;
}

Goal goalFrom(std::string_view text, const Setup& setup) {
    if (std::ranges::count(allGoals(), text, &Goal::name) > 0) {
        return goalNamed(text);
    }
    std::string_view key = text;
    const auto score = takeScoreFrom(key);
    try {
        measurementNamed(key, setup);
    } catch (const InputError& error) {
        throw InputError(Text::tr("Unknown goal \"{0}\". There are {1}, and the measurements. {2}"),
                         excerpt(text), goalNames(), error.what());
    }
    const Gauge gauge(key);
    return {std::string(text), gauge.labelIn(setup), gauge.quantity->help,
            [key = std::string(key), score](const Setup& tried, double) {
                return std::make_unique<MeasurementJudge>(measurementNamed(key, tried), score);
            },
            -infinity};
}

Verdict verdictOn(const Scene& scene, PlannedRun& run, const Goal& goal, double yardstick) {
    try {
        const auto judge = goal.makeJudge(scene.setup, yardstick);
        const bool early = judge->beginsEarly();
        if (run.watch(run.steps() / (early ? 5 : 2), early ? snapshots * 8 / 5 : snapshots,
                      [&](Simulation& simulation) { judge->watch(simulation); })) {
            return {judge->verdict(), judge->behaviour(), run.simulation().state()};
        }
    } catch (const DeviceError&) {
        throw; // That says nothing about the rules.
    } catch (const Error&) {
        return {goal.worst, {}, scene.state};
    }
    return {goal.worst, {}, scene.state};
}

double fitnessOf(const Scene& scene, const Goal& goal, int64_t steps, const std::stop_token& stop,
                 Device device) {
    PlannedRun run(scene, steps, {1, device}, stop);
    return verdictOn(scene, run, goal, yardstickOf(scene)).score;
}

} // namespace atomarium
