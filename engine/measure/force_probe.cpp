#include "engine/measure/force_probe.h"

#include "engine/simulation/dynamics.h"

#include <algorithm>

namespace atomarium {
namespace {

constexpr size_t mostPartners = 48;

class PairProbe {
public:
    explicit PairProbe(const Setup& setup)
        : setup_(setup), dynamics_(setup.law->makeDynamics(setup)) {
        setup_.box.set("boundary", "open");
    }

    struct Reading {
        Vec2 force;
        double energy;
    };

    Reading read(Atom own, Atom partner, Vec2 toPartner) {
        own.position = {};
        partner.position = toPartner;
        State state;
        state.append(std::array{own, partner});
        World world(setup_, state, 1);
        dynamics_->computeForces(world);
        const size_t slot = world.atoms.rank[0] == 0 ? 0 : 1;
        return {{world.atoms.fx[slot], world.atoms.fy[slot]}, dynamics_->pairTotals(world).energy};
    }

private:
    Setup setup_;
    std::unique_ptr<Dynamics> dynamics_;
};

} // namespace

std::vector<ActingForce> forcesOn(const Setup& setup, const State& state, size_t index) {
    const Atom own = state.atom(index);
    const Box box(setup.box);
    const double sight = setup.law->sight(setup, own.species);
    std::vector<std::pair<double, size_t>> partners;
    for (size_t i = 0; i < state.size(); ++i) {
        const Vec2 way = box.separation(own.position, state.position(i));
        if (i != index && dot(way, way) < sight * sight) {
            partners.emplace_back(dot(way, way), i);
        }
    }
    std::ranges::sort(partners);
    partners.resize(std::min(partners.size(), mostPartners));

    std::vector<ActingForce> forces;
    PairProbe probe(setup);
    for (const auto& partner : partners) {
        const Atom other = state.atom(partner.second);
        const Vec2 way = box.separation(own.position, other.position);
        forces.push_back({ActingForce::Source::Atom, probe.read(own, other, way).force, way});
    }
    const double weight = setup.law->dividesByMass ? setup.species[own.species].number("mass") : 1;
    forces.push_back({ActingForce::Source::Gravity, setup.general.vector("gravity") * weight});
    if (box.boundary == Boundary::Soft) {
        forces.push_back({ActingForce::Source::Wall, box.softForce(own.position)});
    }
    std::erase_if(forces, [](const ActingForce& acting) {
        return acting.force == Vec2() || !std::isfinite(length(acting.force));
    });
    return forces;
}

std::vector<CurvePoint> forceCurve(const Setup& setup, uint8_t moved, uint8_t seen, double longest,
                                   size_t points) {
    PairProbe probe(setup);
    std::vector<CurvePoint> curve(points);
    for (size_t i = 0; i < points; ++i) {
        const double distance = longest * static_cast<double>(i + 1) / static_cast<double>(points);
        const auto reading = probe.read({.species = moved}, {.species = seen}, {distance, 0});
        curve[i] = {distance, reading.force.x, reading.energy};
    }
    return curve;
}

} // namespace atomarium
