#include "ui/lesson/control_list.h"

#include "engine/scene/key_path.h"
#include "engine/scene/protocol.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/controls.h"

namespace atomarium {
namespace {

/// The teacher's range is a limit, for a typed number too.
Value withinControlRange(const Value& value, const Parameter& parameter) {
    const auto* number = std::get_if<double>(&value);
    if (!number || parameter.slider.empty()) {
        return value;
    }
    const double limited = std::clamp(*number, parameter.slider.low, parameter.slider.high);
    return parameter.isWhole() ? std::round(limited) : limited;
}

} // namespace

ControlList::ControlList(Document& document, std::function<QWidget*(size_t)> teachersPart)
    : document_(document), teachersPart_(std::move(teachersPart)) {
    column_->setContentsMargins(0, 0, 0, 0);
    column_->setSpacing(teachersPart_ ? 2 : 12);
    connect(&document, &Document::setupChanged, this, &ControlList::followControls);
    connect(&document, &Document::frameChanged, this, &ControlList::refresh);
    followControls();
}

ControlList::~ControlList() {
    for (const Row& row : rows_) {
        delete row.editor;
    }
}

void ControlList::followControls() {
    const Setup& setup = document_.setup();
    std::list<Row> wanted;
    for (size_t i = 0; i < setup.controls.size(); ++i) {
        for (ControlField& field : fieldsOfControl(setup, setup.controls[i])) {
            wanted.push_back({i, std::move(field)});
        }
    }
    const auto place = [](const Row& row) { return std::tie(row.control, row.field.path); };
    const auto nature = [](const Row& row) {
        const Parameter& parameter = row.field.parameter;
        return std::tie(parameter.kind, parameter.dimension, parameter.label);
    };
    const bool sameRows = std::ranges::equal(wanted, rows_, {}, place, place);
    // A range that the file leaves open may follow the value, and must not do so under a drag.
    if (sameRows && shown_ == setup.controls &&
        std::ranges::equal(wanted, rows_, {}, nature, nature)) {
        return;
    }
    shown_ = setup.controls;
    for (const Row& row : rows_) {
        delete row.editor;
    }
    rows_ = std::move(wanted);
    // They stay while the teacher types in them.
    for (QWidget* part : parts_) {
        column_->removeWidget(part);
    }
    if (!sameRows) {
        qDeleteAll(std::exchange(parts_, {}));
    }
    size_t part = 0;
    for (auto row = rows_.begin(); row != rows_.end(); ++row) {
        makeEditor(*row);
        const auto next = std::next(row);
        if (teachersPart_ && (next == rows_.end() || next->control != row->control)) {
            if (part == parts_.size()) {
                parts_.push_back(teachersPart_(row->control));
            }
            column_->addWidget(parts_[part++]);
        }
    }
    refresh();
}

void ControlList::makeEditor(Row& row) {
    row.editor = ParameterEditor::create(row.field.parameter);
    row.editor->setObjectName(qt("control-" + row.field.path));
    row.editor->dropReset();
    column_->addWidget(row.editor);
    bindEditor(row.editor, document_, [&field = row.field](const Value& value) -> EditFunction {
        // An emptied field has no default to go back to.
        if (std::holds_alternative<Unset>(value) && field.parameter.kind != Kind::Choice) {
            return [](Edit&) {};
        }
        return parameterEdit(field.path, withinControlRange(value, field.parameter));
    });
}

void ControlList::refresh() {
    const Setup& setup = document_.setup();
    const bool underProtocol =
        !setup.protocolOrigins.empty() && stepsLeftInProtocol(setup, document_.state()) > 0;
    if (!document_.isSettled()) {
        return; // The frame would put back a value that the user has just changed.
    }
    for (const Row& row : rows_) {
        const std::string& path = row.field.path;
        row.editor->setEnabled(settingsAt(setup, path).isRelevant(parameterAt(setup, path)) &&
                               !(underProtocol && isDriven(setup, path)));
        row.editor->display(valueAt(setup, path), numberAt(setup, path));
    }
}

} // namespace atomarium
