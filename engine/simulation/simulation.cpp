#include "engine/simulation/simulation.h"

#include "engine/gpu/gpu_stepper.h"
#include "engine/physics/cpu_stepper.h"
#include "engine/physics/law_program.h"
#include "engine/scene/barostat.h"
#include "engine/scene/box.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/formula/typed_curve.h"
#include "engine/scene/obstacles.h"
#include "engine/scene/strain_step.h"
#include "engine/scene/units.h"
#include "engine/scene/zone.h"
#include "engine/support/errors.h"

#include <utility>

namespace atomarium {
namespace {

std::string likelyCause(const Setup& setup, bool hasSprings) {
    if (setup.thermostat.text("kind") == "damping" && setup.thermostat.number("factor") > 1) {
        return Text::tr("A damping factor above 1 speeds the atoms up without end.");
    }
    const Box box(setup.box);
    if (box.has(Boundary::Reflect) && box.bounce > 1) {
        return Text::tr("A bounce above 1 speeds the atoms up at every wall.");
    }
    const double dt = setup.timeStep();
    if (box.has(Boundary::Soft) && softWallStiffness(setup) * dt * dt > 4) {
        return fillIn(
            Text::tr("The soft walls are too stiff for the time step. Try a stiffness of {0}."),
            amountText(0.2 / (dt * dt), unitOf(setup, Dimension::Stiffness), 2));
    }
    if (hasSprings) {
        return Text::tr("Most likely atoms overlap, or a spring is too stiff or too strongly "
                        "damped for the time step.");
    }
    if (setup.rules.has("dt")) {
        return fillIn(Text::tr("Most likely atoms overlap, or the time step of {0} is too long. "
                               "Move the atoms apart, or try a smaller dt."),
                      amountText(dt, unitOf(setup, Dimension::Time)));
    }
    return Text::tr("Most likely the forces are too strong. Try weaker ones.");
}

bool hasRods(const State& state) {
    return std::ranges::count(state.links, LinkKind::Rod, &Link::kind) > 0;
}

/// The device takes each atom past the obstacles by itself, and once in a step.
bool needsTheCpu(const Setup& setup, bool withRods) {
    const auto isPiston = [](const Settings& one) {
        return one.flag("enabled") && one.number("mass") > 0;
    };
    return hasObstacles(setup) && (withRods || std::ranges::any_of(setup.obstacles, isPiston) ||
                                   setup.law->makeProgram(setup).moves > 1);
}

} // namespace

Simulation::Simulation(const Setup& setup, const State& state, Hardware hardware, bool keepsTravel)
    : hardware_(hardware), hasRods_(hasRods(state)), step_(state.step),
      protocol_(withBoxOf(setup, state), state.step - 1),
      nextChange_(protocol_.wallGlide().moves() ? step_ : protocol_.nextChange(step_ - 1)),
      hasSprings_(std::ranges::count(state.links, LinkKind::Spring, &Link::kind) > 0 ||
                  !state.angles.empty()),
      savesTravel_(chartsNeedTravel(setup)), tracksTravel_(savesTravel_ || keepsTravel) {
    makeStepper(protocol_.parameters(), state);
    if (hasStrainOrigin(setup) || showsStrain(setup)) {
        strainOrigin();
    }
}

void Simulation::makeStepper(Setup parameters, const State& state) {
    standsIn_ = hardware_.device && needsTheCpu(setup(), hasRods_);
    stepper_ = hardware_.device && !standsIn_
                   ? makeGpuStepper(std::move(parameters), state, hardware_, tracksTravel_)
                   : makeCpuStepper(std::move(parameters), state, hardware_.threads, tracksTravel_);
}

void Simulation::prepareStep() {
    if (step_ >= nextChange_) {
        nextChange_ = protocol_.nextChange(step_);
        protocol_.moveTo(step_);
        stepper_->change(protocol_.parameters(), protocol_.wallGlide());
        if (hardware_.device && standsIn_ != needsTheCpu(setup(), hasRods_)) {
            makeStepper(stepper_->setup(), State(stepper_->state()));
            stepper_->change(protocol_.parameters(), protocol_.wallGlide());
        }
    }
    if (hasBarostat(setup()) && step_ % barostatInterval(setup()) == 0) {
        protocol_.resizeBox(rescaledBox(setup(), stepper_->measure()));
        stepper_->change(protocol_.parameters(), protocol_.wallGlide());
    }
}

Simulation::~Simulation() = default;

void Simulation::advance(int64_t steps) {
    if (steps > 0) {
        sample_.reset();
        obstacleForces_.reset();
        withoutTravel_ = {};
    }
    if (const int64_t wait = strainOrigin_ ? 0 : strainStep(setup()).value_or(0) - step_;
        wait > 0 && wait <= steps) {
        makeSteps(wait);
        strainOrigin();
        steps -= wait;
    }
    makeSteps(steps);
}

void Simulation::makeSteps(int64_t steps) {
    try {
        for (const int64_t last = step_ + steps; step_ < last;) {
            prepareStep();
            int64_t stretch = std::min(last, nextChange_) - step_;
            if (hasBarostat(setup())) {
                const int64_t interval = barostatInterval(setup());
                stretch = std::min(stretch, interval - step_ % interval);
            }
            stepper_->advance(stretch);
            step_ += stretch;
        }
        stepper_->finish();
        if (protocol_.wallGlide().moves()) {
            protocol_.moveTo(step_ - 1);
        }
    } catch (const ForceNotFinite& fault) {
        step_ = stepper_->step();
        throw BlowUp(Text::tr("The run blew up by step {0}. {1}"), step_,
                     typedFaultText(setup(), fault.distance));
    } catch (const BlowUp&) {
        step_ = stepper_->step();
        throw BlowUp(Text::tr("The run blew up by step {0}. {1}"), step_,
                     likelyCause(setup(), hasSprings_));
    }
}

const Setup& Simulation::setup() const {
    return protocol_.setup();
}

const State& Simulation::state() {
    if (tracksTravel_ == savesTravel_) {
        return stepper_->state();
    }
    withoutTravel_ = stepper_->state();
    forgetTravel(withoutTravel_);
    return withoutTravel_;
}

size_t Simulation::atomCount() {
    return stepper_->atomCount();
}

void Simulation::copyPositions(std::span<double> pairs) {
    stepper_->copyPositions(pairs);
}

void Simulation::copyInto(Scene& scene) {
    scene.setup = setup();
    scene.state = state();
    keepStrainOriginIn(scene.setup);
}

void Simulation::endInto(Scene& scene) {
    stepper_->retire();
    copyInto(scene);
}

const StrainOrigin* Simulation::strainOrigin() {
    if (!strainOrigin_ && hasStrainOrigin(setup())) {
        strainOrigin_ = setup().strainOrigin;
    } else if (!strainOrigin_ && strainStep(setup()).value_or(step_) <= step_) {
        strainOrigin_ = strainOriginAt(setup(), stepper_->state());
    }
    return strainOrigin_ ? &*strainOrigin_ : nullptr;
}

void Simulation::keepStrainOriginIn(Setup& other) const {
    if (strainOrigin_) {
        setStrainOrigin(other, *strainOrigin_);
    }
}

const State& Simulation::stateWithTravel() {
    if (!std::exchange(tracksTravel_, true)) {
        stepper_->startTrackingTravel();
    }
    return stepper_->state();
}

Sample Simulation::measure() {
    return sample_ ? *sample_ : sample_.emplace(stepper_->measure());
}

const std::vector<Vec2>& Simulation::obstacleForces() {
    return obstacleForces_ ? *obstacleForces_ : obstacleForces_.emplace(stepper_->obstacleForces());
}

std::vector<double> Simulation::virials() {
    return virialShares(stepper_->setup(), stepper_->state(), hardware_.threads);
}

std::vector<Bond> Simulation::bonds() {
    return stepper_->bonds();
}

std::vector<Vec2> Simulation::forces() {
    return stepper_->forces();
}

std::vector<Vec2> Simulation::loads() {
    return stepper_->loads();
}

std::vector<Vec2> Simulation::groupForces() {
    const std::vector<Vec2> loads = stepper_->loads();
    const State& state = stepper_->state();
    std::vector<Vec2> sums;
    for (const NamedGroup& group : setup().groups) {
        Vec2& sum = sums.emplace_back();
        for (const size_t row : state.indicesOf(group.atoms)) {
            sum += state.pinned[row] != 0 ? loads[row] : Vec2();
        }
    }
    return sums;
}

std::vector<float> Simulation::energies() {
    return stepper_->energies();
}

std::string standInRemark(const Setup& setup, const State& state) {
    bool standsIn = needsTheCpu(setup, hasRods(state));
    forEachSpan(setup, [&](const StageSpan&, const Setup& first, const Setup& last) {
        standsIn = standsIn || needsTheCpu(first, hasRods(state)) || needsTheCpu(last, false);
    });
    return standsIn
               ? Text::tr(
                     "The CPU makes the steps while the scene has a piston, or has obstacles "
                     "together with rods or with a law that moves atoms several times in a step.")
               : std::string();
}

State lastGoodState(const Setup& setup, const State& start, int64_t steps, Hardware hardware) {
    // Runs repeat exactly, so one run can find the step and a second can stop short of it.
    int64_t good = 0;
    try {
        for (Simulation scout(setup, start, hardware); good < steps; ++good) {
            scout.advance(1);
        }
    } catch (const BlowUp&) {
        steps = good;
    }
    Simulation replay(setup, start, hardware);
    replay.advance(steps);
    return replay.state();
}

} // namespace atomarium
