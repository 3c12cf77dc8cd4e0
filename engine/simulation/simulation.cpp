#include "engine/simulation/simulation.h"

#include "engine/ingredients/thermostat.h"
#include "engine/measure/energy.h"
#include "engine/scene/limits.h"
#include "engine/simulation/dynamics.h"
#include "engine/support/errors.h"

#include <atomic>
#include <utility>

namespace atomarium {
namespace {

/// The neighbour list notices a bad position only when it is rebuilt, and a bad velocity never.
void checkMagnitudes(const World& world) {
    const Atoms& atoms = world.atoms;
    std::atomic<bool> sane = true;
    world.forEachBlock([&](Block block) {
        for (const auto* column : {&atoms.x, &atoms.y, &atoms.vx, &atoms.vy, &atoms.spin}) {
            for (size_t i = block.begin; i < std::min(block.end, column->size()); ++i) {
                if (!(std::abs((*column)[i]) <= limits::magnitude)) {
                    sane = false;
                }
            }
        }
    });
    if (!sane) {
        throw BlowUp("");
    }
}

std::string likelyCause(const Setup& setup) {
    if (setup.thermostat.text("kind") == "damping" && setup.thermostat.number("factor") > 1) {
        return Text::tr("A damping factor above 1 speeds the atoms up without end.");
    }
    if (setup.box.text("boundary") == "reflect" && setup.box.number("bounce") > 1) {
        return Text::tr("A bounce above 1 speeds the atoms up at every wall.");
    }
    if (setup.rules.has("dt")) {
        return fillIn(Text::tr("Most likely atoms overlap, or the time step of {0} is too long. "
                               "Move the atoms apart, or try a smaller dt."),
                      setup.timeStep());
    }
    return Text::tr("Most likely the forces are too strong. Try weaker ones.");
}

} // namespace

struct Simulation::Parts {
    Setup setup;
    /// Its step and time are current; its columns are those of `columnsStep`.
    State state;
    int64_t columnsStep;
    double measuredAt;
    World world;
    std::unique_ptr<Dynamics> dynamics;
    Thermostat thermostat;
};

Simulation::Simulation(const Setup& setup, const State& state, int threads)
    : parts_(new Parts{setup, state, state.step, state.time, World(setup, state, threads),
                       setup.law->makeDynamics(setup), Thermostat(setup)}) {
    parts_->dynamics->resume(state);
}

Simulation::~Simulation() = default;

void Simulation::advance(int64_t steps) {
    Parts& parts = *parts_;
    State& state = parts.state;
    const double dt = parts.setup.timeStep();
    if (steps > 0) {
        state.x = state.y = state.vx = state.vy = {}; // Outdated from here on, and large.
    }
    try {
        for (int64_t done = 0; done < steps; ++done) {
            ++state.step;
            state.time += dt;
            parts.dynamics->step(parts.world);
            parts.thermostat.apply(parts.world, state.step);
        }
        checkMagnitudes(parts.world);
    } catch (const BlowUp&) {
        throw BlowUp(Text::tr("The run blew up by step {0}. {1}"), state.step,
                     likelyCause(parts.setup));
    }
}

const Setup& Simulation::setup() const {
    return parts_->setup;
}

int64_t Simulation::step() const {
    return parts_->state.step;
}

const State& Simulation::state() {
    Parts& parts = *parts_;
    if (parts.columnsStep != step()) {
        parts.world.atoms.copyInto(parts.world.threads, parts.state);
        parts.dynamics->copyInto(parts.state);
        parts.columnsStep = step();
    }
    return parts.state;
}

Sample Simulation::measure() {
    Parts& parts = *parts_;
    World& world = parts.world;
    const double elapsed = parts.state.time - std::exchange(parts.measuredAt, parts.state.time);
    Sample sample = measureEnergies(parts.setup, world, parts.dynamics->pairTotals(world));
    if (world.box.boundary == Boundary::Reflect && elapsed > 0 && world.atoms.count > 0) {
        sample.pressure = world.takeWallMomentum() / elapsed / world.box.perimeter();
    }
    sample.step = static_cast<double>(step());
    sample.time = parts.state.time;
    sample.target = parts.thermostat.target();
    return sample;
}

std::vector<Bond> Simulation::bonds() {
    return parts_->dynamics->bonds(parts_->world);
}

std::vector<Vec2> Simulation::forces() {
    parts_->dynamics->computeForces(parts_->world);
    const Atoms& atoms = parts_->world.atoms;
    std::vector<Vec2> forces(atoms.count);
    for (size_t slot = 0; slot < atoms.count; ++slot) {
        forces[atoms.rank[slot]] = {atoms.fx[slot], atoms.fy[slot]};
    }
    return forces;
}

State lastGoodState(const Setup& setup, const State& start, int64_t steps, int threads) {
    // Runs repeat exactly, so one run can find the step and a second can stop short of it.
    int64_t good = 0;
    try {
        for (Simulation scout(setup, start, threads); good < steps; ++good) {
            scout.advance(1);
        }
    } catch (const BlowUp&) {
        steps = good;
    }
    Simulation replay(setup, start, threads);
    replay.advance(steps);
    return replay.state();
}

} // namespace atomarium
