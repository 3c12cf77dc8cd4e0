#pragma once

#include "engine/formats/native/json_columns.h"
#include "engine/scene/strain_origin.h"

namespace atomarium {

/// The scene file's `strain_origin`.
StrainOrigin readStrainOrigin(const Json& json);
void writeStrainOrigin(const StrainOrigin& origin, ColumnStyle style, Sink& sink);

} // namespace atomarium
