#pragma once

#include "engine/scene/units.h"

#include <QLineEdit>

#include <functional>
#include <optional>

namespace atomarium {

/// Reads a number as people type it: in the desktop's locale, or with either a decimal point or a
/// decimal comma. "1.122" has a decimal point in every locale, unless a `whole` number is wanted.
std::optional<double> parseTypedNumber(const QString& text, bool whole = false);

/// The same for a number that is shown in `unit`, and may have any fitting unit after it. It comes
/// back in reduced units. Throws an InputError that says what is wrong.
double parseTypedQuantity(const QString& text, const Unit& unit, bool whole = false);

/// Takes in what is typed but not yet entered in the window's focused field.
void commitTyping(const QWidget* window);

/// A line of text that shows a value of the scene. While nothing is typed in it, it leaves undo
/// and redo to the window, and Escape takes back what was typed.
class LineField : public QLineEdit {
    Q_OBJECT

public:
    explicit LineField(QWidget* parent = nullptr);

    /// Does not disturb typing.
    void display(const QString& text);
    /// Whether it got the focus from the mouse, and not from the keyboard.
    [[nodiscard]] bool wasClicked() const { return wasClicked_; }

signals:
    void committed(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QString shown_;
    bool wasClicked_ = false;
};

/// Its values are in reduced units, whatever unit it shows and takes.
class NumberField : public LineField {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    /// Without a value the field is empty, and shows its placeholder.
    void setValue(std::optional<double> value);
    [[nodiscard]] std::optional<double> value() const { return value_; }
    /// What it shows in grey while it is empty.
    void setStandIn(double value, int digits = 3);
    /// The unit's symbol follows the number.
    void setUnit(const Units& units, Dimension dimension);
    /// For a field whose label names the unit.
    void setUnit(const Units& units, const Parameter& parameter);
    [[nodiscard]] const Unit& unit() const { return unit_; }
    /// Tells why what was typed is not taken.
    void complain(const QString& message);
    /// What the arrow keys add. With 0 it follows the size of the value.
    void setStep(double step) { step_ = step; }

signals:
    void typed(double value);
    void cleared();
    /// By an arrow key.
    void stepped(double value);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit(const QString& text);
    void showIn(const Units& units, const Unit& unit, const QString& suffix);
    [[nodiscard]] QString textOf(double value, int digits) const;

    Unit unit_;
    QString suffix_;
    /// Whether a space may be the one between a number and its unit.
    bool takesSpace_ = false;
    /// The line height that the width was made for.
    int line_ = fontMetrics().height();
    std::optional<std::pair<double, int>> standIn_;
    std::optional<double> value_;
    double step_ = 0;
};

/// Opens a small dialog, and calls back unless it is cancelled.
void askForNumber(QWidget* parent, const QString& title, const QString& label, double initial,
                  bool whole, const std::function<void(double)>& use);

/// Rounds away the noise of a slider or of repeated steps.
double roundedToDigits(double number, int digits);

} // namespace atomarium
