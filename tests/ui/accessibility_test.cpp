#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/document/scene_source.h"
#include "ui/window/focus_order.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>
#include <QToolBar>

namespace atomarium {
namespace {

QString pathOfControl(const QWidget* widget) {
    QString path = widget->metaObject()->className();
    for (; widget; widget = widget->parentWidget()) {
        path += widget->objectName().isEmpty() ? "" : " < " + widget->objectName();
    }
    return path;
}

/// Tips are handed on to the parent, so that one serves a whole row.
bool hasTip(const QWidget* widget) {
    return widget && (!widget->toolTip().isEmpty() || !widget->statusTip().isEmpty() ||
                      !widget->accessibleDescription().isEmpty() || hasTip(widget->parentWidget()));
}

bool showsWhatItDoes(const QWidget* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return qobject_cast<const QTabBar*>(widget) || (button && !button->text().isEmpty());
}

bool hasName(QWidget* widget) {
    QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    return !widget->accessibleName().isEmpty() || !accessible->text(QAccessible::Name).isEmpty();
}

/// What a tool bar has is in the menus too, Qt's own parts go with their owner, and the arrow keys
/// reach radio buttons.
bool needsOwnTabStop(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    return (qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QSlider*>(widget) ||
            qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QComboBox*>(widget)) &&
           !widget->inherits("QRadioButton") && widget->isEnabled() &&
           !widget->visibleRegion().isEmpty() && !widget->objectName().startsWith("qt_") &&
           !qobject_cast<const QToolBar*>(parent) && !qobject_cast<const QTabBar*>(parent) &&
           !qobject_cast<const QLineEdit*>(parent) &&
           !qobject_cast<const QAbstractItemView*>(parent);
}

/// In a dialog, each control has a label beside it, and so needs no tip.
QStringList faultsIn(const QWidget& window) {
    QStringList faults;
    const QWidgetList stops = tabStops(window);
    for (QWidget* control : stops) {
        if (!hasName(control)) {
            faults.append("No name: " + pathOfControl(control));
        }
        if (!window.parent() && !hasTip(control) && !showsWhatItDoes(control)) {
            faults.append("No tip: " + pathOfControl(control));
        }
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->window() == &window && needsOwnTabStop(widget) && !stops.contains(widget)) {
            faults.append("Out of reach: " + pathOfControl(widget));
        }
    }
    return faults;
}

QStringList sharedMnemonics(const QList<QAction*>& actions) {
    QStringList shared;
    QMap<QKeySequence, QString> seen;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && seen.contains(key)) {
            shared.append(seen[key] + " and " + action->text());
        }
        seen[key] = action->text();
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            shared += sharedMnemonics(menu->actions());
        }
    }
    return shared;
}

void failForEach(QStringList faults) {
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasANameATipAndATabStopUnderEveryLaw() {
        User user;
        QStringList faults;
        const auto inspect = [&] {
            user.settle();
            faults += faultsIn(user.window);
        };
        for (const Law* law : allLaws()) {
            user.document().replaceScene(crowd(*law, 12, "reflect"));
            user.settle();
            user.command("stage-heat");
            for (const QDockWidget* panel : user.window.findChildren<QDockWidget*>()) {
                user.showPanel(panel->objectName());
                inspect();
            }
            for (QAction* action : user.window.findChildren<QAction*>()) {
                if (action->objectName().endsWith("-tool")) {
                    action->trigger();
                    inspect();
                }
            }
            user.command("select-all");
            inspect();
            user.document().select(std::vector{user.state().id[0]});
            inspect();
        }
        user.document().replaceScene(loadScene("example:fountain").scene);
        user.settle();
        user.document().selectItem({ItemRef::Emitters, 0});
        inspect();
        user.document().replaceScene(loadScene("example:rectangles").scene);
        user.settle();
        user.document().selectLink(user.state().links[0]);
        inspect();
        failForEach(faults);
    }

    void everyControlOfADialogHasANameAndATabStop() {
        User user(crowd(lawNamed("particle-life"), 12, "periodic"));
        QStringList faults;
        for (const char* id : {"new", "gallery", "new-chart", "find-command", "run-steps", "render",
                               "sweep", "export-trajectory", "lammps", "evolve-by-eye",
                               "evolve-by-goal", "atlas", "manual"}) {
            user.command(id);
            const QWidgetList windows = QApplication::topLevelWidgets();
            const auto opened = std::ranges::find_if(windows, [&](const QWidget* window) {
                return window->isVisible() && window != &user.window;
            });
            QVERIFY2(opened != windows.end(), id);
            faults += faultsIn(**opened).replaceInStrings(": ", QString(" in %1: ").arg(id));
            (*opened)->close();
            user.settle();
        }
        failForEach(faults);
    }

    void noMenuUsesALetterTwice() {
        User user(crowd(lawNamed("clusters"), 12, "reflect"));
        failForEach(sharedMnemonics(user.window.menuBar()->actions()));
    }

    void tabVisitsWhatIsOnShowAndComesRound() {
        User user(crowd(lawNamed("clusters"), 12, "reflect"));
        QSet<QWidget*> visited;
        for (qsizetype left = tabStops(user.window).size(); left > 0; --left) {
            user.press(Qt::Key_Tab);
            QWidget* focused = QApplication::focusWidget();
            const QWidget* seen =
                user.window.childAt(focused->mapTo(&user.window, focused->rect().center()));
            QVERIFY2(focused->isAncestorOf(seen), qPrintable(pathOfControl(focused)));
            visited.insert(focused);
        }
        QCOMPARE(visited.size(), tabStops(user.window).size());
        QVERIFY(user.view().hasFocus());
    }

    void f6GoesFromPanelToPanel() {
        User user(emptyScene("atomic-clusters"));
        for (const char* id : {"palette-dock", "inspector-dock", "charts-dock"}) {
            const auto* panel = user.find<QDockWidget>(id);
            for (int i = 0; i < 5 && !panel->isAncestorOf(QApplication::focusWidget()); ++i) {
                user.press(Qt::Key_F6);
            }
            QVERIFY2(panel->isAncestorOf(QApplication::focusWidget()), id);
        }
        user.view().setFocus();
        user.press(Qt::Key_F6);
        user.press(Qt::SHIFT | Qt::Key_F6);
        QVERIFY(user.view().hasFocus());
    }
};

ATOMARIUM_SUITE(AccessibilityTest);

} // namespace atomarium

#include "accessibility_test.moc"
