#include "engine/physics/thermostat.h"

#include "engine/physics/energy.h"
#include "engine/physics/normal_noise.h"
#include "engine/physics/world.h"
#include "engine/scene/sample.h"
#include "engine/support/maths.h"
#include "engine/support/orderless_sum.h"
#include "engine/support/random.h"
#include "engine/support/text.h"

#include <mutex>
#include <ranges>

namespace atomarium {
namespace {

void scaleMembers(World& world, const BathMembers& members, double factor) {
    if (members.isEveryAtom()) {
        world.scaleVelocities(factor);
        return;
    }
    forEachBlock(world.threads, members.count(world), [&](Block block) {
        for (size_t i = block.begin; i < block.end; ++i) {
            if (const size_t slot = members.slotAt(world, i); members.governs(world, slot)) {
                world.atoms.setVelocity(slot, world.atoms.velocity(slot) * factor);
            }
        }
    });
}

/// v becomes `kept`·v plus a velocity drawn from Maxwell's distribution at `temperature`.
void mixInNoise(World& world, const BathMembers& members, const Random& random, double kept,
                double temperature) {
    Atoms& atoms = world.atoms;
    std::vector<double> spread = atoms.speciesMass;
    for (double& entry : spread) {
        entry = std::sqrt(temperature / entry);
    }
    const bool governsAll = members.isEveryAtom() && atoms.freeCount == atoms.count;
    forEachBlock(world.threads, members.count(world), [&](Block block) {
        std::array<AtomId, blockSize> gathered;
        for (size_t i = 0; i < block.size() && members.rows; ++i) {
            gathered[i] = atoms.id[members.slotAt(world, block.begin + i)];
        }
        NormalNoise noise;
        drawNormalNoise(
            random, {members.rows ? gathered.data() : &atoms.id[block.begin], block.size()}, noise);
        for (size_t i = 0; i < block.size(); ++i) {
            const size_t slot =
                governsAll ? block.begin + i : members.slotAt(world, block.begin + i);
            if (governsAll || members.governs(world, slot)) {
                const Vec2 drawn{noise.x[i], noise.y[i]};
                atoms.setVelocity(slot, atoms.velocity(slot) * kept +
                                            drawn * spread[atoms.species[slot]]);
            }
        }
    });
}

/// The sum of `term(slot)` over the atoms that are governed.
template <class Term>
double sumOverMembers(const World& world, const BathMembers& members, const Term& term) {
    return orderlessSum(world.threads, members.count(world), [&](size_t i) {
        const size_t slot = members.slotAt(world, i);
        return members.governs(world, slot) ? term(slot) : 0;
    });
}

double freedomsOf(const World& world, const BathMembers& members,
                  std::span<const double> jointFreedoms) {
    const Atoms& atoms = world.atoms;
    const Rods& rods = world.links.rods();
    if (members.rows) {
        return sumOverMembers(world, members, [&](size_t slot) {
            const auto joint =
                jointFreedoms.empty() ? std::nullopt : rods.jointAt(atoms.rowOf[slot]);
            return joint ? jointFreedoms[*joint] : 2;
        });
    }
    const double all = members.isEveryAtom()
                           ? 2 * static_cast<double>(atoms.freeCount)
                           : sumOverMembers(world, members, [](size_t) { return 2.0; });
    return all -
           world.freedomsLostToRods([&](size_t slot) { return members.governs(world, slot); });
}

} // namespace

size_t BathMembers::count(const World& world) const {
    return rows ? rows->size() : world.atoms.count;
}

size_t BathMembers::slotAt(const World& world, size_t index) const {
    return rows ? world.atoms.slotOf[(*rows)[index]] : index;
}

bool BathMembers::governs(const World& world, size_t slot) const {
    return !world.atoms.isPinned(slot) && (inZones.empty() || inZones[slot] == 0) &&
           (leftOut.empty() || leftOut[world.atoms.rowOf[slot]] == 0);
}

Thermostat::Thermostat(const Setup& setup, const Settings& settings, uint32_t number)
    : method_(setup.law->hasInertia ? settings.choice<Method>("kind") : Method::None),
      factor_(settings.number("factor")), temperature_(settings.number("temperature")),
      memory_(maths::exp(-setup.timeStep() / settings.number("time"))),
      seed_(setup.seed() + number * 0x9E3779B9U) {}

void Thermostat::apply(World& world, const BathMembers& members,
                       std::span<const double> jointFreedoms) const {
    switch (method_) {
    case Method::None:
        break;
    case Method::Damping:
        scaleMembers(world, members, factor_);
        break;
    case Method::Rescale:
        rescale(world, members, freedomsOf(world, members, jointFreedoms));
        break;
    case Method::Langevin:
        // The exact solution of friction and noise over one step, so any coupling time is stable.
        mixInNoise(world, members, Random(seed_, Stream::Langevin, world.step), memory_,
                   (1 - memory_ * memory_) * temperature_);
        break;
    }
}

double Thermostat::target() const {
    return method_ == Method::Rescale || method_ == Method::Langevin ? temperature_ : undefined;
}

// Bussi, Donadio and Parrinello's stochastic velocity rescaling.
void Thermostat::rescale(World& world, const BathMembers& members, double freedoms) const {
    const Atoms& atoms = world.atoms;
    if (!isDefined(temperatureFrom(0, freedoms))) {
        return;
    }
    const double kinetic =
        members.isEveryAtom()
            ? translationalEnergy(world)
            : sumOverMembers(world, members, [&](size_t i) {
                  return atoms.mass(i) * dot(atoms.velocity(i), atoms.velocity(i)) / 2;
              });
    const double gainPerAtom = (1 - memory_) * temperature_;
    // Atoms at rest move only by rounding errors. Scaled up, those would carry the whole scene off.
    if (kinetic <= 0.01 * gainPerAtom * freedoms / 2) {
        mixInNoise(world, members, Random(seed_, Stream::FreshVelocity, world.step), 1,
                   gainPerAtom);
        return;
    }
    RandomSequence draws(Random(seed_, Stream::Rescale, world.step));
    const double first = draws.normal().x;
    const double others = freedoms > 1.001 ? draws.chiSquared(freedoms - 1) : 0;
    const double noise = gainPerAtom / 2;
    const double along = std::sqrt(memory_ * kinetic) + first * std::sqrt(noise);
    scaleMembers(world, members, std::sqrt((along * along + noise * others) / kinetic));
}

Thermostats::Thermostats(const Setup& setup, const State& state)
    : baths_{{{setup, setup.thermostat}, {}}} {
    std::vector<uint32_t> bathOf;
    for (const NamedGroup& group : setup.groups) {
        if (!group.hasThermostat()) {
            continue;
        }
        const auto number = static_cast<uint32_t>(baths_.size());
        bathOf.resize(state.size());
        for (const size_t row : state.indicesOf(group.atoms)) {
            bathOf[row] = number;
        }
        for (const AtomId* id = std::ranges::lower_bound(group.atoms, state.nextId);
             id != group.atoms.end(); ++id) {
            unborn_[*id] = number;
        }
        baths_.push_back({{setup, group.thermostat, number}, {std::vector<uint32_t>(), {}}});
    }
    for (const Settings& zone : setup.zones) {
        if (governsAtoms(zone)) {
            const auto number = static_cast<uint32_t>(baths_.size() + zones_.size());
            zones_.emplace_back(Zone(zone), Bath{{setup, thermostatOfZone(zone), number},
                                                 {std::vector<uint32_t>(), {}}});
        }
    }
    for (uint32_t row = 0; row < bathOf.size(); ++row) {
        baths_.front().members.leftOut.push_back(bathOf[row] > 0 ? 1 : 0);
        if (bathOf[row] > 0) {
            baths_[bathOf[row]].members.rows->push_back(row);
        }
    }
}

void Thermostats::follow(const Turnover& turnover) {
    if (!hasGroups()) {
        return;
    }
    std::vector<uint8_t>& leftOut = baths_.front().members.leftOut;
    if (!turnover.deaths.empty()) {
        const std::vector<uint32_t> after = turnover.rowsAfter(leftOut.size() + 1);
        for (Bath& bath : std::span(baths_).subspan(1)) {
            std::vector<uint32_t>& rows = *bath.members.rows;
            // The row after a dead one takes its place.
            std::erase_if(rows, [&](uint32_t row) { return after[row] == after[row + 1]; });
            std::ranges::transform(rows, rows.begin(), [&](uint32_t row) { return after[row]; });
        }
    }
    turnover.applyTo(leftOut);
    const size_t firstRow = leftOut.size() - turnover.births.size();
    while (!unborn_.empty() && unborn_.begin()->first - turnover.firstId < turnover.births.size()) {
        const auto born = unborn_.extract(unborn_.begin());
        const auto row = static_cast<uint32_t>(firstRow + (born.key() - turnover.firstId));
        baths_[born.mapped()].members.rows->push_back(row);
        leftOut[row] = 1;
    }
}

void Thermostats::sortIntoZones(const World& world) {
    const Atoms& atoms = world.atoms;
    inZones_.assign(atoms.count, 0);
    std::mutex adding;
    for (auto& entry : std::views::reverse(zones_)) {
        const Zone& zone = entry.first;
        // Their order changes no bit, since sums are orderless and noise goes by the id.
        std::vector<uint32_t>& rows = entry.second.members.rows.emplace();
        world.forEachBlock([&](Block block) {
            std::array<uint32_t, blockSize> found;
            size_t count = 0;
            for (size_t slot = block.begin; slot < block.end; ++slot) {
                if (inZones_[slot] == 0 &&
                    zone.contains(world.box.separation(zone.centre, atoms.position(slot)))) {
                    inZones_[slot] = 1;
                    found[count++] = atoms.rowOf[slot];
                }
            }
            const std::scoped_lock lock(adding);
            rows.insert(rows.end(), found.begin(), found.begin() + static_cast<ptrdiff_t>(count));
        });
    }
}

void Thermostats::apply(World& world) {
    if (hasGroups() || hasZones()) {
        world.atoms.trackSlots();
    }
    if (hasZones()) {
        sortIntoZones(world);
    }
    // They cost all the joints, so the groups share them.
    const bool needsJoints = hasZones() || std::ranges::any_of(baths_, [](const Bath& bath) {
                                 return bath.members.rows && bath.thermostat.rescales();
                             });
    const std::span<const double> joints =
        needsJoints ? world.jointFreedoms() : std::span<const double>();
    for (Bath& bath : baths_) {
        bath.members.inZones = inZones_;
        bath.thermostat.apply(world, bath.members, joints);
    }
    for (const auto& zone : zones_) {
        zone.second.thermostat.apply(world, zone.second.members, joints);
    }
}

} // namespace atomarium
