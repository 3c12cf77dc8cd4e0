#pragma once

#include "engine/gpu/devices.h"
#include "ui/render/compose/trail_tracker.h"

namespace atomarium {

enum class Medium : uint8_t { Png, Svg, Mp4, Gif, PngSequence };

inline constexpr int longestPictureSide = 16384;

inline bool isMoving(Medium medium) {
    return medium != Medium::Png && medium != Medium::Svg;
}

/// Whether ffmpeg writes it. Such a file cannot be transparent.
inline bool isEncoded(Medium medium) {
    return medium == Medium::Mp4 || medium == Medium::Gif;
}

/// A GIF counts in hundredths of a second, and players show a frame of less than two for ten.
inline int highestFrameRate(Medium medium) {
    return medium == Medium::Gif ? 50 : 240;
}

/// A GIF's frames last whole hundredths of a second.
inline int usualFrameRate(Medium medium) {
    return medium == Medium::Gif ? 25 : 30;
}

/// All that decides what a picture or a video shows.
struct RenderPlan {
    /// Its shots lead the camera. Without those or a camera, the scene is fitted: a picture at its
    /// end, and a video at its start.
    Scene scene;
    Medium medium = Medium::Png;
    QSize size;
    int64_t steps = 0;
    int64_t stepsPerFrame = 1;
    int framesPerSecond = 30;
    bool darkTheme = true;
    Hardware hardware;
    /// The step of the scene's experiment from which to replay it. Without one, the scene runs on.
    std::optional<int64_t> replayFrom;
    /// Whether a replay makes each step on the device that first made it.
    bool onRecordedDevices = false;
    /// The trails of a view that shows the scene, whose camera then stays as it is until the first
    /// step. Without them, the trails so far come from the scene's experiment.
    std::optional<TrailMemory> trails;
    bool transparent = false;
    /// The video's first frames are moved to its end, where the run goes on and fades into them.
    bool loops = false;
    /// The share of the time between two frames for which the shutter is open.
    double motionBlur = 0;

    /// A loop has no last frame that comes early.
    [[nodiscard]] int64_t frames() const {
        return 1 + (steps + (loops ? 0 : stepsPerFrame - 1)) / stepsPerFrame;
    }
    [[nodiscard]] int64_t fadingFrames() const {
        return loops ? std::min<int64_t>(framesPerSecond, frames() / 3) : 0;
    }
    /// With those of a loop's fade.
    [[nodiscard]] int64_t stepsInAll() const {
        return loops ? (frames() + fadingFrames() - 1) * stepsPerFrame : steps;
    }
    [[nodiscard]] double shutterSteps() const {
        return motionBlur * static_cast<double>(stepsPerFrame);
    }
};

} // namespace atomarium
