#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// Steers a following camera. If the followed atoms were one whole creature when they were chosen,
/// it keeps that creature as it gains and loses atoms, merges and splits.
class CreatureFollower {
public:
    /// Where the camera goes next. It brings `followed` up to date.
    Vec2 centre(const Scene& scene, AtomIds& followed, const Camera& camera);
    /// The atoms as they were chosen.
    [[nodiscard]] const AtomIds& chosen() const { return chosen_; }

private:
    void choose(const Scene& scene, const AtomIds& atoms);

    AtomIds chosen_;
    AtomIds known_;
    bool isCreature_ = false;
    int64_t step_ = 0;
    int64_t lookedAt_ = 0;
    /// From the creature's middle to the camera. A split opens it, and it closes with the steps.
    Vec2 lag_;
};

} // namespace atomarium
