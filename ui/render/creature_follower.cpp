#include "ui/render/creature_follower.h"

#include "engine/measure/creature_tracker.h"
#include "ui/render/follow.h"
#include "ui/render/viewport.h"

namespace atomarium {
namespace {

constexpr int64_t stepsBetweenLooks = 5;
/// Finding a larger one again and again would slow the picture.
constexpr size_t largestFollowedCreature = 20'000;

} // namespace

Vec2 CreatureFollower::centre(const Scene& scene, AtomIds& followed, const Camera& camera) {
    if (followed != known_) {
        choose(scene, followed);
    }
    const int64_t step = scene.state.step;
    const auto steps = static_cast<double>(std::abs(step - std::exchange(step_, step)));
    Camera aim = camera;
    aim.centre -= lag_;
    Vec2 middle = followedCentre(scene, followed, aim);
    lag_ = lag_ * std::exp(-3 * steps / scene.setup.law->pace);
    if (isCreature_ && std::abs(step - lookedAt_) >= stepsBetweenLooks) {
        lookedAt_ = step;
        const std::optional<Creature> now = creatureHolding(scene, followed);
        // One that has melted into a net goes on as the atoms that it had.
        if (now && !now->spansBox && now->atoms.size() <= largestFollowedCreature &&
            now->atoms != followed) {
            known_ = followed = now->atoms;
            const Vec2 before = std::exchange(middle, followedCentre(scene, followed, aim));
            lag_ = atMost(lag_ + Box(scene.setup.box).separation(middle, before), camera.span / 3);
        }
    }
    return middle + lag_;
}

void CreatureFollower::choose(const Scene& scene, const AtomIds& atoms) {
    chosen_ = known_ = atoms;
    lookedAt_ = step_ = scene.state.step;
    lag_ = {};
    const std::optional<Creature> creature =
        atoms.size() <= largestFollowedCreature ? creatureHolding(scene, atoms) : std::nullopt;
    isCreature_ = creature && !creature->spansBox &&
                  3 * sharedAtoms(creature->atoms, atoms) >=
                      2 * std::max(creature->atoms.size(), atoms.size());
}

} // namespace atomarium
