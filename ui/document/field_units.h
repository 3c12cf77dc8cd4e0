#pragma once

#include "ui/document/document.h"
#include "ui/widgets/number_field.h"

namespace atomarium {

/// From now on, the field shows and takes a quantity in the units of whichever scene is open.
void followUnits(NumberField* field, const Document& document, Dimension dimension);

} // namespace atomarium
