#include "engine/editing/angle_edits.h"

#include "engine/editing/link_edits.h"
#include "engine/editing/rounding.h"
#include "engine/editing/selections.h"
#include "engine/scene/box.h"
#include "engine/support/errors.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <map>
#include <set>

namespace atomarium {
namespace {

AngleAtoms withEndsInOrder(const AngleAtoms& atoms) {
    return {std::min(atoms[0], atoms[2]), atoms[1], std::max(atoms[0], atoms[2])};
}

} // namespace

double stiffestAngle(const Scene& scene, const AngleAtoms& atoms) {
    const Setup& setup = scene.setup;
    const AngleArms arms = armsOf(atoms, scene.state, Box(setup.box));
    double mass = setup.law->dividesByMass ? infinity : 1;
    for (size_t i = 0; i < atoms.size() && setup.law->dividesByMass; ++i) {
        const size_t row = scene.state.indexOf(atoms[i]).value();
        mass = std::min(mass, setup.species[scene.state.species[row]].number("mass"));
    }
    // A chain's quickest wiggle has ω² = 16·stiffness/(mass·arm²). This makes ω·dt 0.4.
    const double armSquared = std::min(dot(arms.first, arms.first), dot(arms.second, arms.second));
    return roundedTo(1, std::min(1e15, 0.01 * mass * armSquared / maths::pow(setup.timeStep(), 2)));
}

Angle usualAngle(const Scene& scene, const AngleAtoms& atoms) {
    return {.atoms = atoms,
            .rest = armsOf(atoms, scene.state, Box(scene.setup.box)).opening(),
            .stiffness = std::min(Angle::usualStiffness, stiffestAngle(scene, atoms))};
}

void addAngles(State& state, std::span<const Angle> added) {
    std::vector<Angle> angles = state.angles.toVector();
    std::map<AngleAtoms, size_t> known;
    for (size_t i = 0; i < angles.size(); ++i) {
        known[withEndsInOrder(angles[i].atoms)] = i;
    }
    for (const Angle& angle : added) {
        const auto entry = known.emplace(withEndsInOrder(angle.atoms), angles.size());
        if (entry.second) {
            angles.push_back(angle);
        } else {
            angles[entry.first->second].rest = angle.rest;
        }
    }
    state.angles = std::move(angles);
}

void makeAngle(Scene& scene, const AngleAtoms& atoms) {
    std::array<size_t, 3> rows{};
    for (size_t i = 0; i < rows.size(); ++i) {
        const auto row = scene.state.indexOf(atoms[i]);
        if (!row || std::ranges::count(atoms, atoms[i]) > 1) {
            throw InputError(Text::tr("An angle needs three different atoms."));
        }
        rows[i] = *row;
    }
    const std::array<std::array<size_t, 2>, 2> arms{{{rows[0], rows[1]}, {rows[1], rows[2]}}};
    linkAtoms(scene, arms, usualLink(scene.setup, LinkKind::Rod));
    addAngles(scene.state, std::array{usualAngle(scene, atoms)});
}

void holdAngles(Scene& scene, const AtomIds& atoms) {
    const State& state = scene.state;
    const Box box(scene.setup.box);
    // For each atom, its partners by their direction.
    std::map<AtomId, std::set<std::pair<double, AtomId>>> fans;
    for (const size_t index : linksAmong(state, atoms)) {
        const std::array<AtomId, 2>& ends = state.links[index].atoms;
        const Vec2 way = box.separation(state.position(state.indexOf(ends[0]).value()),
                                        state.position(state.indexOf(ends[1]).value()));
        fans[ends[0]].emplace(angleOf(way), ends[1]);
        fans[ends[1]].emplace(angleOf(Vec2() - way), ends[0]);
    }
    std::vector<Angle> angles;
    for (const auto& fan : fans) {
        const auto& arms = fan.second;
        for (auto arm = arms.begin(); arm != arms.end() && arms.size() > 1; ++arm) {
            const bool isLast = std::next(arm) == arms.end();
            const auto next = isLast ? arms.begin() : std::next(arm);
            // A gap of more than a half turn is the outside of the other angles.
            const double gap = next->first - arm->first + (isLast ? fullTurn : 0);
            if (gap <= std::numbers::pi + 1e-9 && arm->second != next->second) {
                angles.push_back(usualAngle(scene, {arm->second, fan.first, next->second}));
            }
        }
    }
    if (angles.empty()) {
        throw InputError(Text::tr("No two links meet among these atoms. Link them first."));
    }
    addAngles(scene.state, angles);
}

std::vector<size_t> anglesAmong(const State& state, const AtomIds& atoms) {
    std::vector<size_t> found;
    for (size_t i = 0; i < state.angles.size() && atoms.size() > 2; ++i) {
        if (std::ranges::all_of(state.angles[i].atoms,
                                [&](AtomId atom) { return includes(atoms, atom); })) {
            found.push_back(i);
        }
    }
    return found;
}

std::vector<size_t> anglesOf(const State& state, const AngleAtoms& atoms) {
    std::vector<size_t> found;
    for (size_t i = 0; i < state.angles.size(); ++i) {
        if (withEndsInOrder(state.angles[i].atoms) == withEndsInOrder(atoms)) {
            found.push_back(i);
        }
    }
    return found;
}

void changeAngles(Scene& scene, std::span<const size_t> indices, const std::string& key,
                  const Value& value) {
    const Box box(scene.setup.box);
    std::vector<Angle> angles = scene.state.angles.toVector();
    for (const size_t i : indices) {
        Settings settings = settingsOf(angles[i]);
        settings.set(key, value);
        angles[i] = angleFrom(settings, angles[i].atoms,
                              armsOf(angles[i].atoms, scene.state, box).opening());
    }
    scene.state.angles = std::move(angles);
}

void removeAngles(State& state, std::span<const size_t> indices) {
    std::vector<Angle> kept;
    for (size_t i = 0; i < state.angles.size(); ++i) {
        if (!std::ranges::binary_search(indices, i)) {
            kept.push_back(state.angles[i]);
        }
    }
    state.angles = std::move(kept);
}

double arcRadius(const AngleArms& arms, double atomRadius) {
    const double arm = std::min(length(arms.first), length(arms.second));
    return std::max(1.35 * atomRadius, 0.35 * arm);
}

std::optional<size_t> angleAt(const Scene& scene, Vec2 point, double tolerance) {
    const State& state = scene.state;
    const Box box(scene.setup.box);
    const std::vector<double> radii = scene.setup.perSpecies("radius");
    const double size = scene.setup.look.number("size");
    std::optional<size_t> nearest;
    for (size_t i = 0; i < state.angles.size(); ++i) {
        const size_t vertex = state.indexOf(state.angles[i].atoms[1]).value();
        const AngleArms arms = armsOf(state.angles[i].atoms, state, box);
        const Vec2 way = box.separation(state.position(vertex), point);
        const double distance =
            std::abs(length(way) - arcRadius(arms, size * radii[state.species[vertex]]));
        if (distance < tolerance &&
            fraction.contains(AngleArms{arms.first, way}.turn() / arms.turn())) {
            tolerance = distance;
            nearest = i;
        }
    }
    return nearest;
}

} // namespace atomarium
