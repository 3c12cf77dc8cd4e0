#pragma once

#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QComboBox>

namespace atomarium {

// Controls for the bar above the scene view. Each adds itself to `bar`.

QComboBox* addChoice(QBoxLayout* bar, const char* id, const QString& name,
                     const QStringList& choices);

/// It keeps only numbers of at least `least`. An empty `name` adds no label.
NumberField* addNumber(QBoxLayout* bar, const char* id, const QString& name, double least);

} // namespace atomarium
