#pragma once

#include "engine/experiments/replay.h"
#include "ui/export/render_plan.h"
#include "ui/render/cpu/exposure.h"
#include "ui/render/creature_follower.h"
#include "ui/render/scene/scene_renderer.h"

namespace atomarium {

/// One run of a plan's scene in front of the camera. Steps are counted from the plan's first.
class Take {
public:
    explicit Take(RenderPlan plan);

    // Each of these does a moment's work, and returns true once it is done. Throws BlowUp.

    /// Runs to the step. If the run is past it, it stays there.
    bool runTo(int64_t step);
    /// The same, and the last stretch leaves its trails.
    bool runWithTrailsTo(int64_t step);
    /// Runs to the step, and leaves its picture in `image`.
    bool expose(int64_t step);

    /// Moves the camera and the trails on to the present moment, as a picture of it would.
    void trace();
    Remarks writeSvg(Sink& sink);

    [[nodiscard]] QImage& image() { return image_; }
    [[nodiscard]] int64_t stepsDone() const { return done_; }
    /// The steps before the first that a replay has to make, and how many of them it has made.
    [[nodiscard]] int64_t leadIn() const { return leadIn_; }
    [[nodiscard]] int64_t leadInDone() const;
    [[nodiscard]] Remarks remarks() const;

private:
    /// Where the trails begin that lead up to the first picture.
    [[nodiscard]] int64_t startOfTrails() const;
    void proceedWithLeadIn(int64_t traceFrom);
    [[nodiscard]] int64_t batch() const;
    /// Brings the plan's scene to the present step. Returns the camera of `lag` steps ago.
    Camera catchUp(double lag = 0);
    void draw(double lag);

    RenderPlan plan_;
    /// The scene as it was given. That of the plan follows the steps.
    Scene start_;
    int64_t firstStep_;
    /// Present until the replay has reached the first step.
    std::optional<int64_t> traceFrom_;
    std::unique_ptr<Replay> replay_;
    int64_t leadIn_ = 0;
    int64_t done_ = 0;
    /// When a following camera has last moved, and how far in each step.
    std::optional<int64_t> followedAt_;
    Vec2 cameraDrift_;
    Inks inks_;
    SceneRenderer renderer_;
    CreatureFollower follower_;
    Exposure exposure_;
    QImage image_;
};

} // namespace atomarium
