#pragma once

#include "ui/render/compose/map_tracker.h"
#include "ui/render/compose/trail_tracker.h"
#include "ui/render/inks.h"

namespace atomarium {

/// Turns a scene into a list of shapes. What a picture shows is decided here, for every painter.
class Composer {
public:
    Drawing compose(const Scene& scene, const PictureData& pictureData, const Viewport& view,
                    const Inks& inks);
    /// The trails' part alone, for a moment that is not drawn. The map remembers it too.
    std::optional<TrailChange> trace(const Scene& scene, const PictureData& pictureData,
                                     const Viewport& viewport);
    void forgetTrails() { *this = {}; }
    [[nodiscard]] const TrailMemory& trailMemory() const { return trails_.memory(); }
    /// The next drawing has the trails of another composer's last one.
    void recallTrails(TrailMemory memory) { trails_ = TrailTracker(std::move(memory)); }

private:
    TrailTracker trails_;
    MapTracker map_;
};

} // namespace atomarium
