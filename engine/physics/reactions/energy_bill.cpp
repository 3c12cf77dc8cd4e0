#include "engine/physics/reactions/energy_bill.h"

#include "engine/physics/energy.h"

namespace atomarium {
namespace {

bool areTwinSpecies(const Setup& setup, size_t a, size_t b) {
    for (const Parameter& parameter : setup.species[a].table()) {
        if (parameter.key != "name" && parameter.key != "color" &&
            setup.species[a].value(parameter.key) != setup.species[b].value(parameter.key)) {
            return false;
        }
    }
    for (const Parameter& parameter : setup.rules.table()) {
        if (!parameter.isMatrix() || !parameter.sizeKey.empty()) {
            continue;
        }
        const Matrix& matrix = setup.rules.matrix(parameter.key);
        for (size_t other = 0; other < matrix.size(); ++other) {
            if (matrix.at(a, other) != matrix.at(b, other) ||
                matrix.at(other, a) != matrix.at(other, b)) {
                return false;
            }
        }
    }
    return true;
}

double energyOfSpring(const Link& spring, double distance) {
    const double stretch = distance - (spring.length + spring.otherLength) / 2;
    return spring.stiffness * stretch * stretch / 2;
}

double energyOfLostAngles(const World& world, const Outcome& outcome) {
    return outcome.parts ? world.links.angles().energyOnArm(outcome.rows[0], outcome.rows[1],
                                                            world.atoms, world.box)
                         : 0;
}

double costOfRelinking(const World& world, const Outcome& outcome) {
    if (!outcome.newLink && !outcome.parts) {
        return 0;
    }
    const Atoms& atoms = world.atoms;
    const double distance =
        length(world.box.separation(atoms.position(atoms.slotOf[outcome.rows[0]]),
                                    atoms.position(atoms.slotOf[outcome.rows[1]])));
    if (outcome.newLink) {
        return energyOfSpring(*outcome.newLink, distance);
    }
    const LinkTable& table = world.links.table();
    double freed = 0;
    table.forEachEndAt(outcome.rows[0], [&](LinkTable::End end) {
        if (end.otherRow == outcome.rows[1] && table.roleOf(end.link) == LinkTable::Role::Spring) {
            freed += energyOfSpring(table[end.link], distance);
        }
    });
    return -freed - energyOfLostAngles(world, outcome);
}

uint32_t placeAmong(std::span<const uint32_t> rows, uint32_t row) {
    return static_cast<uint32_t>(std::ranges::lower_bound(rows, row) - rows.begin());
}

/// The atoms at rest, under the ids 0, 1, 2…, with the links among them.
State excerptOf(const World& world, std::span<const uint32_t> rows) {
    const LinkTable& table = world.links.table();
    std::vector<Atom> atoms(rows.size());
    std::vector<Link> links;
    for (uint32_t i = 0; i < rows.size(); ++i) {
        const size_t slot = world.atoms.slotOf[rows[i]];
        atoms[i] = {.species = world.atoms.species[slot],
                    .position = world.atoms.position(slot),
                    .pinned = world.atoms.isPinned(slot)};
        table.forEachEndAt(rows[i], [&](LinkTable::End end) {
            if (end.side == 0 && std::ranges::binary_search(rows, end.otherRow)) {
                Link& link = links.emplace_back(table[end.link]);
                link.atoms = {i, placeAmong(rows, end.otherRow)};
                // A rod holds no energy, and a slack spring is cheaper.
                link.stiffness = link.kind == LinkKind::Rod ? 0 : link.stiffness;
                link.kind = LinkKind::Spring;
            }
        });
    }
    State state;
    state.step = world.step;
    state.append(atoms);
    state.links = std::move(links);
    return state;
}

} // namespace

EnergyBill::EnergyBill(const Setup& setup)
    : setup_(&setup),
      // Unless forces add up, a partner's energy depends on all of its own partners.
      reach_(setup.reach() * (setup.law->additive ? 1 : 2)), exclusionDepth_(exclusionDepth(setup)),
      twinOf_(setup.species.size()), coulomb_(setup), charges_(setup.species.size()),
      dynamics_(setup.law->makeDynamics(setup)) {
    std::ranges::transform(setup.species, charges_.begin(), electricCharge);
    for (size_t species = 0; species < twinOf_.size(); ++species) {
        while (twinOf_[species] < species && !areTwinSpecies(setup, twinOf_[species], species)) {
            ++twinOf_[species];
        }
    }
}

std::optional<double> EnergyBill::plainCost(const World& world, const Outcome& outcome) const {
    const Atoms& atoms = world.atoms;
    const std::array slots{atoms.slotOf[outcome.rows[0]], atoms.slotOf[outcome.rows[1]]};
    if (twinOf_[atoms.species[slots[0]]] != twinOf_[outcome.species[0]] ||
        twinOf_[atoms.species[slots[1]]] != twinOf_[outcome.species[1]]) {
        return std::nullopt;
    }
    return keepsExclusions(outcome) ? std::optional(costOfRelinking(world, outcome)) : std::nullopt;
}

bool EnergyBill::keepsExclusions(const Outcome& outcome) const {
    return exclusionDepth_ == 0 || (!outcome.newLink && !outcome.parts);
}

bool EnergyBill::changesOwnPairsOnly(const Outcome& outcome) const {
    return setup_->law->molecular && keepsExclusions(outcome);
}

std::optional<double> EnergyBill::costOfOwnPairs(World& world, const Outcome& outcome) {
    Atoms& atoms = world.atoms;
    const std::array slots{atoms.slotOf[outcome.rows[0]], atoms.slotOf[outcome.rows[1]]};
    const std::array before{atoms.species[slots[0]], atoms.species[slots[1]]};
    const auto energyAt = [&](uint32_t slot) {
        return dynamics_->pairEnergyAt(world, slot) + externalEnergyOf(world, slot);
    };
    double cost = costOfRelinking(world, outcome);
    // One after the other, so that their own pair counts once.
    for (size_t side = 0; side < slots.size(); ++side) {
        if (const uint32_t slot = slots[side]; atoms.species[slot] != outcome.species[side]) {
            const double old = energyAt(slot);
            atoms.species[slot] = outcome.species[side];
            cost += energyAt(slot) - old;
        }
    }
    atoms.species[slots[0]] = before[0];
    atoms.species[slots[1]] = before[1];
    return isDefined(cost) ? std::optional(cost) : std::nullopt;
}

std::vector<uint32_t> EnergyBill::rowsAround(const World& world, const Outcome& outcome) const {
    const Atoms& atoms = world.atoms;
    thread_local LinkWalk walk;
    std::vector<uint32_t> rows;
    for (const uint32_t row : outcome.rows) {
        walk.mark(world.links.table(), row, std::max<size_t>(exclusionDepth_, 1));
        rows.insert(rows.end(), walk.marked().begin(), walk.marked().end());
        walk.clear();
        if (reach_ == 0) {
            continue;
        }
        const Vec2 place = atoms.position(atoms.slotOf[row]);
        world.neighbours.forEachAtomAround(place, reach_, [&](uint32_t slot) {
            if (length(world.box.separation(place, atoms.position(slot))) < reach_) {
                rows.push_back(atoms.rowOf[slot]);
            }
        });
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

double EnergyBill::cost(const World& world, Outcome outcome, std::span<const uint32_t> rows) {
    const double outside =
        farCoulombCost(world, outcome, rows) - energyOfLostAngles(world, outcome);
    const State excerpt = excerptOf(world, rows);
    World trial(*setup_, excerpt, 1);
    dynamics_->resume(excerpt);
    const double before = potentialOf(trial);
    for (uint32_t& row : outcome.rows) {
        row = placeAmong(rows, row);
    }
    applyOutcomes(trial, {&outcome, 1});
    return potentialOf(trial) - before + outside;
}

bool EnergyBill::feelsFarCharges(const World& world, const Outcome& outcome) const {
    const auto changesCharge = [&](size_t side) {
        const size_t slot = world.atoms.slotOf[outcome.rows[side]];
        return charges_[world.atoms.species[slot]] != charges_[outcome.species[side]];
    };
    return coulomb_.range > 0 && (changesCharge(0) || changesCharge(1));
}

double EnergyBill::farCoulombCost(const World& world, const Outcome& outcome,
                                  std::span<const uint32_t> rows) const {
    if (!feelsFarCharges(world, outcome)) {
        return 0;
    }
    const Atoms& atoms = world.atoms;
    // They are summed in the order of their rows, which is the same however the world was made.
    std::vector<std::pair<uint32_t, double>> terms;
    for (size_t side = 0; side < (outcome.rows[0] == outcome.rows[1] ? 1U : 2U); ++side) {
        const size_t own = atoms.slotOf[outcome.rows[side]];
        const double change = charges_[outcome.species[side]] - charges_[atoms.species[own]];
        const auto add = [&](uint32_t slot) {
            const double product = change * charges_[atoms.species[slot]];
            const double distance =
                length(world.box.separation(atoms.position(own), atoms.position(slot)));
            if (product != 0 && distance > 0 && distance < coulomb_.range &&
                !std::ranges::binary_search(rows, atoms.rowOf[slot])) {
                terms.emplace_back(atoms.rowOf[slot], product * coulomb_.energy(distance));
            }
        };
        if (coulomb_.range < infinity) {
            world.neighbours.forEachAtomAround(atoms.position(own), coulomb_.range, add);
        }
        for (uint32_t slot = 0; slot < atoms.count && coulomb_.range == infinity; ++slot) {
            add(slot);
        }
    }
    std::ranges::sort(terms);
    double sum = 0;
    for (const auto& term : terms) {
        sum += term.second;
    }
    return setup_->coulomb.number("strength") * sum;
}

double EnergyBill::potentialOf(const World& world) const {
    PairTotals pairs = dynamics_->pairTotals(world);
    // Under a law without an energy, springs and gravity still have theirs.
    pairs.energy = isDefined(pairs.energy) ? pairs.energy : 0;
    return sampleOf(world.box, energyTotalsOf(*setup_, world, pairs)).potential;
}

} // namespace atomarium
