#include "engine/measure/behaviour.h"

#include "engine/scene/box.h"
#include "engine/support/maths.h"

#include <algorithm>

namespace atomarium {
namespace {

struct TraitRow {
    std::string_view key;
    /// What shows at a glance counts for more than what takes watching.
    double weight;
    /// A spread below this is noise, and is not magnified.
    double leastSpread;
};

constexpr std::array<TraitRow, Behaviour::TraitCount> traitRows{{{"packing", 1.5, 0.2},
                                                                 {"near_growth", 1, 0.15},
                                                                 {"middle_growth", 1.5, 0.15},
                                                                 {"far_growth", 1.5, 0.15},
                                                                 {"elongation", 1, 0.05},
                                                                 {"near_sorting", 1, 0.08},
                                                                 {"far_sorting", 1, 0.08},
                                                                 {"motion", 2, 0.2},
                                                                 {"alignment", 0.5, 0.1},
                                                                 {"rotation", 0.5, 0.08},
                                                                 {"bodies", 0.5, 0.3},
                                                                 {"loose", 0.5, 0.08},
                                                                 {"travel", 0.5, 0.1},
                                                                 {"persistence", 0.5, 0.08},
                                                                 {"splits", 0.3, 0.3},
                                                                 {"merges", 0.3, 0.3}}};

/// The radii of the circles in which neighbours are counted, in yardsticks.
constexpr std::array circleRadii{0.4, 1.2, 3.6, 10.0};
constexpr size_t nearCircle = 1;
constexpr size_t middleCircle = 2;
/// How many atoms stand for all at one look.
constexpr size_t probesInALook = 48;

/// What one atom has around it.
struct Neighbourhood {
    std::array<double, circleRadii.size()> all{};
    std::array<double, circleRadii.size()> kin{};
    /// Within the middle circle: the sums of the places, of their squares as complex numbers, and
    /// of their squared lengths.
    Vec2 places;
    Vec2 squares;
    double spread = 0;
    Vec2 velocities;

    Neighbourhood(const State& state, const Box& box, size_t probe, double yardstick) {
        for (size_t row = 0; row < state.size(); ++row) {
            const Vec2 way = box.separation(state.position(probe), state.position(row)) / yardstick;
            const double square = dot(way, way);
            for (size_t i = all.size(); i-- > 0;) {
                if (row == probe || !(square < circleRadii[i] * circleRadii[i])) {
                    break;
                }
                ++all[i];
                kin[i] += state.species[row] == state.species[probe] ? 1 : 0;
                if (i == middleCircle) {
                    places += way;
                    squares += turned(way, way);
                    spread += square;
                    velocities += state.velocity(row);
                }
            }
        }
    }

    /// 0 in a round clump or a gas, and 1 in a string.
    [[nodiscard]] double elongation() const {
        const double count = all[middleCircle] + 1;
        const double around = spread - dot(places, places) / count;
        return count > 4 && around > 0 ? length(squares - turned(places, places) / count) / around
                                       : 0;
    }
};

/// The chance that two atoms drawn at random are of one species.
double chanceOfKin(const State& state) {
    std::array<double, 256> counts{};
    for (const uint8_t species : state.species) {
        ++counts[species];
    }
    double pairs = 0;
    for (const double count : counts) {
        pairs += count * count;
    }
    return pairs / static_cast<double>(state.size() * state.size());
}

double cosineBetween(Vec2 a, Vec2 b) {
    const double lengths = length(a) * length(b);
    return lengths > 0 ? dot(a, b) / lengths : 0;
}

} // namespace

std::string_view keyOf(Behaviour::Trait trait) {
    return traitRows[trait].key;
}

double yardstickOf(const Scene& scene) {
    const double rest = scene.setup.restDistance(0, 0);
    if (scene.state.size() < 2) {
        return rest;
    }
    const Vec2 size = Box(scene.setup.box).boundsOr(scene.state.bounds()).size();
    return std::clamp(std::sqrt(size.x * size.y / static_cast<double>(scene.state.size())),
                      rest / 4, 4 * rest);
}

BehaviourWatch::BehaviourWatch(Setup setup, double yardstick)
    : setup_(std::move(setup)), yardstick_(yardstick) {}

void BehaviourWatch::watch(const State& state) {
    neighbours_ = 0;
    if (state.size() > 0) {
        watchNeighbourhoods(state);
        watchCreatures(state);
    }
    if (last_) {
        const Box box(setup_.box);
        double way = 0;
        double atoms = 0;
        for (size_t row = 0; row < state.size(); ++row) {
            if (const auto before = last_->indexOf(state.id[row])) {
                way += length(box.separation(last_->position(*before), state.position(row)));
                ++atoms;
            }
        }
        // Where all atoms have been replaced, something is going on.
        way_ += atoms > 0 ? way / atoms : yardstick_;
        steps_ += static_cast<double>(state.step - last_->step);
    }
    last_ = state;
    ++looks_;
}

void BehaviourWatch::watchNeighbourhoods(const State& state) {
    using enum Behaviour::Trait;
    const Box box(setup_.box);
    const size_t probes = std::min(probesInALook, state.size());
    const double share = 1 / static_cast<double>(probes);
    std::array<double, circleRadii.size()> all{};
    std::array<double, circleRadii.size()> kin{};
    auto& sums = sums_.traits;
    for (size_t i = 0; i < probes; ++i) {
        // Golden steps, since evenly spaced rows could all be of one species.
        const double turn =
            (looks_ * static_cast<double>(probes) + static_cast<double>(i)) * std::numbers::phi;
        const auto probe =
            static_cast<size_t>((turn - std::floor(turn)) * static_cast<double>(state.size()));
        const Neighbourhood around(state, box, probe, yardstick_);
        for (size_t circle = 0; circle < all.size(); ++circle) {
            const double inside = circle > 0 ? around.all[circle - 1] : 0;
            sums[Packing + circle] += share * maths::log((1 + around.all[circle]) / (1 + inside));
            all[circle] += around.all[circle];
            kin[circle] += around.kin[circle];
        }
        sums[Elongation] += share * around.elongation();
        sums[Alignment] += share * cosineBetween(state.velocity(probe), around.velocities);
        speed_ += share * length(state.velocity(probe));
    }
    const double chance = chanceOfKin(state);
    const auto sorting = [&](size_t circle) {
        return all[circle] > 0 && chance < 1 ? (kin[circle] / all[circle] - chance) / (1 - chance)
                                             : 0;
    };
    sums[NearSorting] += sorting(nearCircle);
    sums[FarSorting] += sorting(middleCircle);
    neighbours_ = share * all[middleCircle];
    for (size_t circle = 0; box.closed() && circle < crowding_.size(); ++circle) {
        const double radius = circleRadii[circle] * yardstick_;
        const double ifEven = static_cast<double>(state.size()) * std::numbers::pi * radius *
                              radius / (box.width * box.height);
        crowding_[circle] += share * all[circle] / ifEven;
    }
}

void BehaviourWatch::watchCreatures(const State& state) {
    using enum Behaviour::Trait;
    const CreatureTracker before = tracker_;
    tracker_.watch(setup_, state);
    const auto atoms = static_cast<double>(state.size());
    double meanSpeed = 0;
    for (size_t row = 0; row < state.size(); ++row) {
        meanSpeed += length(state.velocity(row)) / atoms;
    }
    auto& sums = sums_.traits;
    double bodies = 0;
    sums[Loose] += 1;
    for (const Creature& creature : tracker_.creatures()) {
        const auto size = static_cast<double>(creature.atoms.size());
        sums[Loose] -= size / atoms;
        if (creature.spansBox) {
            continue;
        }
        ++bodies;
        if (meanSpeed > 0) {
            sums[Rotation] +=
                size / atoms * std::abs(creature.turning) * creature.radius / meanSpeed;
            sums[Travel] += size / atoms * length(creature.velocity) / meanSpeed;
        }
        if (const Creature* earlier = before.numbered(creature.number)) {
            sums[Persistence] +=
                static_cast<double>(sharedAtoms(earlier->atoms, creature.atoms)) / atoms;
        }
    }
    sums[Bodies] += maths::log1p(bodies);
}

Behaviour BehaviourWatch::behaviour() const {
    using enum Behaviour::Trait;
    Behaviour mean = sums_;
    for (double& trait : mean.traits) {
        trait /= looks_;
    }
    mean.traits[Persistence] *= looks_ / (looks_ - 1);
    mean.traits[Motion] = maths::log1p(100 * way_ / yardstick_ / std::max(1.0, steps_));
    mean.traits[Splits] = maths::log1p(tracker_.splits());
    mean.traits[Merges] = maths::log1p(tracker_.merges());
    return mean;
}

bool BehaviourWatch::isDead() const {
    using enum Behaviour::Trait;
    const auto traits = behaviour().traits;
    // The fewer atoms a circle holds, the more their number varies by chance.
    const auto isIdeal = [this](size_t circle, double tolerance) {
        return std::abs(crowding_[circle] / looks_ - 1) < tolerance;
    };
    const bool isEven = isIdeal(0, 0.3) && isIdeal(nearCircle, 0.15) &&
                        isIdeal(middleCircle, 0.1) && std::abs(traits[NearSorting]) < 0.1 &&
                        std::abs(traits[FarSorting]) < 0.1 && traits[Alignment] < 0.5;
    return way_ < 0.05 * yardstick_ || neighbours_ < 1 || isEven;
}

bool BehaviourWatch::isWild() const {
    return speed_ / looks_ * setup_.timeStep() > std::max(setup_.reach(), 4 * yardstick_);
}

void BehaviourSpace::add(const Behaviour& behaviour) {
    ++count_;
    for (size_t i = 0; i < traitRows.size(); ++i) {
        const double value = behaviour.traits[i];
        const double mean = (sums_.traits[i] += value) / count_;
        const double variance = (squares_.traits[i] += value * value) / count_ - mean * mean;
        const TraitRow& row = traitRows[i];
        weights_.traits[i] = row.weight / std::max(variance, row.leastSpread * row.leastSpread);
    }
}

double BehaviourSpace::distance(const Behaviour& a, const Behaviour& b) const {
    double sum = 0;
    for (size_t i = 0; i < traitRows.size(); ++i) {
        const double apart = a.traits[i] - b.traits[i];
        sum += weights_.traits[i] * apart * apart;
    }
    return std::sqrt(sum / traitRows.size());
}

} // namespace atomarium
