// Highway includes this once for each instruction set.
#if defined(ATOMARIUM_STEERING_DYNAMICS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ATOMARIUM_STEERING_DYNAMICS_INL_H
#undef ATOMARIUM_STEERING_DYNAMICS_INL_H
#else
#define ATOMARIUM_STEERING_DYNAMICS_INL_H
#endif

#include "engine/laws/pair_dynamics-inl.h"
#include "engine/laws/steering.h"
#include "engine/physics/heading_maths.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// Runs a Rule, as steering.h describes it, on the CPU.
template <class Rule>
class SteeringDynamics final : public Dynamics {
public:
    explicit SteeringDynamics(const Setup& setup)
        : rule_(setup), reachSquared_(static_cast<float>(setup.reach() * setup.reach())),
          speed_(setup.rules.number("speed")) {}

    void computeForces(World& /*world*/) override {}

    void step(World& world) override {
        const Atoms& atoms = world.atoms;
        for (auto* array : {&headingX_, &headingY_, &firstSums_, &secondSums_}) {
            array->resize(atoms.count + maxLanes);
        }
        world.forEachBlock([&](Block block) {
            for (size_t slot = block.begin; slot < block.end; ++slot) {
                const Vec2 heading = headingAt(atoms.angle[slot]);
                headingX_[slot] = static_cast<float>(heading.x);
                headingY_[slot] = static_cast<float>(heading.y);
            }
        });
        world.forEachBlock([&](Block block) { takeSums(world, world.neighbours.of(block)); });
        world.move(1, [&](Block block) {
            for (size_t slot = block.begin; slot < block.end; ++slot) {
                if (!atoms.isPinned(slot)) {
                    steer(world, slot);
                }
            }
            world.kick(block, 1);
        });
    }

private:
    HWY_NOINLINE HWY_FLATTEN void takeSums(const World& world, const BlockList& list) {
        for (const LaneGroup& group : list.groups) {
            const Pack ownX = load(headingX_.data(), group);
            const Pack ownY = load(headingY_.data(), group);
            Pack first;
            Pack second;
            forEachPartner<Lookup::OneSpecies>(
                world, list, group, [&](const Pairs<Lookup::OneSpecies>& pairs) HWY_ATTR {
                    const std::array<Pack, 2> terms = rule_.termsOf(Sighting<Pack>{
                        ownX * pairs.dy - ownY * pairs.dx, Pack(headingX_[pairs.partner]),
                        Pack(headingY_[pairs.partner])});
                    const Mask near = pairs.nearerThan(reachSquared_);
                    first += onlyWhere(near, terms[0]);
                    second += onlyWhere(near, terms[1]);
                });
            store(first, firstSums_.data(), group);
            store(second, secondSums_.data(), group);
        }
    }

    void steer(World& world, size_t slot) const {
        Atoms& atoms = world.atoms;
        const Vec2 sums{firstSums_[slot], secondSums_[slot]};
        double angle = atoms.angle[slot] + rule_.turn(OneAtom(world, slot), sums);
        if constexpr (takesAim<Rule>) {
            const Vec2 heading{headingX_[slot], headingY_[slot]};
            angle += angleAlong(turned(rule_.aim(heading, sums), {heading.x, -heading.y}));
        }
        // A wall that only turned the velocity would hold the atom, which keeps its heading.
        Vec2 stride = headingAt(angle) * speed_;
        if (headsIntoWall(world.box.x(), atoms.x[slot], stride.x)) {
            angle = fullTurn / 2 - angle;
            stride.x = -stride.x;
        }
        if (headsIntoWall(world.box.y(), atoms.y[slot], stride.y)) {
            angle = -angle;
            stride.y = -stride.y;
        }
        atoms.angle[slot] = withinHalfATurn(angle);
        atoms.setVelocity(slot, stride);
    }

    static bool headsIntoWall(BoxAxis axis, double place, double stride) {
        return axis.boundary == Boundary::Reflect &&
               (stride < 0 ? place < -stride : stride > 0 && axis.size - place < stride);
    }

    Rule rule_;
    float reachSquared_;
    double speed_;
    /// All by slot, and padded.
    std::vector<float> headingX_;
    std::vector<float> headingY_;
    std::vector<float> firstSums_;
    std::vector<float> secondSums_;
};

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
