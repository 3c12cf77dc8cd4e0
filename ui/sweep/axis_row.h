#pragma once

#include "engine/experiments/sweep_axis.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QSpinBox>

namespace atomarium {

/// Picks a parameter to vary, and its values.
class AxisRow : public QWidget {
    Q_OBJECT

public:
    /// An `optional` one starts with no parameter.
    AxisRow(std::vector<SweepableKey> keys, bool optional, const Units& units);

    [[nodiscard]] std::optional<SweepAxis> axis() const;
    [[nodiscard]] QString label() const { return key_->currentText(); }

signals:
    void changed();

private:
    [[nodiscard]] const SweepableKey* chosen() const;
    void suggestSpan();
    /// A span of whole numbers has only so many values.
    void limitCount();

    std::vector<SweepableKey> keys_;
    bool optional_;
    Units units_;
    QComboBox* key_ = new QComboBox;
    QWidget* span_ = new QWidget;
    NumberField* from_ = new NumberField;
    NumberField* to_ = new NumberField;
    QSpinBox* count_ = new QSpinBox;
};

} // namespace atomarium
