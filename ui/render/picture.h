#pragma once

#include "engine/formats/files.h"

#include <QImage>

namespace atomarium {

/// Throws a WriteError.
void writePng(const QImage& image, OutputFile& file);

} // namespace atomarium
