#pragma once

#include "engine/support/function_ref.h"

#include <QImage>

namespace atomarium {

/// Has `paint` make the same opaque picture on a black and on a white ground, and works out from
/// the two how much of each pixel is covered. So nothing that paints needs to know of transparency.
/// `image` has 32 bits a pixel, and ends in the format ARGB32_Premultiplied.
void paintWithoutGround(QImage& image, FunctionRef<void(QImage&, QRgb ground)> paint);

} // namespace atomarium
