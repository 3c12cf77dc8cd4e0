#include "ui/panels/settings_form.h"

#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/protocol.h"
#include "ui/panels/pin_menu.h"

#include <algorithm>

namespace atomarium {

void bindEditor(ParameterEditor* editor, Document& document, EditFactory editFor) {
    if (!editor->parameter().dimensionIn) { // Else only its form can tell.
        const auto followUnits = [editor, &document] { editor->setUnits(Units(document.setup())); };
        QObject::connect(&document, &Document::setupChanged, editor, followUnits);
        followUnits();
    }
    const auto gesture = std::make_shared<Gesture>(document);
    QObject::connect(editor, &ParameterEditor::dragStarted, editor,
                     [gesture] { gesture->begin(); });
    QObject::connect(editor, &ParameterEditor::dragFinished, editor,
                     [gesture] { gesture->finish(); });
    QObject::connect(editor, &ParameterEditor::dragCancelled, editor,
                     [gesture] { gesture->cancel(); });
    QObject::connect(
        editor, &ParameterEditor::changed, editor,
        [&document, gesture, editFor = std::move(editFor)](const Value& value, Input input) {
            if (input == Input::Whole) {
                document.edit({}, editFor(value));
                return;
            }
            if (input == Input::Burst) {
                gesture->prolong();
            }
            gesture->update({}, editFor(value));
        });
}

SettingsForm::SettingsForm(Document& document, std::function<Source(const Setup&)> source,
                           std::vector<std::string> keys)
    : document_(document), source_(std::move(source)), keys_(std::move(keys)),
      rows_(new QVBoxLayout(this)) {
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->setSpacing(4);
    connect(&document, &Document::frameChanged, this, &SettingsForm::refresh);
    refresh();
}

SettingsForm* SettingsForm::forSection(Document& document, std::string_view key,
                                       std::vector<std::string> keys) {
    const auto* const section = std::ranges::find(sections, key, &Section::key);
    const bool general = section == sections.end();
    const auto member = general ? &Setup::general : section->settings;
    const std::string prefix = general ? "" : std::string(key) + ".";
    auto* form = new SettingsForm(
        document, [=](const Setup& setup) { return Source{&(setup.*member), prefix}; },
        std::move(keys));
    form->setObjectName(QString::fromUtf8(key.data(), static_cast<qsizetype>(key.size())));
    return form;
}

void SettingsForm::setRowHidden(const std::string& key, bool hidden) {
    if (hidden ? hidden_.insert(key).second : hidden_.erase(key) > 0) {
        refresh();
    }
}

void SettingsForm::refresh() {
    const Setup& setup = document_.setup();
    const Source source = source_(setup);
    if (!source.settings) {
        return;
    }
    const Settings& settings = *source.settings;
    const bool underProtocol =
        !setup.protocolOrigins.empty() && stepsLeftInProtocol(setup, document_.state()) > 0;
    if (&settings.table() != table_) {
        rebuild(settings.table());
    } else if (!document_.isSettled()) {
        return; // The frame would put back a value that the user has just changed.
    }
    for (ParameterEditor* editor : std::as_const(editors_)) {
        const Parameter& parameter = editor->parameter();
        editor->setEnabled(!underProtocol || !isDriven(setup, source.prefix + parameter.key));
        editor->setVisible(settings.isRelevant(parameter) && !hidden_.contains(parameter.key));
        if (parameter.dimensionIn) {
            editor->setUnits(Units(setup), parameter.dimensionIn(setup, settings));
        }
        std::optional<double> automatic;
        if (parameter.automatic) {
            automatic = parameter.automatic(settings);
        } else if (parameter.automaticInScene) {
            automatic = parameter.automaticInScene(setup);
        }
        editor->display(settings.value(parameter.key), automatic);
    }
}

void SettingsForm::rebuild(const ParameterTable& table) {
    table_ = &table;
    qDeleteAll(std::exchange(editors_, {}));
    for (const Parameter& parameter : table) {
        // The rule editor has a formula's parameters.
        const bool wanted = keys_.empty() ? !isTypedKey(parameter.key)
                                          : std::ranges::count(keys_, parameter.key) > 0;
        if (ParameterEditor* editor = wanted ? ParameterEditor::create(parameter) : nullptr) {
            bindEditor(editor, document_, [this, &parameter](const Value& value) {
                // A field that loses the focus may report after its subject has gone.
                const Source source = source_(document_.setup());
                return source.settings ? parameterEdit(source.prefix + parameter.key, value)
                                       : [](Edit&) {};
            });
            offerPinning(editor, document_, [this, &parameter] {
                return source_(document_.setup()).prefix + parameter.key;
            });
            rows_->addWidget(editor);
            editors_.append(editor);
        }
    }
}

} // namespace atomarium
