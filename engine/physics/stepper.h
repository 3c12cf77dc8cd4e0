#pragma once

#include "engine/scene/bond.h"
#include "engine/scene/box_motion.h"
#include "engine/scene/sample.h"
#include "engine/scene/setup.h"

namespace atomarium {

/// Makes the steps of a scene on one device. It knows nothing of protocols: it is told of each
/// change. A stepper made from `state()` goes on with the same bits.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// Throws a BlowUp without a message.
    virtual void advance(int64_t steps) = 0;
    /// The parameters for the steps that follow. Species, items and groups stay the same ones. The
    /// sides of the box that `glide` names follow it, step by step.
    virtual void change(Setup next, const WallGlide& glide) = 0;
    /// Ends a run of steps. It throws for a blow-up that the steps did not look for.
    virtual void finish() {}
    /// Frees what `state` does not need. Nothing else may be called after it.
    virtual void retire() {}

    [[nodiscard]] virtual const Setup& setup() const = 0;
    /// After a BlowUp, the step at which it was noticed.
    [[nodiscard]] virtual int64_t step() const = 0;
    virtual const State& state() = 0;
    /// From now on the state has its travel columns, which start at 0.
    virtual void startTrackingTravel() = 0;

    // Simulation describes these.
    virtual Sample measure() = 0;
    virtual std::vector<Vec2> obstacleForces() = 0;
    virtual std::vector<Bond> bonds() = 0;
    virtual std::vector<Vec2> forces() = 0;
    virtual std::vector<float> energies() = 0;
    /// The force of the law, links and fields on each atom, in id order.
    virtual std::vector<Vec2> loads() = 0;

    // A stepper may know a shorter way to these than through the whole state.
    virtual size_t atomCount() { return state().size(); }
    virtual void copyPositions(std::span<double> pairs);
};

} // namespace atomarium
