#pragma once

#include "ui/document/document.h"
#include "ui/widgets/parameter_editor.h"

namespace atomarium {

/// Gives a row the menu that pins its parameter as a control, or unpins it. `path` is asked when
/// the menu opens.
void offerPinning(ParameterEditor* editor, Document& document, std::function<std::string()> path);

void pinAsControl(Document& document, const std::string& path, const QString& label);
void unpin(Document& document, const std::string& path);

} // namespace atomarium
