#include "ui/charts/profile_rows.h"

#include "engine/scene/chart_plan.h"
#include "ui/widgets/controls.h"

namespace atomarium {

ProfileRows::ProfileRows(QFormLayout* form, const Setup& setup) : form_(form) {
    Settings usual(chartParameters());
    for (const auto& row : {std::pair<const char*, QWidget*>{"profile", quantity_},
                            {"along", along_},
                            {"bins", bins_},
                            {"steps", steps_}}) {
        const Parameter& parameter = usual.parameter(row.first);
        for (const Choice& choice : parameter.choices) {
            qobject_cast<QComboBox*>(row.second)->addItem(qt(choice.label), qt(choice.key));
        }
        row.second->setObjectName(QString("chart-") + row.first);
        row.second->setToolTip(plainTip(qt(parameter.help)));
        form->addRow(qt(parameter.label), row.second);
    }
    bins_->setStep(1);
    steps_->setPlaceholderText(tr("The second half of the run"));
    // Ten seconds of watching, so that the chart follows what the user does.
    usual.set("steps", std::round(10 * setup.law->pace));
    load(usual);
}

void ProfileRows::setVisible(bool visible) {
    for (QWidget* field : QList<QWidget*>{quantity_, along_, bins_, steps_}) {
        form_->setRowVisible(field, visible);
    }
}

void ProfileRows::load(const Settings& chart) {
    quantity_->setCurrentIndex(chart.choice<int>("profile"));
    along_->setCurrentIndex(chart.choice<int>("along"));
    bins_->setValue(chart.number("bins"));
    steps_->setValue(chart.isSet("steps") ? std::optional(chart.number("steps")) : std::nullopt);
}

void ProfileRows::store(Settings& curve) const {
    curve.set("profile", quantity_->currentData().toString().toStdString());
    curve.set("along", along_->currentData().toString().toStdString());
    for (const auto& row : {std::pair{"bins", bins_}, {"steps", steps_}}) {
        if (const auto typed = row.second->value()) {
            const Range valid = curve.parameter(row.first).valid;
            curve.set(row.first, std::clamp(std::round(*typed), valid.low, valid.high));
        }
    }
}

} // namespace atomarium
