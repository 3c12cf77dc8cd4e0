#pragma once

#include "engine/formats/files.h"
#include "engine/scene/sample.h"

#include <span>

namespace atomarium {

// The energy log, as CSV. An undefined quantity is an empty cell.

void writeLogHeader(Sink& sink, std::span<const std::string> extraKeys = {});
void writeLogRow(Sink& sink, const Sample& sample, std::span<const double> extras = {});

} // namespace atomarium
