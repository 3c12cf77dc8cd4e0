#include "engine/physics/cpu_stepper.h"

#include "engine/physics/dynamics.h"
#include "engine/physics/energy.h"
#include "engine/physics/motion.h"
#include "engine/physics/obstacles/obstacle_tally.h"
#include "engine/physics/obstacles/obstacles.h"
#include "engine/physics/odometer.h"
#include "engine/physics/population.h"
#include "engine/physics/reactions/reactor.h"
#include "engine/physics/thermostat.h"
#include "engine/physics/turning.h"
#include "engine/scene/limits.h"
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

class CpuStepper final : public Stepper {
public:
    CpuStepper(Setup setup, State state, int threads, bool tracksTravel)
        : setup_(std::move(setup)), state_(std::move(state)), tracksTravel_(tracksTravel),
          threads_(threads), columnsStep_(state_.step), measuredAt_(state_.time),
          obstacleTally_(setup_, state_.time), population_(setup_, state_) {
        takeInAtoms();
    }

    void advance(int64_t steps) override {
        for (int64_t done = 0; done < steps; ++done) {
            stepOnce();
        }
    }

    void change(Setup next, const WallGlide& glide) override {
        glide_ = glide;
        glide_.resize(next.box, state_.step);
        setup_.thermostat = next.thermostat;
        setup_.protocolOrigins = next.protocolOrigins;
        if (next == setup_) {
            thermostats_->retune(setup_); // The usual case, and a cheap one.
            return;
        }
        updateColumns();
        followChange(state_, setup_, next, glide);
        setup_ = std::move(next);
        population_ = Population(setup_, state_);
        takeInAtoms();
    }

    void finish() override { checkMagnitudes(*world_); }

    void retire() override { world_->neighbours = NeighbourList(world_->box, 0, 1); }

    [[nodiscard]] const Setup& setup() const override { return setup_; }
    [[nodiscard]] int64_t step() const override { return state_.step; }

    const State& state() override {
        updateColumns();
        return state_;
    }

    size_t atomCount() override { return world_->atoms.count; }

    void copyPositions(std::span<double> pairs) override {
        if (columnsStep_ == state_.step) {
            Stepper::copyPositions(pairs);
            return;
        }
        world_->atoms.copyPositions(world_->threads, pairs);
    }

    void startTrackingTravel() override {
        updateColumns();
        tracksTravel_ = true;
        forgetTravel(state_);
        odometer_.emplace(state_);
    }

    Sample measure() override {
        World& world = *world_;
        const double elapsed = state_.time - std::exchange(measuredAt_, state_.time);
        if (world.links.hasExactRods() && world.box.periodic()) {
            updateForces();
        }
        EnergyTotals totals = energyTotalsOf(setup_, world, dynamics_->pairTotals(world));
        const double momentum = world.takeWallMomentum() + std::exchange(wallMomentum_, 0);
        totals.hardWallForce = elapsed > 0 ? momentum / elapsed : undefined;
        Sample sample = sampleOf(world.box, totals);
        sample.step = static_cast<double>(state_.step);
        sample.time = state_.time;
        sample.target = thermostats_->target();
        return sample;
    }

    std::vector<Vec2> obstacleForces() override {
        takeObstacleMomenta();
        return obstacleTally_.takeForces(state_.time);
    }

    std::vector<Bond> bonds() override { return dynamics_->bonds(*world_); }

    std::vector<Vec2> forces() override {
        dynamics_->computeForces(*world_);
        return lawForcesPlus(std::vector<Vec2>(world_->atoms.count));
    }

    std::vector<Vec2> loads() override {
        updateForces();
        std::vector<Vec2> bySlot = world_->extraForces;
        bySlot.resize(world_->atoms.count);
        world_->links.rods().addForces(world_->atoms, world_->box, world_->rodTensions(), bySlot);
        return lawForcesPlus(bySlot);
    }

    std::vector<float> energies() override {
        const Atoms& atoms = world_->atoms;
        dynamics_->pairTotals(*world_);
        std::vector<float> energies(atoms.count);
        for (size_t slot = 0; slot < atoms.count; ++slot) {
            const double kinetic =
                setup_.law->hasInertia
                    ? atoms.mass(slot) * dot(atoms.velocity(slot), atoms.velocity(slot)) / 2
                    : 0;
            energies[atoms.rowOf[slot]] = static_cast<float>(kinetic + dynamics_->energyOf(slot));
        }
        return energies;
    }

private:
    void stepOnce() {
        catchUpWithPopulation();
        if (columnsStep_ == state_.step) {
            state_.x = state_.y = state_.vx = state_.vy = {}; // Outdated from here on, and large.
        }
        ++state_.step;
        state_.time += dt_;
        World& world = *world_;
        world.step = state_.step;
        if (glide_.moves()) {
            glide_.resize(setup_.box, state_.step);
            world.moveWallsTo({setup_.box.number("width"), setup_.box.number("height")});
        }
        turning_->apply(world);
        world.renewExtraForces();
        dynamics_->step(world);
        world.finishBounces([&] { dynamics_->computeForces(world); });
        world.removeLinks(world.links.overstrained(world.atoms));
        world.holdRodVelocities();
        thermostats_->apply(world);
        if (thermostats_->hasGroups() || thermostats_->hasZones() ||
            isDefined(thermostats_->target())) {
            world.holdRodVelocities();
        }
        if (odometer_) {
            odometer_->follow(world, dt_);
        }
        if (const Turnover turnover = population_.endStep(world); !turnover.empty()) {
            world.apply(turnover);
            dynamics_->follow(world, turnover);
            thermostats_->follow(turnover);
            if (odometer_) {
                odometer_->follow(turnover);
            }
            if (reactor_) {
                reactor_->follow(turnover);
            }
        }
        if (const Turnover changes = reactor_ ? reactor_->react(world) : Turnover();
            !changes.empty()) {
            dynamics_->follow(world, changes);
        }
    }

    /// Two chores that cost all the atoms, and so wait until about as many have come or gone.
    void catchUpWithPopulation() {
        const size_t count = world_->atoms.count;
        const bool resized = count > takenIn_ + takenIn_ / 4 || count < takenIn_ / 2;
        if (resized && usefulThreads(threads_, count) != world_->threads) {
            updateColumns();
            takeInAtoms();
        } else if (population_.backlog() > count + blockSize) {
            updateColumns();
        }
    }

    /// Starts afresh from the State, as a reopened scene would.
    void takeInAtoms() {
        dt_ = setup_.timeStep();
        wallMomentum_ += world_ ? world_->takeWallMomentum() : 0;
        takeObstacleMomenta();
        reactor_.reset();
        if (canReact(setup_)) {
            reactor_.emplace(setup_, state_);
        }
        world_.emplace(setup_, state_, threads_, reactor_ ? reactor_->reach() : 0);
        dynamics_ = setup_.law->makeDynamics(setup_);
        dynamics_->resume(state_);
        turning_.emplace(setup_);
        thermostats_.emplace(setup_, state_);
        takenIn_ = state_.size();
        if (tracksTravel_) {
            odometer_.emplace(state_);
        }
    }

    void takeObstacleMomenta() {
        if (world_ && world_->obstacles) {
            world_->obstacles->takeMomenta(obstacleTally_.momenta);
        }
    }

    void updateColumns() {
        if (columnsStep_ == state_.step) {
            return;
        }
        population_.copyInto(state_);
        world_->atoms.copyInto(world_->threads, state_);
        dynamics_->copyInto(state_);
        world_->links.copyInto(state_);
        if (world_->obstacles) {
            world_->obstacles->solids().copyInto(state_);
        }
        if (reactor_) {
            reactor_->copyInto(state_);
        }
        odometer_ ? odometer_->copyInto(state_) : forgetTravel(state_);
        columnsStep_ = state_.step;
    }

    void updateForces() {
        dynamics_->computeForces(*world_);
        world_->updateExtraForces();
    }

    /// In id order.
    std::vector<Vec2> lawForcesPlus(std::span<const Vec2> bySlot) {
        const Atoms& atoms = world_->atoms;
        std::vector<Vec2> byRow(atoms.count);
        for (size_t slot = 0; slot < atoms.count; ++slot) {
            byRow[atoms.rowOf[slot]] = bySlot[slot] + Vec2{atoms.fx[slot], atoms.fy[slot]};
        }
        return byRow;
    }

    Setup setup_;
    /// Its step and time are current; its columns are those of `columnsStep_`.
    State state_;
    WallGlide glide_;
    bool tracksTravel_;
    int threads_;
    double dt_ = 0;
    int64_t columnsStep_;
    /// How many atoms the world was made with, which chose its threads.
    size_t takenIn_ = 0;
    double measuredAt_;
    /// What the walls of earlier worlds have taken since then.
    double wallMomentum_ = 0;
    ObstacleTally obstacleTally_;
    Population population_;
    std::optional<World> world_;
    std::unique_ptr<Dynamics> dynamics_;
    std::optional<Thermostats> thermostats_;
    std::optional<Turning> turning_;
    std::optional<Odometer> odometer_;
    std::optional<Reactor> reactor_;
};

} // namespace

std::unique_ptr<Stepper> makeCpuStepper(Setup setup, State state, int threads, bool tracksTravel) {
    return std::make_unique<CpuStepper>(std::move(setup), std::move(state), threads, tracksTravel);
}

std::vector<double> virialShares(const Setup& setup, const State& state, int threads) {
    World world(setup, state, threads);
    const auto dynamics = setup.law->makeDynamics(setup);
    dynamics->resume(state);
    if (world.links.hasExactRods()) {
        dynamics->computeForces(world);
        world.updateExtraForces();
    }
    if (!isDefined(dynamics->pairTotals(world).virial)) {
        return {};
    }
    const Atoms& atoms = world.atoms;
    std::vector<double> shares(atoms.count);
    for (size_t slot = 0; slot < atoms.count; ++slot) {
        shares[atoms.rowOf[slot]] = dynamics->virialOf(slot);
    }
    const auto addPull = [&](size_t first, size_t second, FunctionRef<double(double)> tension) {
        const double distance =
            length(world.box.separation(state.position(first), state.position(second)));
        shares[first] -= tension(distance) * distance / 2;
        shares[second] -= tension(distance) * distance / 2;
    };
    for (const Link& link : state.links) {
        if (link.enabled && link.kind == LinkKind::Spring) {
            addPull(state.indexOf(link.atoms[0]).value(), state.indexOf(link.atoms[1]).value(),
                    [&](double distance) {
                        return link.stiffness * (distance - (link.length + link.otherLength) / 2);
                    });
        }
    }
    const Rods& rods = world.links.rods();
    if (!rods.empty() && !world.links.hasExactRods()) {
        try { // Pliant rods tell their tensions only by what they do in a step.
            world.updateExtraForces();
            dynamics->step(world);
        } catch (const BlowUp&) {
            return {};
        }
    }
    const std::vector<double> tensions = world.rodTensions();
    for (size_t i = 0; i < rods.size(); ++i) {
        addPull(rods.jointRows()[rods[i].ends[0]], rods.jointRows()[rods[i].ends[1]],
                [&](double) { return tensions[i]; });
    }
    return shares;
}

} // namespace atomarium
