#pragma once

#include "ui/render/drawing.h"

namespace atomarium {

/// The field of melted atoms. An atom adds (1 − d²/R²)³ to it at a distance d within its reach R,
/// and a body is where the sum passes `level`. A place has the mean colour of its atoms by these
/// weights, and is lit as if the logarithm of the field were its height.
struct MeltField {
    /// In pixels. A smaller atom would slip between them.
    static constexpr double smallestRadius = 0.9;

    explicit MeltField(const AtomShapes& atoms);

    /// R in radii.
    double reach;
    /// It gives an atom that is alone its own radius.
    double level;
    /// Turns the field's slope a pixel, as a share of its value, into the slope of the surface.
    double relief = 0;
};

/// The atoms as one melt. Those of all `tiles` are in it, so that bodies join across their edges.
AtomShapes melted(AtomShapes atoms, double melt, const std::vector<Viewport>& tiles);

} // namespace atomarium
