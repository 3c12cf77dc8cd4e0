#include "engine/experiments/division_judge.h"

namespace atomarium {
namespace {

/// For how many looks the mother must have been whole, and her parts must last.
constexpr size_t looksAroundADivision = 3;

bool holdsMostOf(const Creature* holder, const Creature& part) {
    return holder != nullptr && !holder->spansBox &&
           4 * sharedAtoms(holder->atoms, part.atoms) >= 3 * part.atoms.size();
}

} // namespace

void DivisionJudge::watch(Simulation& simulation) {
    tracker_.watch(setup_, simulation.state());
    looks_.push_back(tracker_);
    if (looks_.size() > 2 * looksAroundADivision) {
        for (const Creature& creature : looks_[looksAroundADivision].creatures()) {
            score_ += creature.mother != 0 ? scoreOf(creature) : 0;
        }
        looks_.pop_front();
    }
}

double DivisionJudge::scoreOf(const Creature& daughter) const {
    const Creature& sister = *looks_[looksAroundADivision].numbered(daughter.mother);
    for (size_t look = 0; look < looks_.size(); ++look) {
        const uint64_t holder = look < looksAroundADivision ? sister.number : daughter.number;
        if (!holdsMostOf(looks_[look].numbered(holder), daughter) ||
            !holdsMostOf(looks_[look].numbered(sister.number), sister)) {
            return 0;
        }
    }
    const auto one = static_cast<double>(daughter.atoms.size());
    const auto other = static_cast<double>(sister.atoms.size());
    return 2 * std::min(one, other) / (one + other);
}

} // namespace atomarium
