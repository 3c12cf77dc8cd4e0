#pragma once

#include "engine/scene/units.h"

#include <QLabel>

namespace atomarium {

/// How a new value came about, which decides how it enters the history.
enum class Input : uint8_t {
    /// Typed or chosen.
    Whole,
    /// One of a burst, such as arrow keys give.
    Burst,
    /// Between `dragStarted` and `dragFinished`.
    Drag
};

/// One parameter's row: its label, its controls and a button that resets it.
class ParameterEditor : public QWidget {
    Q_OBJECT

public:
    /// Null for the kinds that need an editor of their own: formulas, lists and matrices.
    static ParameterEditor* create(const Parameter& parameter);

    [[nodiscard]] const Parameter& parameter() const { return parameter_; }
    /// `automatic` is what an unset number stands for.
    void display(const Value& value, std::optional<double> automatic = {});
    /// It shows and takes these units. What it is given and what it reports stay in reduced ones.
    /// `dimension` takes the place of the parameter's.
    void setUnits(const Units& units, std::optional<Dimension> dimension = {});
    /// For values that have no default to go back to.
    void hideReset();
    /// The same, where no other row needs it to keep the button's room.
    void dropReset();

    /// It shows if its form offers it through `setVisible`, and no fold or search hides it.
    void setVisible(bool visible) override;
    [[nodiscard]] bool isOffered() const { return offered_; }
    void setFolded(bool folded);

signals:
    void changed(const atomarium::Value& value, atomarium::Input input);
    void dragStarted();
    void dragFinished();
    void dragCancelled();

protected:
    explicit ParameterEditor(const Parameter& parameter);

    virtual void showValue(const Value& value, std::optional<double> automatic) = 0;
    /// `measured` has just the unit and the dimension.
    virtual void showUnits(const Units& /*units*/, const Parameter& /*measured*/) {}
    void report(const Value& value, Input input = Input::Whole);
    /// Lays out the label, with `below` under it, and the `controls` to its right.
    void arrange(const QList<QWidget*>& controls, QWidget* below = nullptr, bool stretch = false);

    void changeEvent(QEvent* event) override;

private:
    void sizeCaption();

    const Parameter& parameter_;
    QLabel* caption_ = nullptr;
    std::optional<std::pair<Units, Dimension>> units_;
    QWidget* reset_;
    bool resettable_ = true;
    bool offered_ = true;
    bool folded_ = false;
    /// Forgotten on input, so that a refused value is replaced by the real one.
    std::optional<std::pair<Value, std::optional<double>>> shown_;
};

} // namespace atomarium
