#include "ui/widgets/parameter_editor.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/value_slider.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace atomarium {
namespace {

class NumberEditor final : public ParameterEditor {
public:
    explicit NumberEditor(const Parameter& parameter) : ParameterEditor(parameter) {
        field_->setStep(parameter.kind == Kind::Integer ? 1 : 0);
        connect(field_, &NumberField::typed, this, [this](double value) { take(value); });
        connect(field_, &NumberField::stepped, this, [this, &parameter](double value) {
            report(std::clamp(value, parameter.valid.low, parameter.valid.high), Input::Burst);
        });
        connect(field_, &NumberField::cleared, this,
                [this, &parameter] { report(parameter.initial); });
        if (!parameter.slider.empty()) {
            slider_ = new ValueSlider(parameter.slider, parameter.logarithmic);
            connect(slider_, &ValueSlider::moved, this, [this](double shown) { slide(shown); });
            connect(slider_, &QSlider::sliderPressed, this, &ParameterEditor::dragStarted);
            connect(slider_, &QSlider::sliderReleased, this, &ParameterEditor::dragFinished);
            connect(slider_, &ValueSlider::cancelled, this, &ParameterEditor::dragCancelled);
        }
        arrange({field_}, slider_);
    }

private:
    void take(double value) {
        const Range valid = parameter().valid;
        const Unit& unit = field_->unit();
        // The engine would refuse it too, but in reduced numbers.
        if (unit.factor != 1 && !valid.contains(value)) {
            field_->setValue(number_);
            field_->complain(ParameterEditor::tr("%1 must lie from %2 to %3 %4.")
                                 .arg(qt(parameter().label), numberText(valid.low * unit.factor),
                                      numberText(valid.high * unit.factor), qt(unit.symbol)));
            return;
        }
        report(value);
    }

    /// The slider works in the unit on show, so that it stops at round numbers there.
    void slide(double shown) {
        const double factor = field_->unit().factor;
        const double value = std::clamp(factor == 1 ? shown : roundedToDigits(shown / factor, 14),
                                        parameter().valid.low, parameter().valid.high);
        field_->setValue(value);
        report(value, slider_->isSliderDown() ? Input::Drag : Input::Burst);
    }

    void showUnits(const Units& units, const Parameter& measured) override {
        field_->setUnit(units, measured);
        if (const double factor = field_->unit().factor; slider_) {
            slider_->setSpan({parameter().slider.low * factor, parameter().slider.high * factor});
        }
    }

    void showValue(const Value& value, std::optional<double> automatic) override {
        const auto* number = std::get_if<double>(&value);
        number_ = number ? std::optional(*number) : std::nullopt;
        field_->setValue(number_);
        automatic ? field_->setStandIn(*automatic, 4) : field_->setPlaceholderText("–");
        if (slider_) {
            slider_->display(number_.value_or(automatic.value_or(0)) * field_->unit().factor);
        }
    }

    std::optional<double> number_;
    NumberField* field_ = new NumberField;
    ValueSlider* slider_ = nullptr;
};

class VectorEditor final : public ParameterEditor {
public:
    explicit VectorEditor(const Parameter& parameter) : ParameterEditor(parameter) {
        for (NumberField* field : {x_, y_}) {
            connect(field, &NumberField::typed, this, [this] { report(pair()); });
            connect(field, &NumberField::stepped, this, [this] { report(pair(), Input::Burst); });
        }
        arrange({x_, y_});
        x_->setAccessibleName(ParameterEditor::tr("%1 along x").arg(qt(parameter.label)));
        y_->setAccessibleName(ParameterEditor::tr("%1 along y").arg(qt(parameter.label)));
    }

private:
    [[nodiscard]] Numbers pair() const {
        return {x_->value().value_or(0), y_->value().value_or(0)};
    }

    void showUnits(const Units& units, const Parameter& measured) override {
        x_->setUnit(units, measured);
        y_->setUnit(units, measured);
    }

    void showValue(const Value& value, std::optional<double> /*automatic*/) override {
        x_->setValue(std::get<Numbers>(value)[0]);
        y_->setValue(std::get<Numbers>(value)[1]);
    }

    NumberField* x_ = new NumberField;
    NumberField* y_ = new NumberField;
};

class FlagEditor final : public ParameterEditor {
public:
    explicit FlagEditor(const Parameter& parameter) : ParameterEditor(parameter) {
        box_->setFocusPolicy(Qt::TabFocus);
        connect(box_, &QCheckBox::clicked, this, [this](bool checked) { report(checked); });
        arrange({box_});
    }

private:
    void showValue(const Value& value, std::optional<double> /*automatic*/) override {
        const auto* flag = std::get_if<bool>(&value);
        box_->setCheckState(flag ? Qt::CheckState(*flag * Qt::Checked) : Qt::PartiallyChecked);
        box_->setTristate(!flag);
    }

    QCheckBox* box_ = new QCheckBox;
};

class ChoiceEditor final : public ParameterEditor {
public:
    explicit ChoiceEditor(const Parameter& parameter) : ParameterEditor(parameter) {
        if (!parameter.unsetLabel.empty()) {
            box_->addItem(qt(parameter.unsetLabel));
        }
        for (const Choice& choice : parameter.choices) {
            box_->addItem(qt(choice.label), qt(choice.key));
        }
        ignoreWheel(box_);
        // A long choice must not push the whole form out of its panel.
        box_->setMinimumWidth(std::min(box_->sizeHint().width(), 5 * fontMetrics().height()));
        connect(box_, &QComboBox::activated, this, [this] {
            const QVariant key = box_->currentData();
            report(key.isValid() ? Value(key.toString().toStdString()) : Value());
        });
        arrange({box_});
    }

private:
    void showValue(const Value& value, std::optional<double> /*automatic*/) override {
        const auto* key = std::get_if<std::string>(&value);
        const int unset = parameter().unsetLabel.empty() ? -1 : 0;
        box_->setCurrentIndex(key ? box_->findData(qt(*key)) : unset);
    }

    QComboBox* box_ = new QComboBox;
};

class LineEditor final : public ParameterEditor {
public:
    explicit LineEditor(const Parameter& parameter) : ParameterEditor(parameter) {
        connect(field_, &LineField::committed, this,
                [this](const QString& text) { report(text.toStdString()); });
        arrange({field_}, nullptr, true);
        hideReset();
    }

private:
    void showValue(const Value& value, std::optional<double> /*automatic*/) override {
        field_->display(qt(std::get<std::string>(value)));
    }

    LineField* field_ = new LineField;
};

class ParagraphsEditor final : public ParameterEditor {
public:
    explicit ParagraphsEditor(const Parameter& parameter) : ParameterEditor(parameter) {
        text_->setTabChangesFocus(true);
        text_->setFixedHeight(5 * fontMetrics().lineSpacing());
        text_->setUndoRedoEnabled(false);
        text_->installEventFilter(this);
        connect(text_, &QPlainTextEdit::textChanged, this,
                [this] { report(text_->toPlainText().toStdString(), Input::Burst); });
        arrange({}, text_);
        hideReset();
    }

private:
    /// Typing goes into the scene's history, so undo and redo are the window's.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }

    void showValue(const Value& value, std::optional<double> /*automatic*/) override {
        if (const QString text = qt(std::get<std::string>(value)); text != text_->toPlainText()) {
            const QSignalBlocker quiet(text_);
            text_->setPlainText(text);
        }
    }

    QPlainTextEdit* text_ = new QPlainTextEdit;
};

class ColourEditor final : public ParameterEditor {
public:
    explicit ColourEditor(const Parameter& parameter) : ParameterEditor(parameter) {
        button_->setIconSize({40, 14});
        connect(button_, &QToolButton::clicked, this, [this] {
            auto* dialog = new QColorDialog(colour_, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this,
                    [this](const QColor& colour) { report(colour.name().toStdString()); });
            dialog->open();
        });
        arrange({button_});
        if (!std::holds_alternative<Unset>(parameter.initial)) {
            hideReset();
        }
    }

private:
    void showValue(const Value& value, std::optional<double> /*automatic*/) override {
        const auto* name = std::get_if<std::string>(&value);
        colour_ = name ? QColor(qt(*name)) : QColor(Qt::black);
        QPixmap swatch(button_->iconSize());
        swatch.fill(colour_);
        button_->setIcon(swatch);
        button_->setText(ParameterEditor::tr("Theme"));
        button_->setToolButtonStyle(name ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextOnly);
    }

    QToolButton* button_ = new QToolButton;
    QColor colour_;
};

} // namespace

ParameterEditor* ParameterEditor::create(const Parameter& parameter) {
    switch (parameter.kind) {
    case Kind::Number:
    case Kind::Integer:
        return new NumberEditor(parameter);
    case Kind::Flag:
        return new FlagEditor(parameter);
    case Kind::Choice:
        return new ChoiceEditor(parameter);
    case Kind::Line:
        return new LineEditor(parameter);
    case Kind::Paragraphs:
        return new ParagraphsEditor(parameter);
    case Kind::Colour:
        return new ColourEditor(parameter);
    case Kind::Vector:
        return new VectorEditor(parameter);
    case Kind::Formula:
    case Kind::Integers:
    case Kind::Matrix:
    case Kind::IntegerMatrix:
    case Kind::FlagMatrix:
        break;
    }
    return nullptr;
}

ParameterEditor::ParameterEditor(const Parameter& parameter)
    : parameter_(parameter),
      reset_(iconButton("reset", "reset", tr("Reset %1 to its default").arg(qt(parameter.label)),
                        [this] { report(parameter_.initial); })) {
    setObjectName(qt(parameter.key));
    setToolTip(plainTip(qt(parameter.help)));
    QSizePolicy policy = reset_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(policy);
    reset_->setFixedSize(20, 20);
    connect(this, &ParameterEditor::dragFinished, this, [this] { shown_.reset(); });
}

void ParameterEditor::display(const Value& value, std::optional<double> automatic) {
    if (shown_ != std::pair(value, automatic)) {
        shown_ = {value, automatic};
        reset_->setVisible(resettable_ && value != parameter_.initial);
        showValue(value, automatic);
    }
}

void ParameterEditor::setUnits(const Units& units, std::optional<Dimension> dimension) {
    const std::pair wanted{units, dimension.value_or(parameter_.dimension)};
    if (std::exchange(units_, wanted) == wanted) {
        return;
    }
    const Parameter measured{.unit = parameter_.unit, .dimension = wanted.second};
    caption_->setText(measured.dimension == Dimension::Angle ? tr("degrees")
                                                             : qt(captionOf(measured, units)));
    caption_->setHidden(caption_->text().isEmpty());
    showUnits(units, measured);
    if (shown_) {
        showValue(shown_->first, shown_->second);
    }
}

void ParameterEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && caption_) {
        sizeCaption();
    }
}

void ParameterEditor::sizeCaption() {
    QFont small;
    small.setPointSizeF(font().pointSizeF() * 0.85);
    caption_->setFont(small);
}

void ParameterEditor::hideReset() {
    resettable_ = false;
    reset_->hide();
}

void ParameterEditor::dropReset() {
    hideReset();
    layout()->removeWidget(reset_);
}

void ParameterEditor::setVisible(bool visible) {
    offered_ = visible;
    QWidget::setVisible(offered_ && !folded_);
}

void ParameterEditor::setFolded(bool folded) {
    if (std::exchange(folded_, folded) != folded) {
        setVisible(offered_);
    }
}

void ParameterEditor::report(const Value& value, Input input) {
    shown_.reset();
    emit changed(value, input);
}

void ParameterEditor::arrange(const QList<QWidget*>& controls, QWidget* below, bool stretch) {
    auto* label = new QLabel(qt(parameter_.label));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* name = new FlowLayout(4);
    name->addWidget(label);
    auto* left = new QVBoxLayout;
    left->setSpacing(0);
    left->addLayout(name);
    caption_ = quietLabel();
    caption_->setObjectName("unit");
    caption_->setWordWrap(false);
    name->addWidget(caption_);
    if (below) {
        left->addWidget(below);
        below->setAccessibleName(qt(parameter_.label));
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    row->addLayout(left, stretch ? 0 : 1);
    for (QWidget* control : controls) {
        control->setAccessibleName(qt(parameter_.label));
        if (qobject_cast<QComboBox*>(control)) { // A long choice moves under its name.
            name->addWidget(control);
            name->setLastToTheRight();
        } else {
            row->addWidget(control, stretch ? 1 : 0);
        }
    }
    row->addWidget(reset_);
    sizeCaption();
    setUnits({});
}

} // namespace atomarium
