#pragma once

#include "ui/export/take.h"
#include "ui/export/video_encoder.h"

namespace atomarium {

/// By the extension. A PNG whose name holds %d or %05d is a sequence. Throws an InputError.
Medium mediumOf(const std::string& path);

/// The steps between frames that come nearest to `speed` steps a second. With 0, the law's pace.
int64_t stepsPerFrame(const Setup& setup, double speed, int framesPerSecond);

/// Turns the look's `edge_to_edge` on. A camera that shows all walls would leave a margin around
/// them, so it is fitted anew.
void showEdgeToEdge(Scene& scene, QSize size);

/// Runs a scene and draws it into a file, a little at a time. Unless `finish` is called, an old
/// file stays as it was; only a sequence keeps the frames written so far.
class Recording {
public:
    /// Fails now for a bad path or a missing ffmpeg.
    Recording(RenderPlan plan, std::string path);

    /// Does a moment's work. Returns false once all is done. Throws BlowUp or a WriteError.
    bool proceed();
    /// Gives up the steps that are left. `proceed` then winds up what there is.
    void cutShort();
    /// Once `proceed` has returned false.
    Remarks finish();

    [[nodiscard]] int64_t stepsDone() const { return take_.stepsDone(); }
    [[nodiscard]] int64_t framesDone() const { return frames_; }
    /// From 0 to 1. It also counts the steps that no frame shows.
    [[nodiscard]] double shareDone() const;
    /// Such as "Frame 12 of 300".
    [[nodiscard]] std::string progressText() const;
    /// The latest frame of a video.
    [[nodiscard]] const QImage& image() const { return image_; }

private:
    bool proceedWithPicture();
    bool proceedWithVideo();
    /// The take's frames are counted with those that a loop leaves out at its start.
    [[nodiscard]] int64_t stepOfFrame(int64_t frame) const;
    /// Works on the frame of the opening that a loop's next one fades into. True once it is there,
    /// or if none is needed.
    bool exposeOpening();
    void writeFrame();

    Remarks remarks_;
    RenderPlan plan_;
    std::string path_;
    Take take_;
    /// A loop runs its first steps again, since keeping their frames could take gigabytes.
    std::optional<Take> opening_;
    bool openingIsExposed_ = false;
    QImage image_;
    std::optional<OutputFile> file_;
    std::optional<VideoEncoder> encoder_;
    int64_t frames_ = 0;
    int64_t skippedFrames_ = 0;
    bool isShot_ = false;
};

} // namespace atomarium
