#pragma once

#include "ui/render/shading.h"
#include "ui/render/viewport.h"

#include <QImage>

namespace atomarium {

/// Where atoms have been. Each pixel remembers the last atom that passed it and when, so long
/// trails cost no more than short ones.
class Trails {
public:
    /// Adds the way that each atom has gone since the last call. It starts afresh after a zoom, an
    /// edit or a step back.
    void extend(const Scene& scene, const Shading& shading, const Viewport& viewport);
    void paint(QImage& image) const;

private:
    struct Trace {
        QRgb colour = 0;
        /// Counted from `origin_`.
        float step = -1e30F;
    };

    void scroll(QPoint pixels);

    std::vector<Trace> traces_;
    /// It follows the picture's own by whole pixels.
    Viewport viewport_;
    State last_;
    int64_t origin_ = 0;
    double duration_ = 0;
};

} // namespace atomarium
