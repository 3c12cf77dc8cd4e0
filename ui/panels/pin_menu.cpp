#include "ui/panels/pin_menu.h"

#include "engine/editing/control_edits.h"
#include "engine/scene/controls.h"
#include "engine/scene/key_path.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace atomarium {
namespace {

struct Pinning {
    Q_DECLARE_TR_FUNCTIONS(Pinning)
};

/// With the name of its species or item, since a lesson shows it far from there.
QString labelForControl(const Setup& setup, const std::string& path) {
    const Settings& owner = settingsAt(setup, path);
    const QString label = qt(parameterAt(setup, path).label);
    return owner.has("name") && !owner.text("name").empty() ? qt(owner.text("name")) + ": " + label
                                                            : label;
}

void addPinCommands(QMenu* menu, Document& document, const std::string& path) {
    const Setup& setup = document.setup();
    if (!canBeControl(setup, path)) {
        return;
    }
    const auto add = [&](const char* id, const std::string& element, const QString& axis) {
        const std::string own = path + element;
        const QString label = labelForControl(setup, path) + axis;
        if (hasControl(setup, own)) {
            addCommand(menu, {id, plainMenuText(Pinning::tr("Unpin “%1”").arg(label)), {}, "close"},
                       [&document, own] { unpin(document, own); });
            return;
        }
        addCommand(menu,
                   {id, plainMenuText(Pinning::tr("Pin “%1” as a Control").arg(label)), {}, "pin"},
                   [&document, own, label] { pinAsControl(document, own, label); });
    };
    const bool isVector = parameterAt(setup, path).kind == Kind::Vector;
    if (!isVector || hasControl(setup, path)) {
        add("pin-control", "", {});
    }
    if (isVector) {
        add("pin-control-x", ".0", " x");
        add("pin-control-y", ".1", " y");
    }
}

} // namespace

void offerPinning(ParameterEditor* editor, Document& document, std::function<std::string()> path) {
    const auto popUp = [editor, &document, path = std::move(path)](QMenu* menu, QPoint place) {
        menu->setParent(editor, menu->windowFlags());
        menu->setObjectName("pin-menu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addSeparator();
        addPinCommands(menu, document, path());
        menu->isEmpty() ? menu->deleteLater() : menu->popup(place);
    };
    editor->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(
        editor, &QWidget::customContextMenuRequested, editor,
        [editor, popUp](QPoint place) { popUp(new QMenu, editor->mapToGlobal(place)); });
    // A field has a menu of its own, which is also the one that the keyboard reaches.
    for (QLineEdit* field : editor->findChildren<QLineEdit*>()) {
        field->setContextMenuPolicy(Qt::CustomContextMenu);
        QObject::connect(field, &QWidget::customContextMenuRequested, editor,
                         [field, popUp](QPoint place) {
                             popUp(field->createStandardContextMenu(), field->mapToGlobal(place));
                         });
    }
}

void pinAsControl(Document& document, const std::string& path, const QString& label) {
    document.edit(Pinning::tr("Pin %1").arg(label), [path, label](Edit& edit) {
        pinControl(edit.scene.setup, path, label.toStdString());
    });
}

void unpin(Document& document, const std::string& path) {
    document.edit(Pinning::tr("Unpin a control"),
                  [path](Edit& edit) { unpinControl(edit.scene.setup, path); });
}

} // namespace atomarium
