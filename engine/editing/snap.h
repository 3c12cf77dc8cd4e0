#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

enum class Snap : uint8_t { Off, Contact, SquareGrid, HexagonalGrid };

struct SnapSettings {
    Snap mode = Snap::Contact;
    /// Of the grid.
    double spacing = 1;
};

/// Where an atom would go.
struct Placement {
    Atom atom;
    /// It would lie on another atom, or outside the box.
    bool blocked = false;
    /// The way to each atom that it would bond with.
    std::vector<Vec2> bonds;
};

Vec2 nearestGridPoint(Vec2 point, const SnapSettings& snap);

/// Snaps an atom from where it is wished, and turns its matching charges toward the atoms that it
/// then touches. The `ignored` atoms do not count.
Placement placeAtom(const Scene& scene, Atom wish, const SnapSettings& snap,
                    const AtomIds& ignored = {});

} // namespace atomarium
