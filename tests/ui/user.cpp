#include "tests/ui/user.h"

#include "ui/panels/fold.h"
#include "ui/tools/hand_tool.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QTabBar>
#include <QWindow>

namespace atomarium {
namespace {

constexpr int patience = 60'000;

void activate(QWidget* window) {
    if (!window->isActiveWindow()) {
        window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(window);
    }
}

template <class Widget>
Widget* enclosing(const QWidget* widget) {
    QWidget* parent = widget->parentWidget();
    while (parent && !qobject_cast<Widget*>(parent)) {
        parent = parent->isWindow() ? nullptr : parent->parentWidget();
    }
    return static_cast<Widget*>(parent);
}

/// Nested layouts settle one level at a time.
void settleLayouts() {
    for (int level = 0; level < 10; ++level) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace

User::User() {
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    window.show();
    activate(&window);
    command("reset-layout");
}

User::User(const Scene& scene) : User() {
    document().replaceScene(scene);
    settle();
}

QString User::lastEntry() {
    return document().frame().history.value(document().frame().historyPosition - 1);
}

void User::settle() {
    // An answer may start the next piece of work.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        // The Hand sends touches all the time, so a slow machine may never be without one.
        const auto caughtUp = std::make_shared<bool>(false);
        if (dynamic_cast<HandTool*>(view().tool()) ||
            (document().frame().running && QGuiApplication::mouseButtons() != Qt::NoButton)) {
            document().afterCommands([caughtUp](Version) { *caughtUp = true; });
        }
        waitUntil(
            [&] { return (document().isSettled() || *caughtUp) && !window.files().isBusy(); });
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void User::waitUntil(const std::function<bool()>& condition) {
    for (const QDeadlineTimer deadline(patience); !condition(); QTest::qWait(1)) {
        if (deadline.hasExpired()) {
            qFatal("Waited in vain. The window says: %s", qPrintable(message()));
        }
    }
}

void User::press(QKeyCombination keys) {
    QWidget* target =
        QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    activate(target);
    QTest::keyClick(target->windowHandle(), keys.key(), keys.keyboardModifiers());
    settle();
}

void User::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key_unknown, letter,
                            Qt::NoModifier);
    }
}

void User::fillIn(const QString& path, const QString& text) {
    click(find<QLineEdit>(path));
    press(Qt::CTRL | Qt::Key_A);
    type(text);
    press(Qt::Key_Return);
    view().setFocus();
    settle();
}

void User::choose(const QString& path, const QString& entry) {
    auto* box = find<QComboBox>(path);
    uncover(box);
    const int wanted = box->findText(entry);
    if (wanted < 0 || !box->isVisible()) {
        qFatal("%s does not offer %s", qPrintable(path), qPrintable(entry));
    }
    box->setFocus();
    while (box->currentIndex() != wanted) {
        press(box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
    view().setFocus();
}

void User::command(const QString& id) {
    find<QAction>(id)->trigger();
    settle();
}

void User::showPanel(const QString& id) {
    find<QDockWidget>(id)->show();
    find<QDockWidget>(id)->raise();
    settle();
}

void User::uncover(QWidget* widget) {
    settleLayouts();
    const auto* panel = widget->isWindow() ? nullptr : enclosing<QDockWidget>(widget);
    for (QTabBar* tabs : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        for (int i = 0; panel && !tabs->visibleRegion().isEmpty() && i < tabs->count(); ++i) {
            if (tabs->tabText(i) == panel->windowTitle() && i != tabs->currentIndex()) {
                click(tabs, tabs->tabRect(i).center());
            }
        }
    }
    if (const auto* fold = enclosing<Fold>(widget); fold && !widget->isVisible()) {
        if (auto* toggle = fold->findChild<QWidget*>("fold"); toggle->isVisible()) {
            click(toggle);
        }
    }
    settleLayouts();
}

void User::click(QWidget* widget, std::optional<QPointF> point, Qt::KeyboardModifiers modifiers) {
    uncover(widget);
    drag(widget, {point.value_or(widget->rect().center())}, modifiers);
}

void User::clickRow(const QString& list, int row) {
    auto* view = find<QListWidget>(list);
    uncover(view);
    waitUntil([&] { return view->count() > row; });
    view->scrollToItem(view->item(row));
    click(view->viewport(), view->visualItemRect(view->item(row)).center());
}

void User::drag(QWidget* widget, const QList<QPointF>& points, Qt::KeyboardModifiers modifiers,
                bool release) {
    const QPoint start = reach(widget, points.first());
    QTest::mousePress(pointerIn_, Qt::LeftButton, modifiers, start);
    settle();
    for (const QPointF point : points.mid(1)) {
        pointerAt_ = widget->mapTo(widget->window(), point.toPoint());
        // QTest's own move has no modifiers.
        QTest::mouseEvent(QTest::MouseMove, pointerIn_.data(), Qt::NoButton, modifiers, pointerAt_);
        settle();
    }
    if (release) {
        QTest::mouseRelease(pointerIn_, Qt::LeftButton, modifiers, pointerAt_);
        settle();
    }
}

void User::letGo() {
    QTest::mouseRelease(pointerIn_, Qt::LeftButton, {}, pointerAt_);
    settle();
}

void User::scroll(QWidget* widget, QPointF point, int notches) {
    reach(widget, point);
    QWheelEvent event(point, widget->mapToGlobal(point), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
    settle();
}

void User::hover(Vec2 place) {
    reach(&view(), view().viewport().toScreen(place));
}

void User::clickAt(Vec2 place, Qt::KeyboardModifiers modifiers) {
    dragThrough({place}, modifiers);
}

void User::doubleClickAt(Vec2 place) {
    hover(place);
    QTest::mouseDClick(pointerIn_, Qt::LeftButton, {}, pointerAt_);
    settle();
}

void User::dragThrough(const std::vector<Vec2>& places, Qt::KeyboardModifiers modifiers,
                       bool release) {
    QList<QPointF> points;
    for (const Vec2 place : places) {
        points.append(view().viewport().toScreen(place));
    }
    drag(&view(), points, modifiers, release);
}

QDialog* User::dialog() {
    waitUntil([] { return QApplication::activeModalWidget() != nullptr; });
    activate(QApplication::activeModalWidget());
    return qobject_cast<QDialog*>(QApplication::activeModalWidget());
}

void User::answer(const QString& text) {
    dialog();
    press(Qt::CTRL | Qt::Key_A);
    type(text);
    press(Qt::Key_Return);
    if (window.isVisible()) {
        activate(&window);
    }
}

void User::runFor(int64_t steps) {
    const int64_t end = state().step + steps;
    command("flat-out");
    press(Qt::Key_Space);
    waitUntil([&] { return state().step >= end || !document().frame().running; });
    if (document().frame().running) {
        press(Qt::Key_Space);
    }
}

QPoint User::reach(QWidget* widget, QPointF point) {
    uncover(widget);
    for (QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent)) {
            const QPoint inside = widget->mapTo(area->widget(), point.toPoint());
            area->ensureVisible(inside.x(), inside.y());
        }
    }
    if (!widget->visibleRegion().contains(point.toPoint())) {
        qFatal("%s cannot be seen at %g, %g", widget->metaObject()->className(), point.x(),
               point.y());
    }
    activate(widget->window());
    pointerIn_ = widget->window()->windowHandle();
    pointerAt_ = widget->mapTo(widget->window(), point.toPoint());
    QTest::mouseMove(pointerIn_, pointerAt_);
    return pointerAt_;
}

Scene emptyScene(const char* law) {
    return {startingSetup(lawNamed(law))};
}

} // namespace atomarium
