#pragma once

#include "ui/render/inks.h"
#include "ui/render/viewport.h"

#include <QImage>

namespace atomarium {

/// For a law with a kernel: the field as a haze, brightest where atoms like it best.
void paintField(QImage& image, const Scene& scene, const Viewport& viewport, const Inks& inks);

} // namespace atomarium
