#include "engine/physics/population.h"

#include "engine/physics/emission.h"
#include "engine/physics/obstacles/obstacles.h"
#include "engine/physics/thermostat.h"
#include "engine/scene/limits.h"
#include "engine/scene/occupancy.h"

#include <algorithm>
#include <mutex>

namespace atomarium {
namespace {

/// Ten tenths must make an atom, whatever the rounding.
constexpr double wholeAtom = 1 - 1e-9;

} // namespace

/// Collects one step's births. It sees the world as the deaths and births so far will leave it.
class Population::Nursery {
public:
    Nursery(const Setup& setup, World& world, Turnover& turnover)
        : setup_(setup), world_(world), turnover_(turnover), radii_(setup.perSpecies("radius")),
          largestRadius_(std::ranges::max(radii_)),
          newborn_(setup, {{-infinity, -infinity}, {infinity, infinity}}) {}

    /// Adds the atom, unless it lies in an obstacle, or the law is solid and it has no room.
    bool admit(const Atom& atom) {
        if (world_.obstacles &&
            world_.obstacles->solids().block(world_.box, atom.position, atom.species)) {
            return false;
        }
        if (setup_.law->solid && !(isClearOfTheLiving(atom) && newborn_.claim(atom))) {
            return false;
        }
        turnover_.births.push_back(atom);
        if (heat_) {
            addHeat(atom.species, atom.velocity);
        }
        return true;
    }

    /// That of the free atoms, or without any, the thermostat's.
    double temperature() {
        if (!heat_) {
            sumHeat();
        }
        if (const double measured = temperatureFrom(heat_->kinetic, heat_->freedoms);
            isDefined(measured)) {
            return measured;
        }
        const double target = Thermostat(setup_, setup_.thermostat).target();
        return isDefined(target) ? target : 0;
    }

private:
    struct Heat {
        double kinetic = 0;
        double freedoms = 0;
    };

    [[nodiscard]] bool isClearOfTheLiving(const Atom& atom) const {
        const Atoms& atoms = world_.atoms;
        const double radius = radii_[atom.species];
        bool clear = true;
        world_.neighbours.forEachAtomAround(
            atom.position, radius + largestRadius_, [&](uint32_t slot) {
                clear =
                    clear && (!overlap(world_.box.separation(atom.position, atoms.position(slot)),
                                       radius + radii_[atoms.species[slot]]) ||
                              turnover_.kills(atoms.rowOf[slot]));
            });
        return clear;
    }

    /// In id order, so that slots change no bit.
    void sumHeat() {
        heat_ = Heat();
        Atoms& atoms = world_.atoms;
        atoms.trackSlots();
        auto dead = turnover_.deaths.begin();
        for (uint32_t row = 0; row < atoms.count; ++row) {
            if (dead != turnover_.deaths.end() && *dead == row) {
                ++dead;
            } else if (const size_t slot = atoms.slotOf[row]; !atoms.isPinned(slot)) {
                addHeat(atoms.species[slot], atoms.velocity(slot));
            }
        }
        heat_->freedoms -= world_.freedomsLostToRods(
            [&](size_t slot) { return !turnover_.kills(atoms.rowOf[slot]); });
        for (const Atom& atom : turnover_.births) {
            addHeat(atom.species, atom.velocity);
        }
    }

    void addHeat(uint8_t species, Vec2 velocity) {
        heat_->kinetic += world_.atoms.speciesMass[species] * dot(velocity, velocity) / 2;
        heat_->freedoms += 2;
    }

    const Setup& setup_;
    World& world_;
    Turnover& turnover_;
    std::vector<double> radii_;
    double largestRadius_;
    Occupancy newborn_;
    std::optional<Heat> heat_;
};

Population::Population(const Setup& setup, const State& state)
    : setup_(&setup), pointer_(state.pointer), credit_(state.emitterCredit.toVector()),
      census_(state, setup.emitters.size()) {
    credit_.resize(setup.emitters.size());
    for (size_t i = 0; i < setup.emitters.size(); ++i) {
        if (const Settings& one = setup.emitters[i];
            one.flag("enabled") && one.number("rate") > 0) {
            const size_t most = one.count("max_count");
            emitters_.push_back({i, one.number("rate"), most > 0 ? most : limits::atoms});
        }
    }
    for (size_t i = 0; i < setup.attractors.size(); ++i) {
        if (const Settings& one = setup.attractors[i];
            one.flag("enabled") && one.number("absorb") > 0) {
            absorbers_.emplace_back(ItemPath(setup, {ItemRef::Attractors, i}, state.pointer),
                                    one.number("absorb"));
        }
    }
}

Turnover Population::endStep(World& world) {
    Turnover turnover{.deaths = dyingRows(world), .firstId = census_.nextId()};
    const Atoms& atoms = world.atoms;
    for (const uint32_t row : turnover.deaths) {
        census_.noteDeath(atoms.id[atoms.slotOf[row]]);
    }
    std::optional<Nursery> nursery;
    for (const Emitter& emitter : emitters_) {
        // One that has had to wait goes on at its rate, and not with a burst.
        double& credit = credit_[emitter.index];
        credit = credit >= wholeAtom ? std::max(1.0, emitter.rate) : credit + emitter.rate;
        const size_t living = atoms.count - turnover.deaths.size() + turnover.births.size();
        const size_t wanted =
            std::min({static_cast<size_t>(credit / wholeAtom),
                      emitter.most - std::min(emitter.most, census_.aliveFrom(emitter.index)),
                      limits::atoms - living, size_t{limits::largestId} + 1 - census_.nextId()});
        if (wanted > 0) {
            emitAtoms(emitter, wanted, world.step,
                      nursery ? *nursery : nursery.emplace(*setup_, world, turnover));
        }
    }
    return turnover;
}

void Population::copyInto(State& state) {
    census_.copyInto(state);
    state.emitterCredit = credit_;
}

std::vector<uint32_t> Population::dyingRows(World& world) {
    std::vector<uint32_t> rows;
    addAbsorbed(world, rows);
    const std::vector<AtomId> expired = census_.takeExpired(world.step);
    if (rows.empty() && expired.empty()) {
        return rows;
    }
    world.atoms.trackSlots();
    for (const AtomId atom : expired) {
        if (const std::optional<uint32_t> row = world.atoms.rowWithId(atom)) {
            rows.push_back(*row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void Population::addAbsorbed(const World& world, std::vector<uint32_t>& rows) const {
    if (absorbers_.empty()) {
        return;
    }
    std::vector<std::pair<Vec2, double>> mouths;
    mouths.reserve(absorbers_.size());
    for (const auto& absorber : absorbers_) {
        mouths.emplace_back(absorber.first.at(world.step), absorber.second * absorber.second);
    }
    const Atoms& atoms = world.atoms;
    std::mutex adding;
    world.forEachBlock([&](Block block) {
        for (const auto& mouth : mouths) {
            for (size_t slot = block.begin; slot < block.end; ++slot) {
                const Vec2 way = world.box.separation(atoms.position(slot), mouth.first);
                if (dot(way, way) < mouth.second && !atoms.isPinned(slot)) {
                    const std::scoped_lock lock(adding);
                    rows.push_back(atoms.rowOf[slot]);
                }
            }
        }
    });
}

void Population::emitAtoms(const Emitter& emitter, size_t wanted, int64_t step, Nursery& nursery) {
    const Settings& settings = setup_->emitters[emitter.index];
    const double temperature = settings.isSet("speed") ? 0 : nursery.temperature();
    const double lifetime = settings.number("lifetime");
    double added = 0;
    for (const Atom& atom :
         drawCandidates(*setup_, emitter.index, pointer_, step, temperature, wanted)) {
        if (nursery.admit(atom)) {
            census_.noteBirth(atom, emitter.index, step, lifetime);
            ++added;
        }
    }
    credit_[emitter.index] = std::max(0.0, credit_[emitter.index] - added);
}

} // namespace atomarium
