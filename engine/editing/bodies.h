#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

enum class Body : uint8_t { Rope, BracedRectangle, Cloth, Blob };

struct BodyPlan {
    Body body = Body::Rope;
    /// A rope's ends, a rectangle's or a cloth's corners, or a blob's centre and a point on its
    /// rim.
    Vec2 from;
    Vec2 to;
    /// About how far apart the atoms lie.
    double spacing = 1;
    uint8_t species = 0;
    /// A blob has links of its own.
    LinkKind links = LinkKind::Rod;
};

/// Adds the atoms and links of a body, and returns the atoms. A rope is pinned where it starts, and
/// a cloth along its top.
AtomIds addBody(Scene& scene, const BodyPlan& plan);

} // namespace atomarium
