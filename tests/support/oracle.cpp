#include "tests/support/oracle.h"

#include <numeric>

namespace atomarium::oracle {
namespace {

struct Space {
    bool periodic;
    Vec2 size;

    explicit Space(const Setup& setup)
        : periodic(setup.box.text("boundary") == "periodic"),
          size{setup.box.number("width"), setup.box.number("height")} {}

    [[nodiscard]] Vec2 way(Vec2 from, Vec2 to) const {
        const Vec2 d = to - from;
        return periodic ? Vec2{d.x - size.x * std::round(d.x / size.x),
                               d.y - size.y * std::round(d.y / size.y)}
                        : d;
    }
};

void addCentral(Forces& sums, size_t i, Vec2 way, double pull, double energy) {
    sums.force[i] += way * (pull / length(way));
    sums.scale[i] += std::abs(pull) + 1;
    sums.energy += energy / 2;
    sums.virial -= pull * length(way) / 2;
}

void addLennardJones(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const Settings& rules = scene.setup.rules;
    const size_t a = scene.state.species[i];
    const size_t b = scene.state.species[j];
    const Settings& own = scene.setup.species[a];
    const Settings& other = scene.setup.species[b];
    const double d = length(way);
    const double sigma =
        rules.matrix("sigma").at(a, b).value_or((own.number("sigma") + other.number("sigma")) / 2);
    const double epsilon = rules.matrix("epsilon").at(a, b).value_or(
        std::sqrt(own.number("epsilon") * other.number("epsilon")));
    const auto energy = [&](double at) {
        return 4 * epsilon * (std::pow(sigma / at, 12) - std::pow(sigma / at, 6));
    };
    addCentral(sums, i, way,
               4 * epsilon * (6 * std::pow(sigma / d, 6) - 12 * std::pow(sigma / d, 12)) / d,
               energy(d) - energy(rules.number("cutoff")));
}

void addShay(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const double w = 1 - length(way);
    double pull = 60 * w - 160 * w * w * w;
    if (pull * dot(way, scene.state.velocity(i) - scene.state.velocity(j)) > 0) {
        pull *= scene.setup.rules.number("rebound");
    }
    addCentral(sums, i, way, pull, 40 * std::pow(w, 4) - 30 * w * w);
}

double relation(const Settings& rules, size_t a, size_t b) {
    const size_t apart = std::max(a, b) - std::min(a, b);
    const double neighbours = apart == 1 || apart == rules.count("charge_types") - 1 ? -1 : 0;
    return rules.matrix("relations").at(a, b).value_or(apart == 0 ? 1 : neighbours);
}

void addCharges(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const Settings& rules = scene.setup.rules;
    const Settings& own = scene.setup.species[scene.state.species[i]];
    const Settings& other = scene.setup.species[scene.state.species[j]];
    const Numbers& ownTypes = own.numbers("charges");
    const Numbers& otherTypes = other.numbers("charges");
    const double arm = rules.number("arm");
    const bool explorer = rules.text("variant") == "explorer";
    const auto pointing = [&](size_t atom, size_t k, size_t n) {
        return direction(scene.state.angle[atom] +
                         fullTurn * static_cast<double>(k) / static_cast<double>(n));
    };
    for (size_t k = 0; k < ownTypes.size(); ++k) {
        for (size_t l = 0; l < otherTypes.size(); ++l) {
            const double sign = relation(rules, static_cast<size_t>(ownTypes[k]),
                                         static_cast<size_t>(otherTypes[l]));
            const double s = sign * rules.number(sign > 0 ? "attraction" : "repulsion");
            const Vec2 e = pointing(i, k, ownTypes.size());
            const Vec2 gap = way +
                             pointing(j, l, otherTypes.size()) * (arm * other.number("radius")) -
                             e * (arm * own.number("radius"));
            const Vec2 u = gap / length(gap);
            const double force = rules.number("magnetic_strength") * own.number("magnetism") *
                                 other.number("magnetism") / dot(gap, gap);
            sums.turn[i] += 2 * arm * force * (explorer ? s : sign) * cross(e, u) /
                            (own.number("mass") * own.number("radius"));
            sums.force[i] +=
                u * (force * s *
                     (explorer ? std::abs(s) * (1 - std::abs(cross(e, u))) : std::abs(dot(e, u))));
            sums.scale[i] += force;
        }
    }
}

/// Id order; above 2,048 atoms, the even strips and then the odd, in id order within each.
std::vector<size_t> collisionOrder(const Scene& scene, double reach) {
    std::vector<size_t> order(scene.state.size());
    std::iota(order.begin(), order.end(), 0);
    if (order.size() > 2048) {
        const Space space(scene.setup);
        const double height = space.periodic
                                  ? space.size.y / (2 * std::floor(space.size.y / (4 * reach)))
                                  : 2 * reach;
        std::ranges::stable_partition(order, [&](size_t i) {
            return std::fmod(std::floor(scene.state.y[i] / height), 2) == 0;
        });
    }
    return order;
}

} // namespace

Forces forces(const Scene& scene) {
    const Setup& setup = scene.setup;
    const State& state = scene.state;
    const Space space(setup);
    const std::string& law = setup.law->name;
    const auto add =
        law == "shay" ? addShay : (law == "lennard-jones" ? addLennardJones : addCharges);
    Forces sums{std::vector<Vec2>(state.size()), std::vector<double>(state.size()),
                std::vector<double>(state.size())};
    for (size_t i = 0; i < state.size(); ++i) {
        const double reach =
            setup.rules.has("cutoff")
                ? std::min(setup.rules.number("cutoff"), add == addShay ? 1 : infinity)
                : setup.rules.number("range") * setup.species[state.species[i]].number("radius");
        for (size_t j = 0; j < state.size(); ++j) {
            const Vec2 way = space.way(state.position(i), state.position(j));
            if (way != Vec2() && dot(way, way) < reach * reach) {
                add(scene, i, j, way, sums);
            }
        }
    }
    return sums;
}

State clustersStep(const Scene& scene) {
    const Settings& rules = scene.setup.rules;
    const State& state = scene.state;
    const Space space(scene.setup);
    const Forces sums = forces(scene);
    const std::vector<double> radii = scene.setup.perSpecies("radius");
    const double maxSpeed = rules.number("max_speed");
    const double maxCollision = rules.number("max_collision");
    std::vector<Atom> atoms(state.size());
    for (size_t i = 0; i < atoms.size(); ++i) {
        Atom& atom = atoms[i] = state.atom(i);
        atom.velocity += sums.force[i];
        atom.velocity = atom.velocity * std::min(1.0, maxSpeed / length(atom.velocity));
        atom.spin = std::clamp(atom.spin + sums.turn[i], -rules.number("max_spin"),
                               rules.number("max_spin"));
    }
    const double beyondContact = maxSpeed + 2 * maxCollision;
    for (const size_t i : collisionOrder(scene, 2 * std::ranges::max(radii) + beyondContact)) {
        for (size_t j = 0; j < atoms.size(); ++j) {
            const double contact = radii[atoms[i].species] + radii[atoms[j].species];
            const Vec2 apart = space.way(atoms[j].position, atoms[i].position);
            const Vec2 w = apart + atoms[i].velocity;
            if (j != i && length(apart) < contact + beyondContact && length(w) > 0 &&
                length(w) < contact) {
                const Vec2 push = w / length(w) * std::min(contact - length(w), maxCollision);
                atoms[i].velocity += push;
                atoms[j].velocity -= push * rules.number("collision_transfer");
            }
        }
    }
    for (Atom& atom : atoms) {
        atom.angle += atom.spin;
        atom.position += atom.velocity * rules.number("smoothing");
        atom.velocity = atom.velocity * (1 - rules.number("friction"));
        atom.spin *= 1 - rules.number("spin_friction");
    }
    State next;
    next.append(atoms);
    return next;
}

} // namespace atomarium::oracle
