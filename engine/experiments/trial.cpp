#include "engine/experiments/trial.h"

#include "engine/editing/arrangements.h"
#include "engine/editing/atom_edits.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/selections.h"
#include "engine/experiments/jitter.h"
#include "engine/scene/box.h"
#include "engine/scene/genes.h"
#include "engine/scene/items.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <cmath>

namespace atomarium {

void prepareForNewRules(Scene& scene, uint32_t seed) {
    const Setup& setup = scene.setup;
    const bool empty = scene.state.size() == 0 && setup.emitters.empty();
    if (empty || (setup.law->travels && Box(setup.box).open() && scene.state.size() > 0)) {
        arrangeAtoms(scene, StartingArrangement::Uniform, seed);
    }
}

Scene trialScene(const Scene& scene, size_t mostAtoms) {
    Scene trial{scene.setup, scene.state};
    prepareForNewRules(trial, scene.setup.seed());
    const State whole = trial.state;
    if (whole.size() <= mostAtoms) {
        return trial;
    }
    const Box box(trial.setup.box);
    const Bounds space = box.boundsOr(whole.bounds());
    const double share =
        std::sqrt(static_cast<double>(mostAtoms) / static_cast<double>(whole.size()));
    // Bred rules may see further than these do.
    const double least = 6 * trial.setup.reach();
    const auto side = [&](double full) { return std::min(full, std::max(share * full, least)); };
    const Vec2 size{side(space.size().x), side(space.size().y)};
    const Vec2 middle = box.periodic() ? space.centre() : centreOf(trial, whole.id);
    const Vec2 low{std::clamp(middle.x - size.x / 2, space.low.x,
                              std::max(space.low.x, space.high.x - size.x)),
                   std::clamp(middle.y - size.y / 2, space.low.y,
                              std::max(space.low.y, space.high.y - size.y))};
    const Bounds kept{low, low + size};
    deleteAtoms(trial,
                atomsWhere(whole, [&](size_t i) { return !kept.contains(whole.position(i)); }));
    if (!box.open()) {
        moveAtoms(trial, AtomIds(trial.state.id), -low);
        for (const ItemRef item : allItems(trial.setup)) {
            shiftItem(trial, item, -low);
        }
        trial.setup.box.set("width", box.x().open() ? box.width : size.x);
        trial.setup.box.set("height", box.y().open() ? box.height : size.y);
        confineAtoms(trial, AtomIds(trial.state.id));
    }
    return trial;
}

Scene scatteredTrialScene(Scene scene, size_t mostAtoms) {
    if (canBeScattered(scene) && scene.state.size() > 0) {
        arrangeAtoms(scene, StartingArrangement::Uniform, scene.setup.seed());
    }
    return trialScene(scene, mostAtoms);
}

bool canBeScattered(const Scene& scene) {
    return scene.setup.law->usualCount > 0 && scene.state.links.empty();
}

void checkRulesCanBeTried(const Scene& scene) {
    if (!hasGenes(*scene.setup.law)) {
        throw InputError(Text::tr("The law {0} has no rules to evolve."), scene.setup.law->name);
    }
    if (scene.state.size() == 0 && scene.setup.emitters.empty()) {
        throw InputError(Text::tr("The scene has no atoms to try rules on."));
    }
}

Scene anotherStart(const Scene& scene, uint32_t number) {
    Scene start{scene.setup, scene.state};
    if (number > 0) {
        start.setup.general.set("seed", static_cast<double>(scene.setup.seed() + number));
        jitterAtoms(start, canBeScattered(scene) && !scene.setup.law->solid ? 2 : usualJitter);
    }
    return start;
}

} // namespace atomarium
