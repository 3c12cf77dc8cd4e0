#include "tests/support/oracle.h"

#include <map>
#include <numeric>
#include <set>

namespace atomarium::oracle {
namespace {

struct Space {
    bool periodicX;
    bool periodicY;
    Vec2 size;

    explicit Space(const Setup& setup)
        : periodicX(setup.box.text("boundary") == "periodic"),
          periodicY(setup.box.text(setup.box.isSet("boundary_y") ? "boundary_y" : "boundary") ==
                    "periodic"),
          size{setup.box.number("width"), setup.box.number("height")} {}

    [[nodiscard]] Vec2 way(Vec2 from, Vec2 to) const {
        const Vec2 d = to - from;
        return {periodicX ? d.x - size.x * std::round(d.x / size.x) : d.x,
                periodicY ? d.y - size.y * std::round(d.y / size.y) : d.y};
    }
};

struct Partner {
    size_t row;
    Vec2 way;
};
using Partners = std::vector<Partner>;

/// Where a force jumps, single precision may put the partner on either side.
bool isAtEdge(double distance, double edge) {
    return std::abs(distance - edge) < 1e-6 * edge;
}

template <auto Add>
void sumPairs(const Scene& scene, size_t i, const Partners& partners, Forces& sums) {
    for (const Partner& partner : partners) {
        Add(scene, i, partner.row, partner.way, sums);
    }
}

void addCentral(Forces& sums, size_t i, Vec2 way, double pull, double energy) {
    sums.force[i] += way * (pull / length(way));
    sums.scale[i] += std::abs(pull) + 1;
    sums.energy += energy / 2;
    sums.virial -= pull * length(way) / 2;
}

double cutoffOf(const Scene& scene, size_t i, size_t j) {
    const Settings& rules = scene.setup.rules;
    return rules.matrix("cutoffs")
        .at(scene.state.species[i], scene.state.species[j])
        .value_or(rules.number("cutoff"));
}

/// The ids of the atoms that one does not feel, because they are a few links away.
std::set<AtomId> excludedBy(const Scene& scene, size_t i) {
    const std::set<std::string> molecular{"lennard-jones", "morse", "soft-discs", "formula"};
    const size_t depth =
        molecular.contains(scene.setup.law->name) ? scene.setup.general.count("exclude_linked") : 0;
    std::set<AtomId> found{scene.state.id[i]};
    for (size_t round = 0; round < depth; ++round) {
        const std::set<AtomId> before = found;
        for (const Link& link : scene.state.links) {
            if (link.enabled &&
                (before.contains(link.atoms[0]) || before.contains(link.atoms[1]))) {
                found.insert(link.atoms.begin(), link.atoms.end());
            }
        }
    }
    return found;
}

/// Infinite if every pair counts.
double coulombCutoff(const Setup& setup, const Space& space) {
    if (setup.coulomb.isSet("cutoff")) {
        return setup.coulomb.number("cutoff");
    }
    const double side = std::min(space.periodicX ? space.size.x : infinity,
                                 space.periodicY ? space.size.y : infinity);
    return side == infinity ? infinity : std::min(10.0, 0.499 * side);
}

void sumCoulomb(const Scene& scene, size_t i, const std::set<AtomId>& excluded, Forces& sums) {
    const Setup& setup = scene.setup;
    if (!setup.species[0].has("charge")) {
        return;
    }
    const std::vector<double> charges = setup.perSpecies("charge");
    const Space space(setup);
    const double cutoff = coulombCutoff(setup, space);
    const double screening =
        setup.coulomb.isSet("screening") ? setup.coulomb.number("screening") : infinity;
    const auto plain = [&](double d) { return std::exp(-d / screening) / d; };
    const auto slope = [&](double d) { return -plain(d) * (1 / d + 1 / screening); };
    const double own = setup.coulomb.number("strength") * charges[scene.state.species[i]];
    for (size_t j = 0; j < scene.state.size() && own != 0; ++j) {
        const Vec2 way = space.way(scene.state.position(i), scene.state.position(j));
        const double d = length(way);
        const double product = own * charges[scene.state.species[j]];
        if (d == 0 || d >= cutoff || excluded.contains(scene.state.id[j])) {
            continue;
        }
        const bool shifted = cutoff < infinity;
        const double pull = product * (slope(d) - (shifted ? slope(cutoff) : 0));
        sums.force[i] += way * (pull / d);
        sums.scale[i] += std::abs(product * slope(d));
        sums.energy +=
            product * (plain(d) - (shifted ? plain(cutoff) + (d - cutoff) * slope(cutoff) : 0)) / 2;
        sums.virial -= pull * d / 2;
    }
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
               energy(d) - energy(cutoffOf(scene, i, j)));
}

/// The formula of a new scene.
void addFirstFormula(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const double epsilon = scene.setup.rules.number("parameters.eps");
    const double sigma = scene.setup.rules.number("parameters.s");
    const auto energy = [&](double at) {
        return 4 * epsilon * (std::pow(sigma / at, 12) - std::pow(sigma / at, 6));
    };
    const double d = length(way);
    addCentral(sums, i, way,
               4 * epsilon * (6 * std::pow(sigma / d, 6) - 12 * std::pow(sigma / d, 12)) / d,
               energy(d) - energy(cutoffOf(scene, i, j)));
}

void addShay(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const double w = 1 - length(way);
    double pull = 60 * w - 160 * w * w * w;
    if (pull * dot(way, scene.state.velocity(i) - scene.state.velocity(j)) > 0) {
        pull *= scene.setup.rules.number("rebound");
    }
    addCentral(sums, i, way, pull, 40 * std::pow(w, 4) - 30 * w * w);
}

void addMorse(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const Settings& rules = scene.setup.rules;
    const double a = rules.number("steepness");
    const double depth = rules.number("depth");
    const auto decay = [&](double d) { return std::exp(-a * (d - rules.number("distance"))); };
    const auto energy = [&](double d) { return depth * (decay(d) * decay(d) - 2 * decay(d)); };
    const double d = length(way);
    addCentral(sums, i, way, 2 * a * depth * (decay(d) - decay(d) * decay(d)),
               energy(d) - energy(cutoffOf(scene, i, j)));
}

void addSoftDiscs(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const auto radius = [&](size_t atom) {
        return scene.setup.species[scene.state.species[atom]].number("radius");
    };
    const double overlap = std::max(0.0, radius(i) + radius(j) - length(way));
    const double stiffness = scene.setup.rules.number("stiffness");
    addCentral(sums, i, way, -stiffness * overlap, stiffness * overlap * overlap / 2);
}

void addMovers(const Scene& scene, size_t i, size_t /*j*/, Vec2 way, Forces& sums) {
    const double push =
        scene.setup.rules.number("repulsion") / std::pow(std::clamp(length(way), 5.0, 25.0), 2);
    sums.force[i] -= way * (push / length(way));
    sums.scale[i] += std::abs(push);
}

void addParticleLife(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const Settings& rules = scene.setup.rules;
    const double q = length(way) / rules.matrix("radii")
                                       .at(scene.state.species[i], scene.state.species[j])
                                       .value_or(rules.number("radius"));
    if (q >= 1) {
        return;
    }
    const double beta = rules.number("beta");
    const double liking =
        rules.matrix("matrix").at(scene.state.species[i], scene.state.species[j]).value_or(0);
    const double f =
        q < beta ? q / beta - 1 : liking * (1 - std::abs(1 + beta - 2 * q) / (1 - beta));
    const double strength = rules.number("radius") * rules.number("force");
    sums.force[i] += way * (strength * f / length(way));
    sums.scale[i] += strength;
}

void addHunar(const Scene& scene, size_t i, size_t j, Vec2 way, Forces& sums) {
    const auto cell = [&](const char* key) {
        return scene.setup.rules.matrix(key).at(scene.state.species[i], scene.state.species[j]);
    };
    const double radius = cell("radius").value_or(80);
    const double pull = length(way) < radius ? cell("power").value_or(0) / 100 : 0;
    sums.force[i] += way * (pull / length(way));
    // Places are rounded to 2⁻²⁴ of the radius, which blurs the direction to a very near partner.
    sums.scale[i] += isAtEdge(length(way), radius)
                         ? infinity
                         : std::abs(pull) * (1 + radius * 0x1p-22 / length(way) / 1e-4);
}

void sumFields(const Scene& scene, size_t i, const Partners& partners, Forces& sums) {
    const size_t a = scene.state.species[i];
    const Settings& rules = scene.setup.rules;
    const std::array matrices{&rules.matrix("r1"), &rules.matrix("r2"), &rules.matrix("f1"),
                              &rules.matrix("f2"), &rules.matrix("taper")};
    Vec2 social;
    double seen = 0;
    for (const Partner& partner : partners) {
        const auto cell = [&](size_t which) {
            return matrices[which]->at(a, scene.state.species[partner.row]).value_or(0);
        };
        const double d = length(partner.way);
        const double r1 = cell(0);
        const double r2 = cell(1);
        sums.scale[i] += isAtEdge(d, r2) ? infinity : 0;
        if (d < r2) {
            const double beyondCore = cell(4) == 1 ? (r2 - d) / (r2 - r1) : 1;
            sums.force[i] += partner.way * (d < r1 ? cell(2) * (1 - d / r1) / d : 0);
            social += partner.way * (cell(3) * (d < r1 ? d / r1 : beyondCore) / d);
            sums.scale[i] += d < r1 || seen == 0 ? 1 : 0;
            ++seen;
        }
    }
    const Settings& own = scene.setup.species[a];
    sums.force[i] += social * (own.number("gain") / (own.flag("average") && seen > 0 ? seen : 1));
}

/// Without the random kicks.
void sumSwarm(const Scene& scene, size_t i, const Partners& partners, Forces& sums) {
    const Settings& own = scene.setup.species[scene.state.species[i]];
    const double cohesion = own.number("cohesion");
    const double alignment = own.number("alignment");
    const double separation = own.number("separation");
    const auto count = static_cast<double>(partners.size());
    for (const Partner& partner : partners) {
        const Vec2 lead = scene.state.velocity(partner.row) - scene.state.velocity(i);
        for (const Vec2 term : {partner.way * (cohesion / count), lead * (alignment / count),
                                partner.way * (-separation / dot(partner.way, partner.way))}) {
            sums.force[i] += term;
            sums.scale[i] += length(term);
        }
        // Kernels round positions to 2⁻²⁴ of the reach. Between atoms that a wall has put almost on
        // one point, 1/d magnifies that past all other rounding.
        sums.scale[i] += separation * 300 * 0x1p-23 / dot(partner.way, partner.way) / 1e-4;
    }
}

void sumLenia(const Scene& scene, size_t i, const Partners& partners, Forces& sums) {
    const Settings& rules = scene.setup.rules;
    const double muK = rules.number("mu_k");
    const double sigmaK = rules.number("sigma_k");
    const double weight = rules.number("w_k");
    const double repulsion = rules.number("c_rep");
    const auto kernel = [&](double d) {
        return weight * std::exp(-std::pow((d - muK) / sigmaK, 2));
    };
    double field = kernel(0);
    for (const Partner& partner : partners) {
        field += kernel(length(partner.way));
    }
    const double off = (field - rules.number("mu_g")) / rules.number("sigma_g");
    const double growthSlope = -2 * off / rules.number("sigma_g") * std::exp(-off * off);
    sums.energy -= std::exp(-off * off);
    for (const Partner& partner : partners) {
        const double d = length(partner.way);
        const double overlap = std::max(0.0, 1 - d);
        const double kernelSlope = -2 * (d - muK) / (sigmaK * sigmaK) * kernel(d);
        sums.force[i] -= partner.way * ((repulsion * overlap + growthSlope * kernelSlope) / d);
        sums.scale[i] += repulsion * overlap + (1 + std::abs(growthSlope)) * std::abs(kernelSlope);
        sums.energy += repulsion * overlap * overlap / 2;
    }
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

struct Formula {
    void (*sum)(const Scene&, size_t atom, const Partners&, Forces&);
    double (*sight)(const Settings& rules, const Settings& species);
};

const Formula& formulaOf(const std::string& law) {
    using In = const Settings&;
    const auto cutoff = [](In rules, In) { return rules.number("cutoff"); };
    const Formula forceless{[](const Scene&, size_t, const Partners&, Forces&) {},
                            [](In, In) { return 0.0; }};
    static const std::map<std::string, Formula> formulas{
        {"atomic-clusters",
         {sumPairs<addCharges>,
          [](In rules, In own) { return rules.number("range") * own.number("radius"); }}},
        {"shay",
         {sumPairs<addShay>, [](In rules, In) { return std::min(rules.number("cutoff"), 1.0); }}},
        {"lennard-jones", {sumPairs<addLennardJones>, cutoff}},
        {"morse", {sumPairs<addMorse>, cutoff}},
        {"formula", {sumPairs<addFirstFormula>, cutoff}},
        {"soft-discs",
         {sumPairs<addSoftDiscs>, [](In, In own) { return 4 * own.number("radius"); }}},
        {"movers", {sumPairs<addMovers>, [](In rules, In) { return rules.number("range"); }}},
        {"particle-life",
         {sumPairs<addParticleLife>,
          [](In rules, In) { return rules.isSet("radii") ? infinity : rules.number("radius"); }}},
        {"hunar", {sumPairs<addHunar>, [](In, In) { return infinity; }}},
        {"primordial", forceless},
        {"vicsek", forceless},
        {"clusters", {sumFields, [](In, In) { return infinity; }}},
        {"swarm-chemistry", {sumSwarm, [](In, In own) { return own.number("sight"); }}},
        {"particle-lenia",
         {sumLenia,
          [](In rules, In) { return rules.number("mu_k") + 4 * rules.number("sigma_k"); }}},
        {"free", forceless}};
    return formulas.at(law);
}

/// Id order; above 2,048 atoms, the even strips and then the odd, in id order within each.
std::vector<size_t> collisionOrder(const Scene& scene, double reach, bool inStrips) {
    std::vector<size_t> order(scene.state.size());
    std::iota(order.begin(), order.end(), 0);
    if (order.size() > 2048 && inStrips) {
        const Space space(scene.setup);
        const double height = space.periodicY
                                  ? space.size.y / (2 * std::floor(space.size.y / (8 * reach)))
                                  : 4 * reach;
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
    const Formula& formula = formulaOf(setup.law->name);
    const bool pairsDiffer = setup.rules.has("cutoffs") && setup.rules.isSet("cutoffs");
    Forces sums{std::vector<Vec2>(state.size()), std::vector<double>(state.size()),
                std::vector<double>(state.size())};
    for (size_t i = 0; i < state.size(); ++i) {
        const double ownSight = formula.sight(setup.rules, setup.species[state.species[i]]);
        const std::set<AtomId> excluded = excludedBy(scene, i);
        Partners partners;
        for (size_t j = 0; j < state.size(); ++j) {
            const Vec2 way = space.way(state.position(i), state.position(j));
            const double sight = pairsDiffer ? cutoffOf(scene, i, j) : ownSight;
            sums.scale[i] += isAtEdge(length(way), sight) ? infinity : 0;
            if (way != Vec2() && length(way) < sight && !excluded.contains(state.id[j])) {
                partners.push_back({j, way});
            }
        }
        formula.sum(scene, i, partners, sums);
        sumCoulomb(scene, i, excluded, sums);
    }
    sums.energy += angleEnergy(scene);
    return sums;
}

double angleEnergy(const Scene& scene) {
    const Space space(scene.setup);
    double energy = 0;
    for (const Angle& angle : scene.state.angles) {
        const auto arm = [&](size_t end) {
            const State& state = scene.state;
            const Vec2 way = space.way(state.position(*state.indexOf(angle.atoms[1])),
                                       state.position(*state.indexOf(angle.atoms[end])));
            return way / length(way);
        };
        const double opening = std::acos(std::clamp(dot(arm(0), arm(2)), -1.0, 1.0));
        energy += angle.enabled ? angle.stiffness * std::pow(opening - angle.rest, 2) / 2 : 0;
    }
    return energy;
}

State clustersStep(const Scene& scene, bool inStrips) {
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
    for (const size_t i :
         collisionOrder(scene, 2 * std::ranges::max(radii) + beyondContact, inStrips)) {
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
