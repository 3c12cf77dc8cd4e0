// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_CENTRAL_FORCE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_CENTRAL_FORCE_INL_H
#undef ATOMARIUM_CENTRAL_FORCE_INL_H
#else
#define ATOMARIUM_CENTRAL_FORCE_INL_H
#endif

#include "engine/neighbours/pair_loop-inl.h"
#include "engine/simulation/dynamics.h"
#include "engine/support/orderless_sum.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

enum class Integrator : uint8_t { VelocityVerlet, SymplecticEuler };

/// The dynamics of a force along the line between two atoms. `Force` is made from a Setup and has
///
///     Pack pullOverDistance(pairs)   the force toward the partner, divided by the distance
///     Pack energy(pairs)
///     void prepare(world)            optional: runs before each pass
///
/// and may return anything for pairs beyond the law's reach.
template <class Force, Integrator Scheme>
class CentralForce final : public Dynamics {
public:
    explicit CentralForce(const Setup& setup)
        : force_(setup), reachSquared_(static_cast<float>(setup.reach() * setup.reach())),
          dt_(setup.timeStep()) {}

    void computeForces(World& world) override {
        sumForces(world, [](Block) {});
    }

    void step(World& world) override {
        if constexpr (Scheme == Integrator::VelocityVerlet) {
            const auto halfKick = [&](Block block) { world.kick(block, dt_ / 2); };
            if (!haveForces_) {
                computeForces(world);
            }
            world.move(dt_, halfKick);
            sumForces(world, halfKick);
            haveForces_ = true;
        } else {
            computeForces(world);
            world.move(dt_, [&](Block block) { world.kick(block, dt_); });
        }
    }

    PairTotals pairTotals(const World& world) override {
        const size_t count = world.atoms.count;
        energies_.resize(count);
        virials_.resize(count);
        prepare(world);
        withLookup(world, [&]<Lookup Method>() {
            world.forEachBlock([&](Block block) { blockTotals<Method>(world, block); });
        });
        // Each pair was seen from both ends.
        return {orderlessSum(world.threads, count, [&](size_t i) { return energies_[i]; }) / 2,
                orderlessSum(world.threads, count, [&](size_t i) { return -virials_[i]; }) / 2};
    }

private:
    void prepare(const World& world) {
        if constexpr (requires { force_.prepare(world); }) {
            force_.prepare(world);
        }
    }

    void sumForces(World& world, FunctionRef<void(Block)> after) {
        prepare(world);
        withLookup(world, [&]<Lookup Method>() {
            world.forEachBlock([&](Block block) {
                blockForces<Method>(world, block);
                after(block);
            });
        });
    }

    template <Lookup Method>
    HWY_NOINLINE HWY_FLATTEN void blockForces(World& world, Block block) const {
        const BlockList& list = world.neighbours.of(block);
        for (const Group& group : list.groups) {
            Pack fx;
            Pack fy;
            forEachPartner<Method>(world, list, group, [&](const Pairs<Method>& pairs) HWY_ATTR {
                const Pack pull =
                    onlyWhere(pairs.nearerThan(reachSquared_), force_.pullOverDistance(pairs));
                fx = mulAdd(pull, pairs.dx, fx);
                fy = mulAdd(pull, pairs.dy, fy);
            });
            store(fx, world.atoms.fx.data(), group);
            store(fy, world.atoms.fy.data(), group);
        }
    }

    template <Lookup Method>
    HWY_NOINLINE HWY_FLATTEN void blockTotals(const World& world, Block block) {
        const BlockList& list = world.neighbours.of(block);
        for (const Group& group : list.groups) {
            Pack energy;
            Pack virial;
            forEachPartner<Method>(world, list, group, [&](const Pairs<Method>& pairs) HWY_ATTR {
                const Mask near = pairs.nearerThan(reachSquared_);
                energy += onlyWhere(near, force_.energy(pairs));
                virial += onlyWhere(near, force_.pullOverDistance(pairs) * pairs.distanceSquared);
            });
            store(energy, energies_.data(), group);
            store(virial, virials_.data(), group);
        }
    }

    Force force_;
    float reachSquared_;
    double dt_;
    bool haveForces_ = false;
    std::vector<float> energies_;
    std::vector<float> virials_;
};

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
