#pragma once

#include "ui/document/document.h"

namespace atomarium {

/// Gives the open scene these rules as one history entry, and runs it.
void adoptAndRun(Document& document, const QString& label, const Setup& rules);

} // namespace atomarium
