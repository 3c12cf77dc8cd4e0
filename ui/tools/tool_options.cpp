#include "ui/tools/tool_options.h"

#include "ui/widgets/controls.h"

#include <QLabel>

namespace atomarium {

QComboBox* addChoice(QBoxLayout* bar, const char* id, const QString& name,
                     const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    describeControl(box, name);
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems(choices);
    bar->addWidget(box);
    return box;
}

NumberField* addNumber(QBoxLayout* bar, const char* id, const QString& name, double least) {
    auto* field = new NumberField;
    field->setObjectName(id);
    describeControl(field, name);
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("00000") + 16);
    const auto limit = [field, least](double value) {
        field->setValue(std::clamp(value, least, 1e9));
    };
    QObject::connect(field, &NumberField::typed, field, limit);
    QObject::connect(field, &NumberField::stepped, field, limit);
    if (!name.isEmpty()) {
        bar->addWidget(new QLabel(name));
    }
    bar->addWidget(field);
    return field;
}

} // namespace atomarium
