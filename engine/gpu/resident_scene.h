#pragma once

#include "engine/gpu/passes.h"
#include "engine/gpu/script.h"
#include "engine/gpu/transfer.h"
#include "engine/scene/bond.h"

namespace atomarium::gpu {

/// What a measurement on the device has added up.
struct Totals {
    size_t atoms = 0;
    std::array<double, static_cast<size_t>(Sum::Blocked) + 1> sums{};

    double operator[](Sum sum) const { return sums[static_cast<size_t>(sum)]; }
};

/// One upload of a scene, which stays on the device until its structure changes. The `setup` of
/// each call may differ from the first in the scene's thermostat and in where walls stand.
class ResidentScene {
public:
    /// Throws a DeviceError that names the limit, if the scene is beyond one.
    ResidentScene(Context& context, const Setup& setup, const State& state, int threads,
                  bool tracksTravel, Profile& profile);

    [[nodiscard]] const LawProgram& program() const { return program_; }
    [[nodiscard]] int64_t step() const { return step_; }

    void retuneThermostat(const Setup& setup);
    /// Makes some of the steps in one submission. Throws a BlowUp or a DeviceError.
    void advance(int64_t steps, const Setup& setup, const WallGlide& glide);
    /// Whether a rod has gone, or a link that exclusions follow.
    [[nodiscard]] bool isRestructured() const { return (control_.faults & restructureFault) != 0; }
    [[nodiscard]] bool needsFreshUpload() const;

    State download(const Setup& setup);
    /// It also takes the walls' momentum, which then starts from 0.
    Totals measure(const Setup& setup);
    double wallMomentum();
    /// Adds what each obstacle has taken since the last call.
    void takeObstacleMomenta(std::span<Vec2> momenta);
    /// These follow a download, and are in its order.
    std::vector<float> energies(const Setup& setup);
    std::vector<Vec2> forces(const Setup& setup, bool withIngredients);
    /// Nothing if an atom has more than the device can list.
    std::optional<std::vector<Bond>> bonds();

private:
    void queue(const Passes::List& passes, uint32_t tick);
    void queueScript(size_t ticks, const Setup& setup, const WallGlide& glide);
    void queueMeasurement(const Setup& setup);
    /// Runs what is queued, and throws for any fault that it ran into.
    void submit(size_t ticks = 0);
    [[nodiscard]] bool hasRoomFor(size_t steps) const;

    Context& context_;
    LawProgram program_;
    Layout layout_;
    LinkTables links_;
    SceneTables tables_;
    Workspace workspace_;
    Transfer transfer_;
    Passes passes_;
    Script script_;
    Passes::List stepPasses_;
    Passes::List measurePasses_;

    int64_t firstStep_;
    int64_t step_;
    Control control_{};
    /// It adapts, so that a submission stays far shorter than a system's patience with a card.
    size_t stepsPerSubmission_ = 2;
};

} // namespace atomarium::gpu
