#pragma once

#include <QIcon>

namespace atomarium {

/// One of resources/icons, drawn in the text colour of whatever theme is in use.
QIcon themedIcon(const QString& name);

} // namespace atomarium
