// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_PAIR_DYNAMICS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_PAIR_DYNAMICS_INL_H
#undef ATOMARIUM_PAIR_DYNAMICS_INL_H
#else
#define ATOMARIUM_PAIR_DYNAMICS_INL_H
#endif

#include "engine/laws/coulomb_force.h"
#include "engine/laws/pair_force.h"
#include "engine/physics/dynamics.h"
#include "engine/physics/neighbours/pair_sums-inl.h"
#include "engine/support/maths.h"
#include "engine/support/orderless_sum.h"
#include "engine/support/random.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

// The words of Pack and Symbol, for the stages that take one atom at a time.
// clang-format off
HWY_INLINE double max(double a, double b) { return std::max(a, b); }
HWY_INLINE double exponential(double a) { return maths::exp(a); }
HWY_INLINE double choose(bool test, double yes, double no) { return test ? yes : no; }
HWY_INLINE bool both(bool a, bool b) { return a && b; }
HWY_INLINE bool either(bool a, bool b) { return a || b; }
// clang-format on

/// What a Force may ask about the atom whose sums it has taken.
class OneAtom {
public:
    /// Without `delays`, the force is only being looked at, and no step is made.
    OneAtom(const World& world, size_t slot, DelayLine* delays = nullptr)
        : world_(world), slot_(slot), delays_(delays) {}

    double operator[](const SpeciesTable& table) const {
        return table[world_.atoms.species[slot_]];
    }
    [[nodiscard]] static Vec2 vector(double x, double y) { return {x, y}; }
    [[nodiscard]] bool stepping() const { return delays_ != nullptr; }

    /// Two numbers between 0 and 1. An atom has the draws 0 and 1 in each step.
    [[nodiscard]] Vec2 draw(uint32_t which) const {
        return Random(world_.seed, Stream::Whim, 2 * world_.step + which)
            .uniform(world_.atoms.id[slot_]);
    }

    /// Takes this step's force, and gives that of `steps` steps ago, as exact as forces are kept.
    [[nodiscard]] Vec2 delayed(Vec2 force, double steps) const {
        if (delays_ != nullptr) {
            force = delays_->pass(world_.atoms.rowOf[slot_], force, static_cast<size_t>(steps));
        }
        return {static_cast<float>(force.x), static_cast<float>(force.y)};
    }

private:
    const World& world_;
    size_t slot_;
    DelayLine* delays_;
};

/// Runs a Force, as pair_force.h describes it, on the CPU.
template <class Force>
class PairDynamics final : public Dynamics {
    using Traits = ForceTraits<Force>;
    static constexpr Sieve sieving = Traits::verlet ? Sieve::On : Sieve::Off;

public:
    explicit PairDynamics(const Setup& setup)
        : force_(setup), reachSquared_(static_cast<float>(setup.reach() * setup.reach())),
          dt_(setup.timeStep()), coulomb_(makeCoulombPass(setup)) {}

    void resume(const State& state) override { delays_.resume(state, Traits::delays(force_)); }
    void copyInto(State& state) const override { delays_.copyInto(state); }
    void follow(const World& /*world*/, const Turnover& turnover) override {
        delays_.follow(turnover);
    }

    void computeForces(World& world) override {
        sumForces(world, nullptr, [](Block) {});
    }

    void step(World& world) override {
        if constexpr (Traits::verlet) {
            const auto halfKick = [&](Block block) { world.kick(block, dt_ / 2); };
            if (!haveForces_ || world.neighbours.isFresh() ||
                (coulomb_ && coulomb_->outdatesAllForces(world))) {
                computeForces(world);
            } else {
                sumForces(world, nullptr, [](Block) {}, world.neighbours.touched());
            }
            checkForces();
            world.move(dt_, halfKick);
            world.updateExtraForces();
            sumForces(world, &delays_, halfKick);
            checkForces();
            haveForces_ = true;
        } else {
            sumForces(world, &delays_, [](Block) {});
            delays_.turn();
            world.move(dt_, [&](Block block) { kick(world, block); });
        }
        if (const double friction = Traits::friction(force_); friction > 0) {
            world.scaleVelocities(1 - friction);
        }
    }

    PairTotals pairTotals(const World& world) override {
        const size_t count = world.atoms.count;
        const auto total = [&](const std::vector<float>& terms) {
            return orderlessSum(world.threads, count, [&](size_t i) { return terms[i]; });
        };
        if constexpr (Traits::hasPairEnergy) {
            energies_.resize(count);
            virials_.resize(count);
            prepareCoulomb(world, CoulombPass::Terms::EnergyAndVirial);
            sumEnergiesAndVirials(world, {energies_.data(), virials_.data()});
            // Each pair was seen from both ends.
            return {total(energies_) / 2, -total(virials_) / 2};
        } else if constexpr (Traits::hasAtomEnergy) {
            energies_.resize(count);
            takeSums(world, [&](size_t slot, const auto& sums) {
                energies_[slot] = static_cast<float>(force_.atomEnergy(OneAtom(world, slot), sums));
            });
            return {total(energies_)};
        }
        return {};
    }

    double pairEnergyAt(const World& world, uint32_t slot) override {
        if constexpr (Traits::hasPairEnergy) {
            energies_.resize(world.atoms.count);
            virials_.resize(world.atoms.count);
            prepareCoulomb(world, CoulombPass::Terms::EnergyAndVirial);
            sumEnergiesAndVirials(world, {energies_.data(), virials_.data()}, std::span(&slot, 1));
            return energies_[slot];
        }
        return undefined;
    }

    [[nodiscard]] double energyOf(size_t slot) const override {
        return energies_.empty() ? 0 : energies_[slot] / (Traits::hasPairEnergy ? 2 : 1);
    }
    [[nodiscard]] double virialOf(size_t slot) const override {
        return virials_.empty() ? 0 : -virials_[slot] / 2;
    }

private:
    void kick(World& world, Block block) const {
        Atoms& atoms = world.atoms;
        if constexpr (Traits::actsBeforeKick) {
            for (size_t i = block.begin; i < block.end; ++i) {
                atoms.setVelocity(i, force_.beforeKick(OneAtom(world, i), atoms.velocity(i)));
            }
        }
        world.kick(block, Traits::kickTime(force_, dt_));
        if constexpr (Traits::actsAfterKick) {
            for (size_t i = block.begin; i < block.end; ++i) {
                atoms.setVelocity(i, force_.afterKick(OneAtom(world, i), atoms.velocity(i)));
            }
        }
    }

    void prepareCoulomb(const World& world, CoulombPass::Terms terms) {
        if (coulomb_) {
            coulomb_->prepare(world, terms);
        }
    }

    void checkForces() const {
        if constexpr (Traits::hasOwnLoop) {
            force_.checkForces();
        }
    }

    void sumEnergiesAndVirials(const World& world, const std::array<float*, 2>& outputs,
                               Extent extent = {})
        requires Traits::hasPairEnergy
    {
        // Only virials depend on velocities, and a few atoms' energies are not worth copying all.
        extent ? makeRoomForVelocities(world) : copyVelocities(world);
        if constexpr (Traits::hasOwnLoop) {
            const auto loop = [&](const BlockList& list, std::span<const LaneGroup> groups) {
                force_.sumEnergyAndVirial(world, list, groups, outputs);
            };
            sumOver(world, outputs, OwnLoop{loop}, [](Block) {}, extent);
        } else {
            const auto add = [this](const auto& pairs, auto& sums) HWY_ATTR {
                const auto near = pairs.nearerThan(reachSquared_);
                sums[0] += onlyWhere(near, force_.energy(pairs));
                sums[1] += onlyWhere(near, force_.pullOverDistance(pairs) * pairs.distanceSquared);
            };
            sumOver(world, outputs, add, [](Block) {}, extent);
        }
    }

    void sumForces(World& world, DelayLine* delays, FunctionRef<void(Block)> after,
                   Extent extent = {}) {
        Atoms& atoms = world.atoms;
        if constexpr (Traits::hasOwnLoop || Traits::central) {
            copyVelocities(world);
        }
        if constexpr (Traits::hasOwnLoop) {
            const std::array outputs{atoms.fx.data(), atoms.fy.data()};
            const auto loop = [&](const BlockList& list, std::span<const LaneGroup> groups) {
                force_.sumForces(world, list, groups, outputs);
            };
            prepareCoulomb(world, CoulombPass::Terms::Forces);
            sumOver(world, outputs, OwnLoop{loop}, after, extent);
        } else if constexpr (Traits::central) {
            const auto add = [this](const auto& pairs, auto& sums) HWY_ATTR {
                const auto pull =
                    onlyWhere(pairs.nearerThan(reachSquared_), force_.pullOverDistance(pairs));
                sums[0] = mulAdd(pull, pairs.dx, sums[0]);
                sums[1] = mulAdd(pull, pairs.dy, sums[1]);
            };
            prepareCoulomb(world, CoulombPass::Terms::Forces);
            sumOver(world, std::array{atoms.fx.data(), atoms.fy.data()}, add, after, extent);
        } else {
            takeSums(world, [&](size_t slot, const auto& sums) {
                const Vec2 force = force_.force(OneAtom(world, slot, delays), sums);
                atoms.fx[slot] = static_cast<float>(force.x);
                atoms.fy[slot] = static_cast<float>(force.y);
            });
        }
    }

    /// Calls `finish(slot, sums)` for each atom.
    template <class Finish>
    void takeSums(const World& world, const Finish& finish) {
        std::array<float*, Force::sumCount> outputs{};
        sums_.resize(outputs.size() * world.atoms.count);
        for (size_t k = 0; k < outputs.size(); ++k) {
            outputs[k] = sums_.data() + k * world.atoms.count;
        }
        copyVelocities(world);
        sumOver(world, outputs, AddPartner{force_}, [&](Block block) {
            for (size_t slot = block.begin; slot < block.end; ++slot) {
                std::array<float, Force::sumCount> sums;
                for (size_t k = 0; k < sums.size(); ++k) {
                    sums[k] = outputs[k][slot];
                }
                finish(slot, sums);
            }
        });
    }

    /// A lambda would have the pair loop compiled once for each caller.
    struct AddPartner {
        const Force& force;

        template <class Pairs, class Sums>
        HWY_INLINE void operator()(const Pairs& pairs, Sums& sums) const {
            force.addPartner(pairs, sums);
        }
    };

    void copyVelocities(const World& world) {
        if constexpr (Traits::seesVelocities) {
            velocities_.x.assign(world.atoms.vx.begin(), world.atoms.vx.end());
            velocities_.y.assign(world.atoms.vy.begin(), world.atoms.vy.end());
        }
    }

    void makeRoomForVelocities(const World& world) {
        if constexpr (Traits::seesVelocities) {
            velocities_.x.resize(world.atoms.vx.size());
            velocities_.y.resize(world.atoms.vy.size());
        }
    }

    template <size_t Count, class Add>
    void sumOver(const World& world, const std::array<float*, Count>& outputs, const Add& add,
                 FunctionRef<void(Block)> after, Extent extent = {}) {
        sumOverPartners<sieving>(world, velocities_, outputs, add, after, extent, coulomb_.get());
    }

    Force force_;
    float reachSquared_;
    double dt_;
    std::unique_ptr<CoulombPass> coulomb_;
    bool haveForces_ = false;
    DelayLine delays_;
    PairVelocities velocities_;
    std::vector<float> sums_;
    std::vector<float> energies_;
    std::vector<float> virials_;
};

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
