#pragma once

#include "ui/render/cpu/density_map.h"
#include "ui/render/cpu/sprite_cache.h"
#include "ui/render/cpu/trail_map.h"

namespace atomarium {

/// Paints a drawing on one core. Large atoms are painted in full, middling ones come from sprites,
/// and small ones are written straight into the pixels.
class CpuPainter {
public:
    /// `image` must have the drawing's size, a 32-bit format, and a device pixel ratio of 1.
    void paint(const Drawing& drawing, QImage& image);
    /// Only the ground, the haze and the trails.
    void paintBackdrop(const Drawing& drawing, QImage& image);
    /// Adds to the trails without painting them.
    void trace(const std::optional<TrailChange>& change, QSize size) {
        trails_.update(change, size);
    }

private:
    void paintBackdrop(const Drawing& drawing, const Ground& ground, QImage& image) const;
    void paintLayer(const AtomShapes& atoms, QImage& image);
    static void paintLayer(const Bands& bands, QImage& image);
    static void paintLayer(const Blobs& blobs, QImage& image);
    void paintSolid(const AtomShapes& atoms, QImage& image);

    DensityMap density_;
    SpriteCache sprites_;
    TrailMap trails_;
};

} // namespace atomarium
