#include "ui/rules/formula_parameter_row.h"

#include "engine/editing/formula_edits.h"
#include "engine/scene/protocol.h"
#include "ui/panels/pin_menu.h"
#include "ui/panels/settings_form.h"
#include "ui/rules/species_matrix.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QGridLayout>
#include <QPointer>

namespace atomarium {

FormulaParameterRow::FormulaParameterRow(Document& document, const Parameter& parameter,
                                         const TypedParameter& given)
    : document_(document), parameter_(parameter), range_(given.range) {
    setObjectName("parameter-" + qt(name()));
    parameter_.slider = given.sliderSpan();
    const bool isMatrix = parameter_.isMatrix();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    if (isMatrix) {
        auto* matrix = new SpeciesMatrix(document, parameter_);
        connect(matrix, &SpeciesMatrix::pairChosen, this, &FormulaParameterRow::pairChosen);
        grid->addWidget(new QLabel(qt(name())), 0, 0);
        grid->addWidget(matrix_ = matrix, 1, 0, 1, 3);
    } else {
        number_ = ParameterEditor::create(parameter_);
        number_->dropReset();
        bindEditor(number_, document, [path = "law." + parameter_.key](const Value& value) {
            return parameterEdit(path, value);
        });
        offerPinning(number_, document, [this] { return "law." + parameter_.key; });
        grid->addWidget(number_, 0, 0);
    }
    const QString change = isMatrix ? tr("Give %1 one value for all species")
                                    : tr("Give %1 a value for each pair of species");
    QToolButton* byPair = iconButton("by-pair", "matrix", change.arg(qt(name())), [=, this] {
        document_.edit(change.arg(qt(name())), [name = name(), isMatrix](Edit& edit) {
            setByPairOfSpecies(edit.scene.setup, name, !isMatrix);
            yieldToEdit(edit.scene);
        });
    });
    byPair->setCheckable(true);
    byPair->setChecked(isMatrix);
    // The row is made anew if the edit succeeds.
    connect(byPair, &QToolButton::clicked, this, [=] { byPair->setChecked(isMatrix); });
    grid->addWidget(byPair, 0, 1);
    grid->addWidget(makeRangeButton(given), 0, 2);
    display(given);
}

bool FormulaParameterRow::suits(const TypedParameter& given) const {
    const auto* number = std::get_if<double>(&given.value);
    const bool followsValue = std::holds_alternative<Unset>(range_) || given.span().empty();
    return given.range == range_ &&
           (!followsValue || number == nullptr || parameter_.slider.contains(*number));
}

void FormulaParameterRow::display(const TypedParameter& given) {
    const Setup& setup = document_.setup();
    value_ = given.value;
    setEnabled(!isDriven(setup, "law." + parameter_.key) ||
               stepsLeftInProtocol(setup, document_.state()) == 0);
    if (number_ != nullptr) {
        number_->display(given.value);
    } else {
        const auto rows = static_cast<int>(setup.species.size());
        matrix_->setFixedHeight(22 + fontMetrics().height() + std::min(24 * rows, 170));
    }
}

QWidget* FormulaParameterRow::makeRangeButton(const TypedParameter& given) {
    QToolButton* button = iconButton("range", "more", tr("The range of %1").arg(qt(name())), [] {});
    auto* menu = new QMenu(button);
    const Range span = parameter_.slider;
    const auto addEnd = [&](const char* id, const QString& text, size_t end) {
        addCommand(menu, {id, text.arg(numberText(end == 0 ? span.low : span.high))}, [=, this] {
            const Numbers ends{span.low, span.high};
            askForNumber(window(), tr("The range of %1").arg(qt(name())),
                         end == 0 ? tr("&Lowest value") : tr("&Highest value"), ends[end],
                         /*whole=*/false, [ends, end, row = QPointer(this)](double typed) {
                             Numbers changed = ends;
                             changed[end] = typed;
                             if (row) {
                                 row->setRange(changed);
                             }
                         });
        });
    };
    addEnd("range-low", tr("From %1…"), 0);
    addEnd("range-high", tr("Up to %1…"), 1);
    const bool held = given.span().empty();
    QAction* hold = addCommand(menu, {"range-hold", tr("Leave Out of Rolls")}, [=, this] {
        const auto* number = std::get_if<double>(&value_);
        setRange(held ? Value() : Numbers(2, number != nullptr ? *number : 0));
    });
    hold->setCheckable(true);
    hold->setChecked(held);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setStyleSheet("QToolButton::menu-indicator { image: none; }");
    return button;
}

void FormulaParameterRow::setRange(const Value& range) {
    document_.setParameter("law." + std::string(typedRangePrefix) + name(), range);
}

} // namespace atomarium
