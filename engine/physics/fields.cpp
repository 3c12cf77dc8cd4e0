#include "engine/physics/fields.h"

#include "engine/physics/heading_maths.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/headings.h"
#include "engine/scene/viscous_drag.h"
#include "engine/support/random.h"

#include <algorithm>

namespace atomarium {

Fields::Fields(const Setup& setup, const State& state)
    : box_(setup.box), dt_(setup.timeStep()), seed_(setup.seed()),
      turbulence_(setup.general.number("turbulence")), viscousDrags_(viscousDrags(setup)) {
    if (isSelfPropelled(setup)) {
        propulsion_ = setup.perSpecies("propulsion");
    }
    for (size_t i = 0; i < setup.attractors.size(); ++i) {
        if (const Settings& one = setup.attractors[i]; one.flag("enabled")) {
            const double near = one.number("near");
            attractors_.push_back({ItemPath(setup, {ItemRef::Attractors, i}, state.pointer),
                                   one.number("strength"), near,
                                   std::max(near, one.number("far"))});
            if (one.text("pull") == "spring") {
                attractors_.back().stiffness = one.number("stiffness");
            }
            if (one.isSet("atom")) {
                attractors_.back().atom = static_cast<AtomId>(one.count("atom"));
            }
        }
    }
    for (const Settings& zone : setup.dragZones) {
        if (zone.flag("enabled") && setup.law->hasInertia) {
            zones_.emplace_back(Zone(zone), zone.number("drag"));
        }
    }
    for (const Settings& region : setup.electricFields) {
        if (region.flag("enabled") && hasElectricCharges(setup)) {
            electricFields_.emplace_back(Zone(region), region.vector("field"));
        }
    }
    if (!electricFields_.empty()) {
        charges_ = setup.perSpecies("charge");
    }
}

Vec2 Fields::Attractor::force(Vec2 way) const {
    if (stiffness) {
        return way * *stiffness;
    }
    const double distance = length(way);
    const double felt = std::clamp(distance, near, far);
    return distance > 0 ? way * (strength / (felt * felt * distance)) : Vec2();
}

double Fields::Attractor::energy(double distance) const {
    if (stiffness) {
        return *stiffness * distance * distance / 2;
    }
    const double felt = std::clamp(distance, near, far);
    return strength * (1 / far - 1 / felt + (distance - felt) / (felt * felt));
}

void Fields::addElectricForces(const Atoms& atoms, Block block, std::span<Vec2> forces) const {
    for (const auto& [region, field] : electricFields_) {
        for (size_t i = block.begin; i < block.end; ++i) {
            if (region.contains(box_.separation(region.centre, atoms.position(i)))) {
                forces[i] += field * charges_[atoms.species[i]];
            }
        }
    }
}

void Fields::addDrag(const Atoms& atoms, Block block, std::span<Vec2> forces) const {
    for (size_t i = block.begin; i < block.end; ++i) {
        double drag = 0;
        for (const auto& zone : zones_) {
            drag += zone.first.contains(box_.separation(zone.first.centre, atoms.position(i)))
                        ? zone.second
                        : 0;
        }
        const double viscous = viscousDrags_.empty() ? 0 : viscousDrags_[atoms.species[i]];
        if (drag + viscous > 0 && !atoms.isPinned(i)) {
            const double stopping = 1 / (dt_ * atoms.mobility[i]);
            forces[i] -=
                atoms.velocity(i) * std::min(drag * length(atoms.velocity(i)) + viscous, stopping);
        }
    }
}

void Fields::addForces(const Atoms& atoms, Block block, int64_t step,
                       std::span<Vec2> forces) const {
    for (const Attractor& attractor : attractors_) {
        const Vec2 centre = attractor.path.at(step);
        for (size_t i = block.begin; i < block.end; ++i) {
            if (attractor.pulls(atoms.id[i])) {
                forces[i] += attractor.force(box_.separation(atoms.position(i), centre));
            }
        }
    }
    addElectricForces(atoms, block, forces);
    if (!zones_.empty() || !viscousDrags_.empty()) {
        addDrag(atoms, block, forces);
    }
    const Random random(seed_, Stream::Turbulence, step);
    for (size_t i = block.begin; i < block.end && turbulence_ > 0; ++i) {
        forces[i] += (random.uniform(atoms.id[i]) * 2 - Vec2{1, 1}) * turbulence_;
    }
    for (size_t i = block.begin; i < block.end && !propulsion_.empty(); ++i) {
        forces[i] += headingAt(atoms.angle[i]) * propulsion_[atoms.species[i]];
    }
}

double Fields::energyOf(const Atoms& atoms, size_t slot, int64_t step) const {
    const Vec2 point = atoms.position(slot);
    double energy = 0;
    for (const Attractor& attractor : attractors_) {
        if (attractor.pulls(atoms.id[slot])) {
            energy += attractor.energy(length(box_.separation(point, attractor.path.at(step))));
        }
    }
    for (const auto& [region, field] : electricFields_) {
        if (const Vec2 way = box_.separation(region.centre, point); region.contains(way)) {
            energy -= charges_[atoms.species[slot]] * dot(field, way + region.half);
        }
    }
    return energy;
}

} // namespace atomarium
