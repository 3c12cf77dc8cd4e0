#include "ui/protocol/stage_editor.h"

#include "engine/scene/key_path.h"
#include "engine/scene/protocol.h"
#include "ui/document/field_units.h"
#include "ui/panels/settings_form.h"
#include "ui/protocol/parameter_paths.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <fmt/format.h>

namespace atomarium {

StageEditor::StageEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      plan_(new SettingsForm(document, [this](const Setup& setup) {
          return index_ < setup.protocol.size()
                     ? SettingsForm::Source{&setup.protocol[index_].plan,
                                            fmt::format("protocol.{}.", index_)}
                     : SettingsForm::Source();
      })) {
    setObjectName("stage");
    auto* add = new QToolButton;
    add->setObjectName("add-change");
    add->setText(tr("Set or ramp a parameter"));
    add->setIcon(themedIcon("plus"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listParameters(menu); });
    rows_->setColumnStretch(1, 1);
    rows_->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(plan_);
    column->addLayout(rows_);
    column->addWidget(add);
    // A value that was refused must not stay on show.
    connect(&document, &Document::failed, this, [this] {
        shown_.reset();
        showStage(index_);
    });
}

void StageEditor::showStage(size_t index) {
    const std::vector<Stage>& stages = document_.setup().protocol;
    const bool same = std::exchange(index_, index) == index;
    setVisible(index < stages.size());
    if (index >= stages.size()) {
        shown_.reset();
        return;
    }
    const Stage& stage = stages[index];
    plan_->setRowHidden("stairs", stage.ramp.empty() && stage.plan.count("stairs") == 0);
    plan_->setRowHidden("repeat_stages", stage.plan.count("repeat") == 1);
    plan_->refresh();
    if (same && shown_ && shown_->set == stage.set && shown_->ramp == stage.ramp) {
        return;
    }
    shown_ = stage;
    while (const QLayoutItem* item = rows_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->setObjectName({});
        item->widget()->deleteLater();
        delete item;
    }
    for (const auto& entry : stage.set) {
        addRow(entry.first, entry.second, false);
    }
    for (const auto& entry : stage.ramp) {
        addRow(entry.first, entry.second, true);
    }
}

void StageEditor::addRow(const std::string& path, const Value& value, bool ramped) {
    const int row = rows_->count() / 2;
    auto* name = new QLabel(labelOfPath(document_.setup(), path));
    name->setTextFormat(Qt::PlainText);
    name->setWordWrap(true);
    name->setContentsMargins(0, 4, 0, 0);
    const auto erase = [path, ramped](Stage& stage) {
        ramped ? stage.ramp.erase(path) : stage.set.erase(path);
    };
    auto* how = new QComboBox;
    describeControl(how, tr("How %1 changes").arg(name->text()));
    how->addItems({tr("Set to"), tr("Ramp to")});
    how->setCurrentIndex(static_cast<int>(ramped));
    how->setEnabled(std::holds_alternative<double>(value));
    ignoreWheel(how);
    connect(how, &QComboBox::activated, this, [=, this](int ramps) {
        edit([=](Stage& stage) {
            erase(stage);
            if (ramps != 0) {
                stage.ramp[path] = std::get<double>(value);
            } else {
                stage.set[path] = value;
            }
        });
    });
    QWidget* control = makeValueControl(path, value, ramped);
    control->setObjectName(qt((ramped ? "ramp-" : "set-") + path));
    describeControl(control, name->text(), qt(parameterAt(document_.setup(), path).help));
    rows_->addWidget(name, row, 0, 1, 3);
    rows_->addWidget(how, row + 1, 0);
    rows_->addWidget(control, row + 1, 1, Qt::AlignRight);
    rows_->addWidget(iconButton("remove-change", "close", tr("Leave this parameter alone"),
                                [this, erase] { edit(erase); }),
                     row + 1, 2);
}

QWidget* StageEditor::makeValueControl(const std::string& path, const Value& value, bool ramped) {
    const Parameter& parameter = parameterAt(document_.setup(), path);
    if (const auto* number = std::get_if<double>(&value)) {
        auto* field = new NumberField;
        const Setup& setup = document_.setup();
        followUnits(field, document_, dimensionOf(parameter, setup, settingsAt(setup, path)));
        field->setValue(*number);
        connect(field, &NumberField::typed, this,
                [=, this](double typed) { put(path, typed, ramped); });
        return field;
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        auto* box = new QCheckBox;
        box->setChecked(*flag);
        connect(box, &QCheckBox::clicked, this,
                [=, this](bool checked) { put(path, checked, false); });
        return box;
    }
    if (parameter.kind != Kind::Choice || !std::holds_alternative<std::string>(value)) {
        return quietLabel(tr("as in the file"));
    }
    auto* box = new QComboBox;
    for (const Choice& choice : parameter.choices) {
        box->addItem(qt(choice.label), qt(choice.key));
    }
    box->setCurrentIndex(box->findData(qt(std::get<std::string>(value))));
    ignoreWheel(box);
    connect(box, &QComboBox::activated, this,
            [=, this] { put(path, box->currentData().toString().toStdString(), false); });
    return box;
}

void StageEditor::listParameters(QMenu* menu) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QMap<QString, QMenu*> sections;
    for (const NamedPath& named : parameterPaths(document_.setup())) {
        QMenu*& section = sections[named.section];
        section = section ? section : menu->addMenu(plainMenuText(named.section));
        section
            ->addAction(plainMenuText(named.label), this,
                        [this, path = named.path] {
                            const Setup& setup = document_.setup();
                            const auto number = numberAt(setup, path);
                            Value value = valueAt(setup, path);
                            if (const auto& choices = parameterAt(setup, path).choices;
                                !choices.empty() && std::holds_alternative<Unset>(value)) {
                                value = choices.front().key;
                            }
                            put(path,
                                number || std::holds_alternative<Unset>(value)
                                    ? Value(number.value_or(1))
                                    : value,
                                number && shown_ && !shown_->ramp.contains(path));
                        })
            ->setObjectName(qt(named.path));
    }
}

void StageEditor::edit(std::function<void(Stage&)> change) {
    document_.edit(tr("Change stage %1").arg(index_ + 1), [index = index_,
                                                           change = std::move(change)](Edit& made) {
        editProtocol(made.scene, [&](std::vector<Stage>& stages) { change(stages.at(index)); });
    });
}

void StageEditor::put(const std::string& path, const Value& value, bool ramped) {
    edit([=](Stage& stage) {
        if (ramped) {
            stage.ramp[path] = std::get<double>(value);
        } else {
            stage.set[path] = value;
        }
    });
}

} // namespace atomarium
