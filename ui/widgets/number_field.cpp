#include "ui/widgets/number_field.h"

#include "engine/measure/unit_text.h"
#include "engine/support/errors.h"
#include "engine/support/text.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLocale>
#include <QPushButton>
#include <QRegularExpression>
#include <QTimer>
#include <QToolTip>

#include <cmath>

namespace atomarium {

std::optional<double> parseTypedNumber(const QString& text, bool whole) {
    QString plain = text.trimmed().replace(QChar(0x2212), '-');
    // No number with thousands separators starts with 0, so "0.125" is never 125.
    const bool startsWithZero = plain.startsWith('0') || plain.startsWith("-0");
    bool inLocale = false;
    const double number = QLocale().toDouble(plain, &inLocale);
    const bool hasDecimalPoint = !whole && plain.count('.') == 1 && !plain.contains(',');
    if (inLocale && !startsWithZero && !hasDecimalPoint && std::isfinite(number)) {
        return number;
    }
    return parseNumber(plain.replace(',', '.').toStdString());
}

double parseTypedQuantity(const QString& text, const Unit& unit, bool whole) {
    if (const auto number = parseTypedNumber(text, whole)) {
        // Rounded, so that 90 K is 0.75 and not a hair less.
        return unit.factor == 1 ? *number : roundedToDigits(*number / unit.factor, 14);
    }
    static const QRegularExpression thousands(R"((?<=\d) (?=\d{3}\b))");
    const std::string plain =
        text.simplified().replace(QChar(0x2212), '-').remove(thousands).toStdString();
    const WrittenQuantity written = splitQuantity(plain);
    const auto number = parseTypedNumber(qt(std::string(written.number)), whole);
    if (!number) {
        throw InputError("{0}", NumberField::tr("\"%1\" is not a number.").arg(text).toStdString());
    }
    return written.symbol.empty() ? *number / unit.factor
                                  : reducedValue(*number, written.symbol, unit);
}

void commitTyping(const QWidget* window) {
    if (auto* field = qobject_cast<LineField*>(window->focusWidget())) {
        emit field->editingFinished();
    }
}

void askForNumber(QWidget* parent, const QString& title, const QString& label, double initial,
                  bool whole, const std::function<void(double)>& use) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* field = new QLineEdit(numberText(initial, 9));
    field->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(label, field);
    form->addRow(buttons);
    QObject::connect(field, &QLineEdit::textChanged, dialog, [buttons](const QString& text) {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(parseTypedNumber(text).has_value());
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { use(parseTypedNumber(field->text(), whole).value_or(initial)); });
    dialog->open();
}

double roundedToDigits(double number, int digits) {
    return QString::number(number, 'g', digits).toDouble();
}

LineField::LineField(QWidget* parent) : QLineEdit(parent) {
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified()) {
            setModified(false);
            emit committed(text());
        }
    });
}

void LineField::display(const QString& text) {
    shown_ = text;
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

bool LineField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!isModified() &&
            (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return true;
        }
    }
    return QLineEdit::event(event);
}

void LineField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) {
        setText(shown_);
        return;
    }
    QLineEdit::keyPressEvent(event);
}

void LineField::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ActiveWindowFocusReason) {
        wasClicked_ = event->reason() == Qt::MouseFocusReason;
    }
    QLineEdit::focusInEvent(event);
}

NumberField::NumberField(QWidget* parent) : LineField(parent) {
    setAlignment(Qt::AlignRight);
    setFixedWidth(fontMetrics().horizontalAdvance("-0.00000") + 14);
    connect(this, &LineField::committed, this, &NumberField::commit);
}

void NumberField::setValue(std::optional<double> value) {
    value_ = value;
    display(value ? textOf(*value, 5) : QString());
}

void NumberField::setStandIn(double value, int digits) {
    standIn_ = {value, digits};
    setPlaceholderText(textOf(value, digits));
}

void NumberField::setUnit(const Units& units, Dimension dimension) {
    const Unit unit = units.inField(dimension);
    const bool standsApart = !unit.symbol.empty() && dimension != Dimension::Angle;
    showIn(units, unit, QString(standsApart ? " " : "") + qt(unit.symbol));
}

void NumberField::setUnit(const Units& units, const Parameter& parameter) {
    showIn(units, units.inField(parameter), {});
}

void NumberField::showIn(const Units& units, const Unit& unit, const QString& suffix) {
    takesSpace_ = units.areReal() || (units.canBeReal() && unit.dimension != Dimension::None);
    if (unit == unit_ && suffix == suffix_) {
        return;
    }
    setFixedWidth(maximumWidth() + fontMetrics().horizontalAdvance(suffix) -
                  fontMetrics().horizontalAdvance(suffix_));
    unit_ = unit;
    suffix_ = suffix;
    setValue(value_);
    if (standIn_) {
        setStandIn(standIn_->first, standIn_->second);
    }
}

QString NumberField::textOf(double value, int digits) const {
    const double shown = value * unit_.factor;
    const int room = maximumWidth() - 12;
    // Real units make small numbers, whose leading zeros would push their end out of sight.
    while (digits > 2 && std::abs(shown) < 1 &&
           fontMetrics().horizontalAdvance(numberText(shown, digits) + suffix_) > room) {
        --digits;
    }
    return numberText(shown, digits) + suffix_;
}

void NumberField::complain(const QString& message) {
    // Enter may be about to move the focus, which would take the tip away at once.
    QTimer::singleShot(0, this, [this, message] {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(message), this);
    });
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        const int line = fontMetrics().height();
        setFixedWidth(qRound(1.0 * maximumWidth() * line / std::exchange(line_, line)));
    }
    // Space goes on running and pausing the scene, unless a unit may follow it. Else "80 K" would
    // enter 80 in reduced units, and start the run. A second space does run it.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        !(takesSpace_ && isModified() && !text().endsWith(' '))) {
        emit editingFinished();
        return true;
    }
    return LineField::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        LineField::keyPressEvent(event);
        return;
    }
    emit editingFinished();
    const double from = value_.value_or(0) * unit_.factor;
    const double fitting =
        from == 0 ? 0.1 : std::pow(10, std::floor(std::log10(std::abs(from))) - 1);
    const double step = step_ > 0 ? step_ : fitting;
    const double to = from + (event->key() == Qt::Key_Up ? step : -step);
    const double tidy = std::abs(to) < step * 1e-6 ? 0 : roundedToDigits(to, 12);
    const double reduced = unit_.factor == 1 ? tidy : roundedToDigits(tidy / unit_.factor, 14);
    setValue(reduced);
    emit stepped(reduced);
}

void NumberField::commit(const QString& text) {
    if (text.trimmed().isEmpty()) {
        setValue(value_);
        emit cleared();
        return;
    }
    double number = 0;
    try {
        number = parseTypedQuantity(text, unit_, step_ == 1);
    } catch (const InputError& error) {
        setValue(value_);
        complain(error.what());
        return;
    }
    setValue(number);
    emit typed(number);
}

} // namespace atomarium
