#pragma once

#include "engine/scene/setup.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>

namespace atomarium {

/// The rows of the chart dialog that only a profile has.
class ProfileRows {
    Q_DECLARE_TR_FUNCTIONS(ProfileRows)

public:
    /// Adds them to `form`, whose widget owns them.
    ProfileRows(QFormLayout* form, const Setup& setup);

    void setVisible(bool visible);
    void load(const Settings& chart);
    void store(Settings& curve) const;

private:
    QFormLayout* form_;
    QComboBox* quantity_ = new QComboBox;
    QComboBox* along_ = new QComboBox;
    NumberField* bins_ = new NumberField;
    NumberField* steps_ = new NumberField;
};

} // namespace atomarium
