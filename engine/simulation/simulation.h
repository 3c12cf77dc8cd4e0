#pragma once

#include "engine/gpu/devices.h"
#include "engine/scene/bond.h"
#include "engine/scene/protocol.h"
#include "engine/scene/sample.h"
#include "engine/scene/scene.h"
#include "engine/scene/setup.h"
#include "engine/scene/state.h"

#include <memory>

namespace atomarium {

class Stepper;

/// Steps a scene. The command line and the window both drive this class, and see nothing of how a
/// step is computed. It keeps nothing that matters beside the State: a Simulation made from
/// `state()` goes on with the same bits, on any number of threads of the same device.
/// On a GPU any call may throw a DeviceError, after which the simulation is of no use.
class Simulation {
public:
    /// The scene must be valid. With `keepsTravel`, a state from `stateWithTravel` goes on
    /// counting.
    Simulation(const Setup& setup, const State& state, Hardware hardware = {},
               bool keepsTravel = false);
    ~Simulation();
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    /// Throws BlowUp, naming the likely cause. The simulation is of no use after that.
    void advance(int64_t steps);

    /// With the values that the protocol gave it in the last step.
    [[nodiscard]] const Setup& setup() const;
    [[nodiscard]] int64_t step() const { return step_; }
    const State& state();
    size_t atomCount();
    /// Writes x and y of each atom in id order, at less cost than all of `state()` has.
    void copyPositions(std::span<double> pairs);
    /// Brings the set-up and the state of `scene` up to date.
    void copyInto(Scene& scene);
    /// The same at a lower peak of memory. After it, nothing can be stepped or measured.
    void endInto(Scene& scene);
    /// The state with its travel columns. They count from the first call, unless a chart of the
    /// scene needs them, and only then are they part of `state()`.
    const State& stateWithTravel();
    /// The scene's own, or else the atoms of the look's `strain_since` or of the first call. Null
    /// while that step is still to come.
    const StrainOrigin* strainOrigin();
    /// Gives a set-up that origin, once there is one, so that a later simulation goes on with it.
    void keepStrainOriginIn(Setup& other) const;

    /// Measuring never changes the run. Between hard walls, the pressure is the mean since the
    /// last measurement.
    Sample measure();
    /// The mean force of the atoms on each obstacle since the last call. Undefined at the first.
    const std::vector<Vec2>& obstacleForces();
    /// Each atom's share of Σ r·F, in id order. Empty for a law without a pressure.
    std::vector<double> virials();
    /// Sorted. Empty for a law without bonds.
    std::vector<Bond> bonds();
    /// The law's force on each atom, in id order.
    std::vector<Vec2> forces();

    /// The force of the law, links and fields on each atom, in id order.
    std::vector<Vec2> loads();
    /// The force of the law, links and fields on the pinned atoms of each group.
    std::vector<Vec2> groupForces();

    /// Each atom's kinetic energy and its share of the law's, in id order.
    std::vector<float> energies();

private:
    void makeSteps(int64_t steps);
    /// Passes on what the protocol and the barostat do before the present step.
    void prepareStep();
    void makeStepper(Setup parameters, const State& state);

    Hardware hardware_;
    bool hasRods_;
    /// Whether the CPU makes the steps that the device cannot.
    bool standsIn_ = false;
    int64_t step_;
    ProtocolRun protocol_;
    int64_t nextChange_;
    bool hasSprings_;
    bool savesTravel_;
    bool tracksTravel_;
    std::unique_ptr<Stepper> stepper_;
    /// What `state()` gives while travel is tracked for a log alone.
    State withoutTravel_;
    std::optional<StrainOrigin> strainOrigin_;
    /// Of the present step.
    std::optional<Sample> sample_;
    std::optional<std::vector<Vec2>> obstacleForces_;
};

/// Says what in the scene makes the CPU stand in for a graphics card. Empty if nothing does.
std::string standInRemark(const Setup& setup, const State& state);

/// The last state before a run from `start` blows up, or the state after `steps` if it does not.
State lastGoodState(const Setup& setup, const State& start, int64_t steps, Hardware hardware);

} // namespace atomarium
