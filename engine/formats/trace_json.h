#pragma once

#include "engine/formats/files.h"
#include "engine/formats/json_columns.h"
#include "engine/scene/trace.h"

namespace atomarium {

/// Leaves out what lies after `lastStep`.
Trace readTrace(const Json& json, const std::string& path, double lastStep);
void writeTrace(const std::string& name, const Trace& trace, ColumnStyle style, Sink& sink);

} // namespace atomarium
