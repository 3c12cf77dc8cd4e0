#include "engine/simulation/simulation.h"

#include "engine/ingredients/population.h"
#include "engine/ingredients/thermostat.h"
#include "engine/measure/energy.h"
#include "engine/scene/limits.h"
#include "engine/simulation/dynamics.h"
#include "engine/simulation/motion.h"
#include "engine/support/errors.h"

#include <atomic>
#include <utility>

#include "engine/experiments/protocol.h"
#include "engine/measure/measurements.h"
#include "engine/measure/odometer.h"

namespace atomarium {
namespace {

/// The neighbour list notices a bad position only when it is rebuilt, and a bad velocity never.
void checkMagnitudes(const World& world) {
    const Atoms& atoms = world.atoms;
    std::atomic<bool> sane = true;
    world.forEachBlock([&](Block block) {
        for (const auto* column : {&atoms.x, &atoms.y, &atoms.vx, &atoms.vy, &atoms.spin}) {
            if (!column->empty() &&
                !allWithin({&(*column)[block.begin], block.size()}, limits::magnitude)) {
                sane = false;
            }
        }
    });
    if (!sane) {
        throw BlowUp("");
    }
}

std::string likelyCause(const Setup& setup, const State& state) {
    if (setup.thermostat.text("kind") == "damping" && setup.thermostat.number("factor") > 1) {
        return Text::tr("A damping factor above 1 speeds the atoms up without end.");
    }
    if (setup.box.text("boundary") == "reflect" && setup.box.number("bounce") > 1) {
        return Text::tr("A bounce above 1 speeds the atoms up at every wall.");
    }
    const double dt = setup.timeStep();
    if (setup.box.text("boundary") == "soft" && setup.box.number("stiffness") * dt * dt > 4) {
        return fillIn(
            Text::tr("The soft walls are too stiff for the time step. Try a stiffness of {0:.2g}."),
            0.2 / (dt * dt));
    }
    if (std::ranges::count(state.links, LinkKind::Spring, &Link::kind) > 0) {
        return Text::tr("Most likely atoms overlap, or a spring is too stiff or too strongly "
                        "damped for the time step.");
    }
    if (setup.rules.has("dt")) {
        return fillIn(Text::tr("Most likely atoms overlap, or the time step of {0} is too long. "
                               "Move the atoms apart, or try a smaller dt."),
                      dt);
    }
    return Text::tr("Most likely the forces are too strong. Try weaker ones.");
}

} // namespace

struct Simulation::Parts {
    Parts(const Setup& setup, const State& state, int threads)
        : setup(setupAfter(setup, state.step)), state(state),
          nextChange(nextProtocolChange(setup, state.step - 1)),
          savesTravel(chartsNeedTravel(setup)), tracksTravel(savesTravel), threads(threads),
          columnsStep(state.step), measuredAt(state.time), population(this->setup, state) {
        takeInAtoms();
    }

    /// Starts afresh from the State, as a reopened scene would.
    void takeInAtoms() {
        dt = setup.timeStep();
        wallMomentum += world ? world->takeWallMomentum() : 0;
        world.emplace(setup, state, threads);
        dynamics = setup.law->makeDynamics(setup);
        dynamics->resume(state);
        thermostats = thermostatsOf(setup, state);
        if (tracksTravel) {
            odometer.emplace(state);
        }
    }

    void updateColumns() {
        if (columnsStep == state.step) {
            return;
        }
        world->atoms.copyInto(world->threads, state);
        dynamics->copyInto(state);
        world->links.copyInto(state);
        population.copyInto(state);
        odometer ? odometer->copyInto(state) : forgetTravel(state);
        columnsStep = state.step;
    }

    void followProtocol() {
        nextChange = nextProtocolChange(setup, state.step);
        Setup next = setupAt(setup, state.step);
        const Settings box = setup.box;
        setup.thermostat = next.thermostat;
        setup.protocolOrigins = next.protocolOrigins;
        if (next == setup) {
            thermostats = thermostatsOf(setup, state); // The usual case, and a cheap one.
            return;
        }
        updateColumns();
        setup = std::move(next);
        followBox(state, box, setup.box);
        population = Population(setup, state);
        takeInAtoms();
    }

    Setup setup;
    /// Its step and time are current; its columns are those of `columnsStep`.
    State state;
    /// What `state()` gives while travel is tracked for a log alone.
    State withoutTravel;
    int64_t nextChange;
    bool savesTravel;
    bool tracksTravel;
    int threads;
    double dt = 0;
    int64_t columnsStep;
    double measuredAt;
    /// What the walls of earlier worlds have taken since then.
    double wallMomentum = 0;
    Population population;
    std::optional<World> world;
    std::unique_ptr<Dynamics> dynamics;
    std::vector<Thermostat> thermostats;
    std::optional<Odometer> odometer;
    /// Of the present step.
    std::optional<Sample> sample;
};

Simulation::Simulation(const Setup& setup, const State& state, int threads)
    : parts_(std::make_unique<Parts>(setup, state, threads)) {}

Simulation::~Simulation() = default;

void Simulation::advance(int64_t steps) {
    Parts& parts = *parts_;
    State& state = parts.state;
    if (steps > 0) {
        parts.sample.reset();
        parts.withoutTravel = {};
    }
    try {
        for (int64_t done = 0; done < steps; ++done) {
            if (state.step >= parts.nextChange) {
                parts.followProtocol();
            }
            if (parts.columnsStep == state.step) {
                state.x = state.y = state.vx = state.vy = {}; // Outdated from here on, and large.
            }
            ++state.step;
            state.time += parts.dt;
            World& world = *parts.world;
            world.step = state.step;
            world.updateExtraForces();
            parts.dynamics->step(world);
            world.links.breakOverstrained(world.atoms);
            for (const Thermostat& thermostat : parts.thermostats) {
                thermostat.apply(world, state.step);
            }
            if (parts.odometer) {
                parts.odometer->follow(world, parts.dt);
            }
            if (parts.population.isDue(world)) {
                parts.updateColumns();
                if (parts.population.renew(state)) {
                    parts.takeInAtoms();
                }
            }
        }
        checkMagnitudes(*parts.world);
    } catch (const BlowUp&) {
        throw BlowUp(Text::tr("The run blew up by step {0}. {1}"), state.step,
                     likelyCause(parts.setup, parts.state));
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
    parts.updateColumns();
    if (parts.tracksTravel == parts.savesTravel) {
        return parts.state;
    }
    parts.withoutTravel = parts.state;
    forgetTravel(parts.withoutTravel);
    return parts.withoutTravel;
}

void Simulation::copyInto(Scene& scene) {
    scene.setup = setup();
    scene.state = state();
}

const State& Simulation::stateWithTravel() {
    Parts& parts = *parts_;
    parts.updateColumns();
    if (!std::exchange(parts.tracksTravel, true)) {
        forgetTravel(parts.state);
        parts.odometer.emplace(parts.state);
    }
    return parts.state;
}

Sample Simulation::measure() {
    Parts& parts = *parts_;
    if (parts.sample) {
        return *parts.sample;
    }
    World& world = *parts.world;
    const double elapsed = parts.state.time - std::exchange(parts.measuredAt, parts.state.time);
    Sample sample = measureEnergies(parts.setup, world, parts.dynamics->pairTotals(world));
    if (world.box.boundary == Boundary::Reflect && elapsed > 0 && world.atoms.count > 0) {
        sample.pressure = (world.takeWallMomentum() + std::exchange(parts.wallMomentum, 0)) /
                          elapsed / world.box.perimeter();
    }
    sample.step = static_cast<double>(step());
    sample.time = parts.state.time;
    sample.target = parts.thermostats.front().target();
    return parts.sample.emplace(sample);
}

std::vector<Bond> Simulation::bonds() {
    return parts_->dynamics->bonds(*parts_->world);
}

std::vector<Vec2> Simulation::forces() {
    parts_->dynamics->computeForces(*parts_->world);
    const Atoms& atoms = parts_->world->atoms;
    std::vector<Vec2> forces(atoms.count);
    for (size_t slot = 0; slot < atoms.count; ++slot) {
        forces[atoms.rank[slot]] = {atoms.fx[slot], atoms.fy[slot]};
    }
    return forces;
}

std::vector<Vec2> Simulation::groupForces() {
    World& world = *parts_->world;
    const Atoms& atoms = world.atoms;
    parts_->dynamics->computeForces(world);
    world.updateExtraForces();
    std::vector<Vec2> bySlot = world.extraForces;
    bySlot.resize(atoms.count);
    world.links.addRodForces(atoms, bySlot);
    std::vector<Vec2> byRow(atoms.count);
    for (size_t slot = 0; slot < atoms.count; ++slot) {
        if (atoms.isPinned(slot)) {
            byRow[atoms.rank[slot]] = bySlot[slot] + Vec2{atoms.fx[slot], atoms.fy[slot]};
        }
    }
    std::vector<Vec2> sums;
    for (const NamedGroup& group : parts_->setup.groups) {
        Vec2& sum = sums.emplace_back();
        for (const size_t row : parts_->state.indicesOf(group.atoms)) {
            sum += byRow[row];
        }
    }
    return sums;
}

std::vector<float> Simulation::energies() {
    const Atoms& atoms = parts_->world->atoms;
    parts_->dynamics->pairTotals(*parts_->world);
    std::vector<float> energies(atoms.count);
    for (size_t slot = 0; slot < atoms.count; ++slot) {
        const double kinetic =
            parts_->setup.law->hasInertia
                ? atoms.mass(slot) * dot(atoms.velocity(slot), atoms.velocity(slot)) / 2
                : 0;
        energies[atoms.rank[slot]] = static_cast<float>(kinetic + parts_->dynamics->energyOf(slot));
    }
    return energies;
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
