#include "engine/scene/genes.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/scalar_loop.h"
#include "tests/support/scenes.h"

#include <fmt/core.h>

namespace atomarium {
namespace {

using Particle = ScalarLoop::Particle;

/// `pull(own, other, way, distance)` is the force toward the other.
template <class Pull>
auto central(Pull pull) {
    return [pull](const Particle& own, const auto& forEachNear) {
        Vec2 sum;
        forEachNear([&](const Particle& other, Vec2 way, double squared) {
            const double distance = std::sqrt(squared);
            sum += way * (pull(own, other, way, distance) / distance);
        });
        return sum;
    };
}

auto scalarShay(const Setup& setup) {
    return central([rebound = setup.rules.number("rebound")](
                       const Particle& own, const Particle& other, Vec2 way, double distance) {
        const double depth = 1 - distance;
        const double pull = depth * (60 - 160 * depth * depth);
        return pull * dot(way, own.velocity - other.velocity) > 0 ? rebound * pull : pull;
    });
}

auto scalarMorse(const Setup& setup) {
    return central([depth = setup.rules.number("depth"), a = setup.rules.number("steepness"),
                    rest = setup.rules.number("distance")](const Particle&, const Particle&, Vec2,
                                                           double distance) {
        const double decay = std::exp(a * (rest - distance));
        return 2 * depth * a * decay * (1 - decay);
    });
}

auto scalarDiscs(const Setup& setup) {
    return central([stiffness = setup.rules.number("stiffness"),
                    radii = setup.perSpecies("radius")](const Particle& own, const Particle& other,
                                                        Vec2, double distance) {
        return stiffness * std::min(0.0, distance - radii[own.species] - radii[other.species]);
    });
}

auto scalarMovers(const Setup& setup) {
    return central([repulsion = setup.rules.number("repulsion")](const Particle&, const Particle&,
                                                                 Vec2, double distance) {
        const double clamped = std::clamp(distance, 5.0, 25.0);
        return -repulsion / (clamped * clamped);
    });
}

auto scalarLife(const Setup& setup) {
    return central([matrix = setup.filledMatrix("matrix"), radius = setup.reach(),
                    beta = setup.rules.number("beta"), force = setup.rules.number("force")](
                       const Particle& own, const Particle& other, Vec2, double distance) {
        const double q = distance / radius;
        return radius * force *
               (q < beta ? q / beta - 1
                         : *matrix.at(own.species, other.species) *
                               (1 - std::abs(1 + beta - 2 * q) / (1 - beta)));
    });
}

auto scalarClusters(const Setup& setup) {
    struct Field {
        double r1, r2, f1, f2, taper;
    };
    const size_t species = setup.species.size();
    std::vector<Field> fields;
    std::vector<bool> averages;
    for (size_t a = 0; a < species; ++a) {
        averages.push_back(setup.species[a].flag("average"));
        for (size_t b = 0; b < species; ++b) {
            const auto cell = [&](const char* key) { return *setup.filledMatrix(key).at(a, b); };
            fields.push_back({cell("r1"), cell("r2"), cell("f1"), cell("f2"), cell("taper")});
        }
    }
    return [=, gains = setup.perSpecies("gain")](const Particle& own, const auto& forEachNear) {
        Vec2 core;
        Vec2 social;
        double seen = 0;
        forEachNear([&](const Particle& other, Vec2 way, double squared) {
            const Field& field = fields[own.species * species + other.species];
            if (squared >= field.r2 * field.r2) {
                return;
            }
            const double d = std::sqrt(squared);
            if (d < field.r1) {
                core += way * (field.f1 * (1 - d / field.r1) / d);
                social += way * (field.f2 / field.r1);
            } else {
                social += way * (field.f2 / d *
                                 (field.taper == 1 ? (field.r2 - d) / (field.r2 - field.r1) : 1));
            }
            ++seen;
        });
        return core +
               social * (gains[own.species] / (averages[own.species] ? std::max(1.0, seen) : 1));
    };
}

auto scalarSwarm(const Setup& setup) {
    return [sights = setup.perSpecies("sight"), cohesion = setup.perSpecies("cohesion"),
            alignment = setup.perSpecies("alignment"), separation = setup.perSpecies("separation")](
               const Particle& own, const auto& forEachNear) {
        const size_t kind = own.species;
        const double sightSquared = sights[kind] * sights[kind];
        Vec2 ways;
        Vec2 leads;
        Vec2 crowding;
        double seen = 0;
        forEachNear([&](const Particle& other, Vec2 way, double squared) {
            if (squared < sightSquared) {
                ways += way;
                leads += other.velocity - own.velocity;
                crowding += way * (1 / squared);
                ++seen;
            }
        });
        return (ways * cohesion[kind] + leads * alignment[kind]) / std::max(1.0, seen) -
               crowding * separation[kind];
    };
}

auto scalarLenia(const Setup& setup) {
    const Settings& rules = setup.rules;
    return
        [ring = rules.number("mu_k"), width = rules.number("sigma_k"), weight = rules.number("w_k"),
         liked = rules.number("mu_g"), tolerance = rules.number("sigma_g"),
         repulsion = rules.number("c_rep")](const Particle&, const auto& forEachNear) {
            double field = weight * std::exp(-ring * ring / (width * width));
            Vec2 push;
            Vec2 slope;
            forEachNear([&](const Particle&, Vec2 way, double squared) {
                const double d = std::sqrt(squared);
                const double off = (d - ring) / width;
                const double kernel = weight * std::exp(-off * off);
                const Vec2 unit = way * (1 / d);
                field += kernel;
                slope += unit * (-2 * off / width * kernel);
                push += unit * std::max(0.0, 1 - d);
            });
            const double off = (field - liked) / tolerance;
            return slope * (2 * off / tolerance * std::exp(-off * off)) - push * repulsion;
        };
}

/// The baseline only sorts and sums forces, while the engine makes whole steps.
template <class MakeForce>
void compareScene(const char* name, const Scene& scene, const MakeForce& makeForce) {
    const auto force = makeForce(scene.setup);
    ScalarLoop loop(scene);
    const double seconds =
        medianOf(15, [&] { return secondsFor([&] { loop.computeForces(2, force); }); });

    const std::vector<Vec2> forces = Simulation(scene.setup, scene.state, 2).forces();
    double difference = 0;
    double total = 0;
    for (size_t i = 0; i < forces.size(); ++i) {
        difference += length(forces[i] - loop.forces()[i]);
        total += length(forces[i]);
    }
    if (!(difference < 1e-3 * total)) {
        throw std::runtime_error(fmt::format("The baseline of {} gives other forces.", name));
    }
    printRow(name, rateOf(scene, 2, 0), 1e-6 * static_cast<double>(forces.size()) / seconds);
}

template <class MakeForce>
void compareLaw(const char* name, const MakeForce& makeForce) {
    compareScene(name, afterSteps(crowd(lawNamed(name), 100'000, "periodic"), 100, 2), makeForce);
}

/// 20,000 atoms of six species, in a box of about ten reaches.
Scene clumpsUnder(std::string_view law, double side) {
    Scene scene = sceneFrom(
        fmt::format("{{'law': {0}, 'box': {{'boundary': 'periodic', 'width': {1}, 'height': {1}}},"
                    "'species': [{{}}, {{}}, {{}}, {{}}, {{}}, {{}}], 'fill': [{{'x': {2}, 'y': "
                    "{2}, 'width': {1},"
                    "'height': {1}, 'arrangement': 'random', 'count': 20000}}]}}",
                    law, side, side / 2));
    rollRules(scene.setup, 1);
    return afterSteps(scene, 200, 2);
}

} // namespace

void benchmarkClumps() {
    printHeading("Million atom-steps a second, 20000 in clumps", "Scalar loop");
    compareScene("particle-life", clumpsUnder("{'name': 'particle-life', 'radius': 0.1}", 1),
                 scalarLife);
    compareScene("clusters", clumpsUnder("{'name': 'clusters'}", 1200), scalarClusters);
}

void benchmarkLaws() {
    printHeading("Million atom-steps a second, 100000 on two threads", "Scalar loop");
    compareLaw("shay", scalarShay);
    compareLaw("morse", scalarMorse);
    compareLaw("soft-discs", scalarDiscs);
    compareLaw("movers", scalarMovers);
    compareLaw("clusters", scalarClusters);
    compareLaw("swarm-chemistry", scalarSwarm);
    compareLaw("particle-lenia", scalarLenia);
}

} // namespace atomarium
