#include "engine/gpu/gpu_stepper.h"

#include "engine/gpu/resident_scene.h"
#include "engine/physics/cpu_stepper.h"
#include "engine/physics/energy.h"
#include "engine/physics/obstacles/obstacle_tally.h"
#include "engine/physics/reactions/reactor.h"
#include "engine/physics/thermostat.h"

namespace atomarium {
namespace {

class GpuStepper final : public Stepper {
public:
    GpuStepper(Setup setup, State state, Hardware hardware, bool tracksTravel,
               gpu::Profile* profile)
        : context_(gpu::Context::of(hardware.device.value())), setup_(std::move(setup)),
          state_(std::move(state)), threads_(hardware.threads), tracksTravel_(tracksTravel),
          profile_(profile != nullptr ? *profile : ownProfile_), step_(state_->step),
          time_(state_->time), measuredAt_(time_), obstacleTally_(setup_, time_) {
        upload();
    }

    void advance(int64_t steps) override {
        const double dt = setup_.timeStep();
        const bool reacts = canReact(setup_);
        for (const int64_t last = step_ + steps; step_ < last;) {
            if (scene_->needsFreshUpload()) {
                upload();
            }
            state_.reset();
            try {
                scene_->advance(reacts ? 1 : last - step_, setup_, glide_);
            } catch (const BlowUp&) {
                step_ = scene_->step();
                throw;
            }
            for (; step_ < scene_->step(); ++step_) {
                time_ += dt;
            }
            glide_.resize(setup_.box, step_);
            if (reacts) {
                reactOnTheCpu();
            }
        }
        // Until then it would count the links and atoms that have gone.
        if (scene_->isRestructured()) {
            upload();
        }
    }

    void change(Setup next, const WallGlide& glide) override {
        glide_ = glide;
        glide_.resize(next.box, step_);
        setup_.thermostat = next.thermostat;
        setup_.protocolOrigins = next.protocolOrigins;
        if (next == setup_) {
            scene_->retuneThermostat(setup_);
            return;
        }
        state();
        followChange(*state_, setup_, next, glide);
        setup_ = std::move(next);
        upload();
    }

    [[nodiscard]] const Setup& setup() const override { return setup_; }
    [[nodiscard]] int64_t step() const override { return step_; }

    const State& state() override {
        if (!state_) {
            state_ = scene_->download(setup_);
            state_->time = time_;
        }
        return *state_;
    }

    void startTrackingTravel() override {
        state();
        forgetTravel(*state_);
        tracksTravel_ = true;
        upload();
    }

    Sample measure() override {
        using enum gpu::Sum;
        const gpu::Totals totals = scene_->measure(setup_);
        const LawProgram& program = scene_->program();
        const double elapsed = time_ - std::exchange(measuredAt_, time_);
        const double momentum = totals[WallMomentum] + std::exchange(wallMomentum_, 0);
        Sample sample =
            sampleOf(Box(setup_.box),
                     {.atoms = totals.atoms,
                      .translation = totals[Kinetic] - totals[Blocked],
                      .rotation = totals[Rotation],
                      .freedoms = totals[Freedom],
                      .law = program.hasEnergy ? totals[LawEnergy] : undefined,
                      .external = totals[External] + setup_.general.number("energy_offset"),
                      .springs = totals[SpringCount] > 0 ? totals[SpringEnergy] : undefined,
                      .angles = totals[AngleEnergy],
                      .virial = program.hasVirial ? totals[Virial] + totals[LinkVirial] : undefined,
                      .softWallForce = totals[WallForce],
                      .hardWallForce = elapsed > 0 ? momentum / elapsed : undefined});
        sample.step = static_cast<double>(step_);
        sample.time = time_;
        sample.target = Thermostat(setup_, setup_.thermostat).target();
        return sample;
    }

    std::vector<Vec2> obstacleForces() override {
        scene_->takeObstacleMomenta(obstacleTally_.momenta);
        return obstacleTally_.takeForces(time_);
    }

    std::vector<Bond> bonds() override {
        if (!setup_.law->hasBonds) {
            return {};
        }
        state();
        auto listed = scene_->program().listsBonds ? scene_->bonds() : std::nullopt;
        // They are drawn and counted, and play no part in a step.
        return listed ? std::move(*listed)
                      : makeCpuStepper(setup_, state(), threads_, false)->bonds();
    }

    std::vector<Vec2> forces() override {
        state();
        return scene_->forces(setup_, false);
    }

    std::vector<Vec2> loads() override {
        state();
        return scene_->forces(setup_, true);
    }

    std::vector<float> energies() override {
        state();
        return scene_->energies(setup_);
    }

private:
    void reactOnTheCpu() {
        State reacted = state();
        if (reactIn(reacted, setup_, threads_)) {
            state_ = std::move(reacted);
            upload();
        }
    }

    /// Starts afresh from the State, as a reopened scene would.
    void upload() {
        state();
        wallMomentum_ += scene_ ? scene_->wallMomentum() : 0;
        if (scene_) {
            scene_->takeObstacleMomenta(obstacleTally_.momenta);
        }
        scene_.emplace(*context_, setup_, *state_, threads_, tracksTravel_, profile_);
    }

    std::shared_ptr<gpu::Context> context_;
    Setup setup_;
    WallGlide glide_;
    /// Empty while the device is ahead of it.
    std::optional<State> state_;
    int threads_;
    bool tracksTravel_;
    gpu::Profile ownProfile_;
    gpu::Profile& profile_;
    int64_t step_;
    double time_;
    double measuredAt_;
    /// What the walls of earlier uploads have taken since then.
    double wallMomentum_ = 0;
    ObstacleTally obstacleTally_;
    std::optional<gpu::ResidentScene> scene_;
};

} // namespace

std::unique_ptr<Stepper> makeGpuStepper(Setup setup, State state, Hardware hardware,
                                        bool tracksTravel, gpu::Profile* profile) {
    return std::make_unique<GpuStepper>(std::move(setup), std::move(state), hardware, tracksTravel,
                                        profile);
}

} // namespace atomarium
