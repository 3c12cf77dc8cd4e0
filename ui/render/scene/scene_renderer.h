#pragma once

#include "engine/formats/plumbing/format.h"
#include "ui/render/compose/composer.h"
#include "ui/render/cpu/cpu_painter.h"

namespace atomarium {

/// Draws a scene with the CPU painter, whose pixels do not depend on the graphics card, or as SVG.
class SceneRenderer {
public:
    /// `image` must have a 32-bit format, and a device pixel ratio of 1. With a `lag`, the atoms
    /// are drawn where their velocities had them so many steps ago.
    void render(QImage& image, const Scene& scene, const PictureData& pictureData,
                const Camera& camera, const Inks& inks, double lag = 0);
    /// Returns where the vectors fall short of the pixels.
    Remarks writeSvg(Sink& sink, const Scene& scene, const PictureData& pictureData,
                     const Viewport& viewport, const Inks& inks);
    /// Adds a moment to the trails without drawing it.
    void trace(const Scene& scene, const PictureData& pictureData, const Viewport& viewport);
    void forgetTrails() { composer_.forgetTrails(); }
    void recallTrails(TrailMemory memory) { composer_.recallTrails(std::move(memory)); }
    /// Keeps lines and labels at their size on a screen that is scaled up.
    void setPixelRatio(double ratio) { pixelRatio_ = ratio; }
    /// Leaves the background out. An image then ends in the format ARGB32_Premultiplied.
    void setTransparent(bool transparent) { transparent_ = transparent; }

private:
    Composer composer_;
    CpuPainter painter_;
    double pixelRatio_ = 1;
    bool transparent_ = false;
};

} // namespace atomarium
