#pragma once

#include <QWidget>

namespace atomarium {

/// The controls on show in `window` that Tab reaches, in the order in which they are laid out.
/// Qt's own order is that of their making, which a change of law shuffles, and it leads into
/// panels that lie behind another's tab.
QWidgetList tabStops(const QWidget& window);

/// Moves the focus to the next or the former of the `tabStops`. Returns whether there is one.
bool focusNextControl(QWidget& window, bool forward);
/// The same, but on to the first control of another panel.
void focusNextPanel(QWidget& window, bool forward);

} // namespace atomarium
