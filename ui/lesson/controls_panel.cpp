#include "ui/lesson/controls_panel.h"

#include "engine/editing/control_edits.h"
#include "ui/lesson/control_list.h"
#include "ui/panels/pin_menu.h"
#include "ui/panels/settings_form.h"
#include "ui/protocol/parameter_paths.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fitted_text.h"
#include "ui/widgets/icons.h"

#include <QPushButton>

#include <fmt/format.h>

namespace atomarium {

ControlsPanel::ControlsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document) {
    setObjectName("controls");
    QToolButton* add = iconButton("add-control", "plus", tr("Pin a parameter"), [] {});
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listParameters(menu); });
    auto* top = new QHBoxLayout;
    top->addWidget(quietLabel(tr("Right-click any setting to pin it here.")), 1);
    top->addWidget(add);
    auto* preview = new QPushButton(themedIcon("lesson"), tr("Show as a Lesson"));
    preview->setObjectName("preview-lesson");
    connect(preview, &QPushButton::clicked, this, &ControlsPanel::lessonWanted);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 6, 6);
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(
        new ControlList(document, [this](size_t control) { return makeTeachersPart(control); }));
    column->addWidget(SettingsForm::forSection(document, "", {"lesson"}));
    column->addWidget(preview);
    column->addStretch();
    connect(&document, &Document::setupChanged, this, [this] {
        const size_t count = document_.setup().controls.size();
        if (std::exchange(count_, count) < count) {
            emit wanted();
        }
    });
}

void ControlsPanel::listParameters(QMenu* menu) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QMap<QString, QMenu*> sections;
    for (const NamedPath& named : parameterPaths(document_.setup())) {
        QMenu*& section = sections[named.section];
        section = section ? section : menu->addMenu(plainMenuText(named.section));
        QAction* action =
            section->addAction(plainMenuText(named.label), this, [this, path = named.path] {
                pinAsControl(document_, path, labelOfPath(document_.setup(), path));
            });
        action->setObjectName(qt("pin-" + named.path));
        action->setEnabled(!hasControl(document_.setup(), named.path));
    }
}

QWidget* ControlsPanel::makeTeachersPart(size_t control) {
    const Setup& now = document_.setup();
    const std::string path = now.controls[control].text("key");
    auto* form = new SettingsForm(
        document_,
        [control](const Setup& setup) {
            return control < setup.controls.size()
                       ? SettingsForm::Source{&setup.controls[control],
                                              fmt::format("controls.{}.", control)}
                       : SettingsForm::Source();
        },
        usualControlRange(now, path).empty() ? std::vector<std::string>{"label"}
                                             : std::vector<std::string>{"label", "min", "max"});
    form->hide();
    QToolButton* edit = iconButton("edit-control", "more", tr("Change its label and range"), [] {});
    edit->setCheckable(true);
    connect(edit, &QToolButton::toggled, form, &QWidget::setVisible);
    QToolButton* up = iconButton("control-up", "up", tr("Move this control up"),
                                 [this, control] { moveControl(control, -1); });
    QToolButton* down = iconButton("control-down", "down", tr("Move this control down"),
                                   [this, control] { moveControl(control, 1); });
    up->setEnabled(control > 0);
    down->setEnabled(control + 1 < now.controls.size());
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    auto* name = new FittedLabel;
    name->setTextFormat(Qt::PlainText);
    name->setText(qt(path));
    buttons->addWidget(name, 1);
    for (QToolButton* button : {edit, up, down,
                                iconButton("unpin-control", "close", tr("Unpin this control"),
                                           [this, path] { unpin(document_, path); })}) {
        button->setIconSize({14, 14});
        buttons->addWidget(button);
    }
    auto* part = new QWidget;
    part->setObjectName(QString("pinned-%1").arg(control));
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins(0, 0, 0, 10);
    column->setSpacing(2);
    column->addLayout(buttons);
    column->addWidget(form);
    return part;
}

void ControlsPanel::moveControl(size_t control, int by) {
    document_.edit(tr("Move a control"), [control, by](Edit& edit) {
        std::vector<Settings>& controls = edit.scene.setup.controls;
        const size_t other = control + static_cast<size_t>(by);
        if (std::max(control, other) < controls.size()) {
            std::swap(controls[control], controls[other]);
        }
    });
}

} // namespace atomarium
