#pragma once

#include "engine/formats/native/json_columns.h"
#include "engine/scene/kept_curve.h"

namespace atomarium {

KeptCurve readKeptCurve(const Json& json, const std::string& path);
void writeKeptCurve(const KeptCurve& curve, ColumnStyle style, Sink& sink);

} // namespace atomarium
