#pragma once

#include "engine/scene/setup.h"

#include <QColor>

namespace atomarium {

/// The colours of everything in a picture of the scene but the atoms.
struct Inks {
    /// With the scene's own background, or else the one for a dark or a light theme.
    Inks(const Setup& setup, bool darkTheme);
    explicit Inks(bool darkTheme);
    explicit Inks(const QColor& background);

    QColor background;
    bool dark;
    /// Stands out most against the background.
    QColor text;
    QColor outside;
    QColor wall;
    QColor accent;
    QColor selection;
    QColor attract;
    QColor repel;
    QColor velocity;
};

QColor chargeColour(size_t type);
QColor withAlpha(QColor colour, double alpha);
/// From `a` at 0 to `b` at 1.
QColor blend(const QColor& a, const QColor& b, double share);

} // namespace atomarium
