#include "engine/laws/atomic_clusters/junctions.h"

#include "engine/laws/atomic_clusters/bonds.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <utility>

namespace atomarium {
/// Where the members of junctions are, or with `ahead`, will be after the coming move.
class Junctions::Geometry {
public:
    Geometry(const ClusterRules& rules, const World& world, const std::vector<uint32_t>& slotOf,
             bool ahead)
        : rules_(rules), world_(world), atoms_(world.atoms), slotOf_(slotOf),
          lead_(ahead ? rules.smoothing : 0), spinLead_(ahead ? 1 : 0) {}

    [[nodiscard]] const ClusterRules::Species& species(uint32_t row) const {
        return rules_.species[atoms_.species[slotOf_[row]]];
    }

    [[nodiscard]] Vec2 way(uint32_t from, uint32_t to) const {
        const size_t a = slotOf_[from];
        const size_t b = slotOf_[to];
        return world_.box.separation(atoms_.position(a), atoms_.position(b)) +
               (atoms_.velocity(b) - atoms_.velocity(a)) * lead_;
    }

    [[nodiscard]] double contact(uint32_t a, uint32_t b) const {
        return species(a).radius + species(b).radius;
    }
    [[nodiscard]] double stretch(uint32_t a, uint32_t b) const {
        return length(way(a, b)) / contact(a, b);
    }

    /// From an atom to the middle of a junction.
    [[nodiscard]] Vec2 wayToMiddle(uint32_t row, const Knot& knot) const {
        Vec2 sum;
        for (size_t i = 0; i < knot.size; ++i) {
            sum += way(row, knot.members[i].row);
        }
        return sum / static_cast<double>(knot.size);
    }

    /// The angle by which a charge must turn to point along `target`.
    [[nodiscard]] double turnNeeded(Member member, Vec2 target) const {
        const size_t slot = slotOf_[member.row];
        const Vec2 pointing = turned(species(member.row).charges[member.charge].direction,
                                     direction(atoms_.angle[slot] + atoms_.spin[slot] * spinLead_));
        return maths::atan2(cross(pointing, target), dot(pointing, target));
    }

    [[nodiscard]] bool faces(Member member, Vec2 target) const {
        return std::abs(turnNeeded(member, target)) <= junction::widestJoiningAngle;
    }

    [[nodiscard]] bool overstrains(const Knot& knot) const {
        for (size_t i = 0; i < knot.size; ++i) {
            const Member member = knot.members[i];
            const double apart = stretch(member.row, knot.members[(i + 1) % knot.size].row);
            if (knot.size == 3 ? apart > junction::brokenStretch
                               : apart > junction::tearingStretch ||
                                     std::abs(turnNeeded(member, wayToMiddle(member.row, knot))) >
                                         junction::tearingAngle) {
                return true;
            }
        }
        return false;
    }

    /// Pulls two members back into contact. Collisions keep them from overlapping.
    void holdContact(Atoms& atoms, uint32_t a, uint32_t b) const {
        const Vec2 apart = way(a, b);
        const double excess =
            std::min(length(apart) - junction::stretchPlay * contact(a, b), rules_.maxCollision);
        const double weights = weight(a) + weight(b);
        if (excess > 0 && weights > 0) {
            const Vec2 pull = apart * (excess / length(apart) / weights);
            shift(atoms, a, pull);
            shift(atoms, b, -pull);
        }
    }

    /// Turns a member toward the middle, and swings the junction toward its charge, as much as
    /// each gives way. Momentum is kept.
    void holdDirection(Atoms& atoms, const Knot& knot, Member member) const {
        const Vec2 toMiddle = wayToMiddle(member.row, knot);
        const double needed = turnNeeded(member, toMiddle);
        const double excess =
            std::clamp(needed - std::clamp(needed, -junction::angularPlay, junction::angularPlay),
                       -junction::largestTurn, junction::largestTurn);
        const double radius = species(member.row).radius;
        if (excess == 0 || length(toMiddle) < radius / 4) {
            return;
        }
        const auto count = static_cast<double>(knot.size);
        // How the middle's direction changes as one of the other members moves.
        const Vec2 swing = Vec2{-toMiddle.y, toMiddle.x} / (dot(toMiddle, toMiddle) * count);
        const double turning = weight(member.row) * 2 / (radius * radius);
        const double impulse =
            excess / (2 / (radius * radius) + dot(swing, swing) * count * (count - 1));
        atoms.spin[slotOf_[member.row]] += impulse * turning;
        for (size_t i = 0; i < knot.size; ++i) {
            const uint32_t row = knot.members[i].row;
            shift(atoms, row, swing * (row == member.row ? impulse * (count - 1) : -impulse));
        }
    }

private:
    [[nodiscard]] double weight(uint32_t row) const {
        return atoms_.isPinned(slotOf_[row]) ? 0 : 1;
    }

    void shift(Atoms& atoms, uint32_t row, Vec2 offset) const {
        if (lead_ > 0) {
            atoms.setVelocity(slotOf_[row],
                              atoms.velocity(slotOf_[row]) + offset * (weight(row) / lead_));
        }
    }

    const ClusterRules& rules_;
    const World& world_;
    const Atoms& atoms_;
    const std::vector<uint32_t>& slotOf_;
    double lead_;
    double spinLead_;
};

void Junctions::resume(const ClusterRules& rules, const State& state) {
    knots_.clear();
    knotOf_.clear();
    silent_.clear();
    resize(state.size());
    for (const Junction& junction : state.junctions) {
        Knot knot{.size = junction.size};
        for (size_t i = 0; i < junction.size; ++i) {
            knot.members[i] = {static_cast<uint32_t>(state.indexOf(junction.atoms[i]).value()),
                               junction.charges[i]};
        }
        tieIfValid(rules, knot, [&](uint32_t row) { return state.species[row]; });
    }
}

void Junctions::follow(const ClusterRules& rules, const World& world, const Turnover& turnover) {
    const Atoms& atoms = world.atoms;
    if (turnover.deaths.empty() && turnover.speciesChanges.empty()) {
        resize(atoms.count);
        return;
    }
    std::vector<Knot> knots = knots_;
    for (uint32_t index = 0; index < knots_.size(); ++index) {
        untie(index);
    }
    knots_.clear();
    resize(atoms.count);
    for (Knot& knot : knots) {
        bool whole = true;
        for (Member& member : std::span(knot.members).first(knot.size)) {
            whole = whole && !turnover.kills(member.row);
            member.row = turnover.rowAfter(member.row);
        }
        if (whole) {
            tieIfValid(rules, knot, [&](uint32_t row) { return atoms.species[atoms.slotOf[row]]; });
        }
    }
}

void Junctions::resize(size_t atoms) {
    std::array<uint32_t, maxCharges> none{};
    none.fill(unjoined);
    knotOf_.resize(atoms, none);
    silent_.resize(atoms);
    slotOf_.resize(atoms);
}

void Junctions::tieIfValid(const ClusterRules& rules, const Knot& knot,
                           FunctionRef<uint8_t(uint32_t row)> speciesAt) {
    std::optional<size_t> type;
    for (const Member member : std::span(knot.members).first(knot.size)) {
        const std::vector<Charge>& charges = rules.species[speciesAt(member.row)].charges;
        if (member.charge >= charges.size() || knotAt(member) != unjoined ||
            charges[member.charge].type != type.value_or(charges[member.charge].type)) {
            return;
        }
        type = charges[member.charge].type;
    }
    tie(knot);
}

void Junctions::copyInto(State& state) const {
    std::vector<Junction> junctions(knots_.size());
    for (size_t k = 0; k < knots_.size(); ++k) {
        junctions[k].size = static_cast<uint8_t>(knots_[k].size);
        for (size_t i = 0; i < knots_[k].size; ++i) {
            junctions[k].atoms[i] = state.id[knots_[k].members[i].row];
            junctions[k].charges[i] = static_cast<uint8_t>(knots_[k].members[i].charge);
        }
    }
    state.junctions = std::move(junctions);
}

void Junctions::form(const ClusterRules& rules, const World& world) {
    for (uint32_t slot = 0; slot < world.atoms.count; ++slot) {
        slotOf_[world.atoms.rowOf[slot]] = slot;
    }
    const Geometry geometry(rules, world, slotOf_, false);
    for (const Bond& bond : findBonds(rules, world)) {
        if (!shareKnot(bond.first, bond.second)) {
            joinAcross(geometry, bond.first, bond.second);
        }
    }
}

void Junctions::hold(const ClusterRules& rules, World& world) {
    const Geometry present(rules, world, slotOf_, false);
    const Geometry geometry(rules, world, slotOf_, true);
    for (uint32_t index = 0; index < knots_.size(); ++index) {
        // No speed can tear a junction of three, so only the present counts for it.
        if ((knots_[index].size == 3 ? present : geometry).overstrains(knots_[index])) {
            untie(index);
        }
    }
    dropTorn();
    for (int pass = 0; pass < junction::holdingPasses; ++pass) {
        for (const Knot& knot : knots_) {
            for (size_t i = 0; i < knot.size; ++i) {
                geometry.holdDirection(world.atoms, knot, knot.members[i]);
            }
            for (size_t i = 1; i < knot.size; ++i) {
                for (size_t j = 0; j < i; ++j) {
                    geometry.holdContact(world.atoms, knot.members[i].row, knot.members[j].row);
                }
            }
        }
    }
}

bool Junctions::shareKnot(uint32_t row, uint32_t other) const {
    return std::ranges::any_of(knotOf_[row], [&](uint32_t knot) {
        return knot != unjoined && std::ranges::count(knotOf_[other], knot) > 0;
    });
}

void Junctions::tie(const Knot& knot) {
    for (const Member member : std::span(knot.members).first(knot.size)) {
        knotAt(member) = static_cast<uint32_t>(knots_.size());
        silent_[member.row] |= knot.size == 3 ? 1U << member.charge : 0;
    }
    knots_.push_back(knot);
}

void Junctions::untie(uint32_t index) {
    Knot& knot = knots_[index];
    for (const Member member : std::span(knot.members).first(knot.size)) {
        knotAt(member) = unjoined;
        silent_[member.row] &= ~(1U << member.charge);
    }
    knot.size = 0;
}

void Junctions::dropTorn() {
    for (const Knot& knot : std::exchange(knots_, {})) {
        if (knot.size > 0) {
            tie(knot);
        }
    }
}

void Junctions::joinAcross(const Geometry& geometry, uint32_t row, uint32_t other) {
    const std::vector<Charge>& own = geometry.species(row).charges;
    const std::vector<Charge>& theirs = geometry.species(other).charges;
    for (Member a{row, 0}; a.charge < own.size(); ++a.charge) {
        for (Member b{other, 0}; b.charge < theirs.size(); ++b.charge) {
            if (own[a.charge].type != theirs[b.charge].type) {
                continue;
            }
            if (tryToExtend(geometry, a, b) || tryToExtend(geometry, b, a)) {
                return;
            }
            if (knotAt(a) == unjoined && knotAt(b) == unjoined &&
                geometry.faces(a, geometry.way(row, other)) &&
                geometry.faces(b, geometry.way(other, row))) {
                tie({{a, b}, 2});
                return;
            }
        }
    }
}

bool Junctions::tryToExtend(const Geometry& geometry, Member joined, Member newcomer) {
    const uint32_t index = knotAt(joined);
    const uint32_t former = knotAt(newcomer);
    if (index == unjoined || knots_[index].size != 2 ||
        (former != unjoined && knots_[former].size != 2)) {
        return false;
    }
    Knot knot = knots_[index];
    const uint32_t mate = knot.members[knot.members[0].row == joined.row ? 1 : 0].row;
    if (shareKnot(mate, newcomer.row) ||
        geometry.stretch(mate, newcomer.row) > junction::joiningStretch) {
        return false;
    }
    // A charge in another junction is held facing that one, and could never point at this one. It
    // is enough that it is the atom's nearest charge, and does not face away.
    const auto charges = static_cast<double>(geometry.species(newcomer.row).charges.size());
    const double widest = std::min(junction::widestTakingAngle, 180 * junction::degree / charges);
    const double turn = geometry.turnNeeded(newcomer, geometry.wayToMiddle(newcomer.row, knot));
    if (std::abs(turn) > (former == unjoined ? junction::widestJoiningAngle : widest)) {
        return false;
    }
    if (former != unjoined) {
        untie(former);
    }
    untie(index);
    knot.members[knot.size++] = newcomer;
    tie(knot);
    return true;
}

} // namespace atomarium
