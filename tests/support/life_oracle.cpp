#include "tests/support/life_oracle.h"

#include "engine/scene/box.h"

namespace atomarium::oracle {
namespace {

Step standingStill(const State& state) {
    Step step{std::vector<Atom>(state.size()), std::vector<bool>(state.size())};
    for (size_t i = 0; i < state.size(); ++i) {
        step.atoms[i] = state.atom(i);
    }
    return step;
}

void moveAndTurnAtWalls(const Box& box, Atom& atom) {
    const Vec2 free = atom.position + atom.velocity;
    const Vec2 held = box.withinHardWalls(free);
    atom.velocity = {held.x == free.x ? atom.velocity.x : -atom.velocity.x,
                     held.y == free.y ? atom.velocity.y : -atom.velocity.y};
    atom.position = box.wrapped(held);
}

/// `newAngle(row, partners)` gets the rows within the radius.
template <class NewAngle>
Step steeredStep(const Scene& scene, const NewAngle& newAngle) {
    const State& state = scene.state;
    const Box box(scene.setup.box);
    const double radius = scene.setup.rules.number("radius");
    Step step = standingStill(state);
    for (size_t i = 0; i < state.size(); ++i) {
        std::vector<size_t> partners;
        for (size_t j = 0; j < state.size(); ++j) {
            const Vec2 way = box.separation(state.position(i), state.position(j));
            if (j != i && length(way) < radius) {
                partners.push_back(j);
            }
            const double toJump = std::min(std::abs(length(way) - radius),
                                           std::abs(cross(direction(state.angle[i]), way)));
            if (j != i && length(way) < 1.1 * radius && toJump < 1e-5 * radius) {
                step.doubtful[i] = true;
            }
        }
        Atom& atom = step.atoms[i];
        atom.velocity = direction(newAngle(i, partners)) * scene.setup.rules.number("speed");
        Atom trial = atom;
        moveAndTurnAtWalls(box, trial);
        atom.velocity = trial.velocity;
        atom.angle = angleOf(atom.velocity);
        atom.position = box.wrapped(atom.position + atom.velocity);
    }
    return step;
}

} // namespace

Step hunarStep(const Scene& scene, std::string_view passes) {
    const Settings& rules = scene.setup.rules;
    const Box box(scene.setup.box);
    Step step = standingStill(scene.state);
    for (size_t at = 0; at < passes.size(); at += 3) {
        const auto moved = static_cast<size_t>(passes[at] - '0');
        const auto seen = static_cast<size_t>(passes[at + 1] - '0');
        const double power = rules.matrix("power").at(moved, seen).value_or(0);
        const double radius = rules.matrix("radius").at(moved, seen).value_or(80);
        const std::vector<Atom> before = step.atoms;
        for (size_t i = 0; i < before.size(); ++i) {
            if (before[i].species != moved) {
                continue;
            }
            Vec2 sum;
            for (const Atom& other : before) {
                const Vec2 way = box.separation(before[i].position, other.position);
                if (other.species == seen && way != Vec2()) {
                    sum += length(way) < radius ? way / length(way) : Vec2();
                    step.doubtful[i] = step.doubtful[i] || std::abs(length(way) - radius) < 1e-4;
                }
            }
            Atom& atom = step.atoms[i];
            atom.velocity = (atom.velocity + sum * (power / 100)) * (1 - rules.number("viscosity"));
            moveAndTurnAtWalls(box, atom);
        }
    }
    return step;
}

Step primordialStep(const Scene& scene) {
    const State& state = scene.state;
    const Box box(scene.setup.box);
    return steeredStep(scene, [&](size_t i, const std::vector<size_t>& partners) {
        const auto left = std::ranges::count_if(partners, [&](size_t j) {
            return cross(direction(state.angle[i]),
                         box.separation(state.position(i), state.position(j))) > 0;
        });
        const auto right = std::ssize(partners) - left;
        const double sign = left == right ? 0 : std::copysign(1, left - right);
        return state.angle[i] + scene.setup.rules.number("alpha") +
               scene.setup.rules.number("beta") * static_cast<double>(left + right) * sign;
    });
}

Step vicsekStep(const Scene& scene) {
    return steeredStep(scene, [&](size_t i, const std::vector<size_t>& partners) {
        Vec2 sum = direction(scene.state.angle[i]);
        for (const size_t j : partners) {
            sum += direction(scene.state.angle[j]);
        }
        return angleOf(sum);
    });
}

} // namespace atomarium::oracle
