#include "ui/window/focus_order.h"

#include <QDockWidget>
#include <QLayout>
#include <QScrollArea>
#include <QTabBar>

namespace atomarium {
namespace {

void appendLaidOut(const QLayout* layout, QWidgetList& widgets) {
    for (int i = 0; layout && layout->itemAt(i); ++i) {
        QLayoutItem* item = layout->itemAt(i);
        item->widget() ? widgets.append(item->widget()) : appendLaidOut(item->layout(), widgets);
    }
}

void appendTabStops(const QWidget& parent, QWidgetList& stops) {
    QWidgetList children;
    appendLaidOut(parent.layout(), children);
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child)) {
            children.append(child);
        }
    }
    for (QWidget* child : std::as_const(children)) {
        const bool behindTab =
            qobject_cast<QDockWidget*>(child) && !child->geometry().intersects(parent.rect());
        // Qt keeps the tab bar of panels that are all hidden.
        const auto* tabs = qobject_cast<QTabBar*>(child);
        if (child->isWindow() || !child->isVisible() || !child->isEnabled() || behindTab ||
            (tabs && tabs->count() == 0)) {
            continue;
        }
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && !child->focusProxy()) {
            stops.append(child);
        }
        appendTabStops(*child, stops);
    }
}

template <class Container>
Container* enclosing(QWidget* widget) {
    while (widget && !qobject_cast<Container*>(widget)) {
        widget = widget->parentWidget();
    }
    return static_cast<Container*>(widget);
}

bool focusNeighbour(const QWidgetList& stops, const QWidget* current, bool forward) {
    if (stops.isEmpty()) {
        return false;
    }
    const qsizetype place = stops.indexOf(current);
    QWidget* next =
        stops[place < 0 ? 0 : (place + (forward ? 1 : stops.size() - 1)) % stops.size()];
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    if (auto* area = enclosing<QScrollArea>(next)) {
        // `ensureWidgetVisible` would show no more of a text than its cursor.
        const QPoint middle = next->mapTo(area->widget(), next->rect().center());
        area->ensureVisible(middle.x(), middle.y(), 0, next->height() / 2 + 20);
    }
    return true;
}

} // namespace

QWidgetList tabStops(const QWidget& window) {
    QWidgetList stops;
    appendTabStops(window, stops);
    return stops;
}

bool focusNextControl(QWidget& window, bool forward) {
    return focusNeighbour(tabStops(window), window.focusWidget(), forward);
}

void focusNextPanel(QWidget& window, bool forward) {
    const QDockWidget* focusedPanel = enclosing<QDockWidget>(window.focusWidget());
    const QDockWidget* last = nullptr;
    const QWidget* current = nullptr;
    QWidgetList firsts;
    for (QWidget* stop : tabStops(window)) {
        const QDockWidget* panel = enclosing<QDockWidget>(stop);
        if (panel && std::exchange(last, panel) != panel) {
            firsts.append(panel->focusProxy() ? panel->focusProxy() : stop);
            current = panel == focusedPanel ? firsts.last() : current;
        }
    }
    focusNeighbour(firsts, current, forward);
}

} // namespace atomarium
