#include "engine/physics/links.h"

#include "engine/scene/exact_rods.h"
#include "engine/scene/sample.h"
#include "engine/support/orderless_sum.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace atomarium {

Links::Links(const Setup& setup, const State& state, int threads)
    : molecular_(setup.law->molecular), box_(setup.box), threads_(threads), table_(state),
      angles_(state, threads),
      mayBeDamped_(
          std::ranges::any_of(state.links, [](const Link& link) { return link.damping != 0; })) {
    collectBreakable();
    collectRods();
}

void Links::addSpringForces(const Atoms& atoms, Block block, std::span<Vec2> forces) const {
    // Where only some atoms have links, a branch for each would often be guessed wrong.
    std::array<uint32_t, blockSize> linked;
    size_t count = 0;
    for (size_t slot = block.begin; slot < block.end; ++slot) {
        linked[count] = static_cast<uint32_t>(slot);
        count += table_.hasEndsAt(atoms.rowOf[slot]) ? 1 : 0;
    }
    for (const size_t slot : std::span(linked).first(count)) {
        table_.forEachEndAt(atoms.rowOf[slot], [&](LinkTable::End end) {
            if (table_.roleOf(end.link) != LinkTable::Role::Spring) {
                return;
            }
            const Link& spring = table_[end.link];
            const uint32_t other = atoms.slotOf[end.otherRow];
            const Vec2 apart = box_.separation(atoms.position(slot), atoms.position(other));
            if (const double distance = length(apart); distance > 0) {
                const double stretch =
                    distance - (end.side == 0 ? spring.length : spring.otherLength);
                const double parting =
                    dot(atoms.velocity(other) - atoms.velocity(slot), apart) / distance;
                forces[slot] +=
                    apart * ((spring.stiffness * stretch + spring.damping * parting) / distance);
            }
        });
    }
}

template <class Term>
double Links::sumOverSprings(const Atoms& atoms, const Term& term) const {
    // The number of terms sets the sum's unit, so gaps must not count.
    std::vector<uint32_t> present;
    present.reserve(table_.size());
    for (uint32_t link = 0; link < table_.size(); ++link) {
        if (table_.roleOf(link) != LinkTable::Role::Gone) {
            present.push_back(link);
        }
    }
    return orderlessSum(threads_, present.size(), [&](size_t i) {
        if (table_.roleOf(present[i]) != LinkTable::Role::Spring) {
            return 0.0;
        }
        const Link& spring = table_[present[i]];
        const double distance = lengthOf(atoms, present[i]);
        return term(spring, distance, distance - (spring.length + spring.otherLength) / 2);
    });
}

double Links::springEnergy(const Atoms& atoms) const {
    if (!hasSprings()) {
        return undefined;
    }
    return sumOverSprings(atoms, [](const Link& spring, double, double stretch) {
        return spring.stiffness * stretch * stretch / 2;
    });
}

double Links::springVirial(const Atoms& atoms) const {
    if (!hasSprings()) {
        return 0;
    }
    return -sumOverSprings(atoms, [](const Link& spring, double distance, double stretch) {
        return spring.stiffness * stretch * distance;
    });
}

std::vector<uint32_t> Links::overstrained(const Atoms& atoms) const {
    std::vector<uint32_t> found;
    std::mutex adding;
    forEachBlock(threads_, breakable_.size(), [&](Block block) {
        for (const uint32_t link : std::span(breakable_).subspan(block.begin, block.size())) {
            if (table_.roleOf(link) != LinkTable::Role::Gone &&
                table_[link].strain(lengthOf(atoms, link)) > table_[link].breakStrain) {
                const std::scoped_lock lock(adding);
                found.push_back(link);
            }
        }
    });
    // The newest first, since that is the order in which an atom's links are searched.
    std::ranges::sort(found, std::greater());
    return found;
}

void Links::add(const Link& link, LinkRows rows) {
    table_.add(link, rows);
    mayBeDamped_ = mayBeDamped_ || link.damping != 0;
    noteIfBreakable(table_.size() - 1);
    rodsHaveChanged_ = rodsHaveChanged_ || table_.roleOf(table_.size() - 1) == LinkTable::Role::Rod;
}

void Links::remove(uint32_t link) {
    rodsHaveChanged_ = rodsHaveChanged_ || table_.roleOf(link) == LinkTable::Role::Rod;
    table_.remove(link);
    if (!angles_.empty()) {
        const LinkRows rows = table_.rowsOf(link);
        bool doubled = false;
        table_.forEachEndAt(
            rows[0], [&](LinkTable::End end) { doubled = doubled || end.otherRow == rows[1]; });
        if (!doubled) {
            angles_.cutArm(rows[0], rows[1]);
        }
    }
}

void Links::follow(const Turnover& turnover) {
    table_.follow(turnover);
    angles_.follow(turnover);
    if (!rodsHaveChanged_) {
        rods_.follow(turnover);
    }
}

void Links::finishChanges() {
    if (2 * table_.count(LinkTable::Role::Gone) > table_.size() + table_.atomCount() / 8) {
        table_.closeGaps();
        collectBreakable();
    }
    // Where a rod stands in the order of solving depends on all the rods before it.
    if (std::exchange(rodsHaveChanged_, false)) {
        collectRods();
    }
}

double Links::lengthOf(const Atoms& atoms, size_t link) const {
    const LinkRows rows = table_.rowsOf(link);
    return length(box_.separation(atoms.position(atoms.slotOf[rows[0]]),
                                  atoms.position(atoms.slotOf[rows[1]])));
}

void Links::noteIfBreakable(size_t link) {
    if (table_[link].enabled && table_[link].breakStrain > 0) {
        breakable_.push_back(static_cast<uint32_t>(link));
    }
}

void Links::collectBreakable() {
    breakable_.clear();
    for (size_t link = 0; link < table_.size(); ++link) {
        noteIfBreakable(link);
    }
}

void Links::collectRods() {
    std::vector<Rods::Rod> rods;
    rods.reserve(table_.count(LinkTable::Role::Rod));
    exactRods_ = molecular_ && table_.count(LinkTable::Role::Rod) > 0;
    for (size_t link = 0; link < table_.size(); ++link) {
        if (table_.roleOf(link) == LinkTable::Role::Rod) {
            rods.push_back({table_.rowsOf(link), table_[link].length, table_[link].otherLength});
            exactRods_ = exactRods_ && !isRodOfBlob(table_[link]);
        }
    }
    rods_ = Rods(std::move(rods), threads_);
}

} // namespace atomarium
