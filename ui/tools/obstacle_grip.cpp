#include "ui/tools/obstacle_grip.h"

#include "engine/editing/obstacle_push.h"
#include "engine/scene/obstacles.h"
#include "ui/widgets/controls.h"

namespace atomarium {
namespace {

/// It catches up with the pointer in about this time, so that it glides and does not jerk.
constexpr double secondsToCatchUp = 0.1;
/// In spacings a step. Faster than this, it would drive molecules into each other.
constexpr double fastestMolecularDrag = 0.01;

} // namespace

ObstacleGrip::ObstacleGrip(const Document& document, size_t obstacle)
    : obstacle_(obstacle), start_(motionOf(document.setup(), document.state(), obstacle).place),
      label_(tr("Push %1").arg(qt(document.setup().obstacles[obstacle].text("name")))),
      stepsPerSecond_(document.frame().stepsPerSecond > 0 ? document.frame().stepsPerSecond
                                                          : document.setup().law->pace) {}

void ObstacleGrip::pull(Gesture& gesture, Vec2 offset) const {
    gesture.touch(label_, [obstacle = obstacle_, target = start_ + offset,
                           steps = std::max(1.0, secondsToCatchUp * stepsPerSecond_)](Edit& edit) {
        const Setup& setup = edit.scene.setup;
        const Vec2 place = motionOf(setup, edit.scene.state, obstacle).place;
        Vec2 way = wayThatSparesAtoms(edit.scene, obstacle, target - place);
        if (const Settings& held = setup.obstacles[obstacle]; held.number("mass") > 0) {
            way = {held.text("slide") == "y" ? 0 : way.x, held.text("slide") == "x" ? 0 : way.y};
        }
        const double fastest =
            setup.law->molecular ? fastestMolecularDrag * setup.restDistance(0, 0) : infinity;
        holdObstacle(edit.scene.state, obstacle, place + way,
                     std::min(length(way) / steps, fastest) / setup.timeStep());
    });
}

} // namespace atomarium
