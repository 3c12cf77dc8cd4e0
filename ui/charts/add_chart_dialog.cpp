#include "ui/charts/add_chart_dialog.h"

#include "engine/measure/quantities.h"
#include "engine/scene/chart_plan.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace atomarium {

namespace {

const Quantity& chosenQuantity(const QComboBox* box) {
    return *std::ranges::find(allQuantities(), box->currentData().toString().toStdString(),
                              &Quantity::key);
}

} // namespace

AddChartDialog::AddChartDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), form_(new QFormLayout(this)), help_(quietLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add a Chart"));
    const Setup& setup = document.setup();
    for (const Choice& choice : chartParameters().front().choices) {
        kind_->addItem(qt(choice.label), qt(choice.key));
    }
    of_->addItem(tr("All atoms"), QString());
    for (size_t i = 0; i < setup.species.size() && setup.species.size() > 1; ++i) {
        of_->addItem(qt(setup.species[i].text("name")), QString("species.%1").arg(i));
    }
    for (size_t i = 0; i < setup.groups.size(); ++i) {
        of_->addItem(tr("Group %1").arg(qt(setup.groups[i].name)), QString("groups.%1").arg(i));
    }
    const auto addRow = [this](const char* id, const QString& name, QComboBox* box) {
        box->setObjectName(id);
        box->setMaxVisibleItems(30);
        form_->addRow(name, box);
        connect(box, &QComboBox::activated, this, &AddChartDialog::follow);
    };
    addRow("chart-kind", tr("&Show"), kind_);
    addRow("chart-of", tr("&Of"), of_);
    addRow("chart-y", tr("&Measurement"), y_);
    addRow("chart-x", tr("&Against"), x_);
    help_->setAlignment(Qt::AlignTop);
    help_->setMinimumSize(24 * fontMetrics().height(), 4 * fontMetrics().height());
    form_->addRow(help_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Add"));
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &AddChartDialog::add);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    follow();
}

void AddChartDialog::listQuantities(QComboBox* box, bool alongY) {
    const QString before =
        box->count() > 0 ? box->currentData().toString() : QString(alongY ? "psi6" : "temperature");
    const bool ofGroup = of_->currentData().toString().startsWith("groups");
    const bool takesVariance =
        alongY && static_cast<ChartKind>(kind_->currentIndex()) == ChartKind::StageMeans;
    box->clear();
    for (const Quantity& quantity : allQuantities()) {
        if ((ofGroup || quantity.takes != Quantity::Takes::Group) &&
            (takesVariance || !quantity.isVariance)) {
            box->addItem(qt(quantity.label), qt(quantity.key));
        }
    }
    box->setCurrentIndex(std::max(0, box->findData(before)));
}

void AddChartDialog::follow() {
    const auto kind = static_cast<ChartKind>(kind_->currentIndex());
    const bool recorded = kind <= ChartKind::StageMeans;
    listQuantities(y_, true);
    listQuantities(x_, false);
    form_->setRowVisible(y_, recorded);
    form_->setRowVisible(x_, recorded && kind != ChartKind::Course);
    QStringList help{
        recorded
            ? qt(chosenQuantity(y_).help)
            : tr("It shows the present moment, averaged over the last few while the scene runs.")};
    if (recorded && chosenQuantity(y_).takes == Quantity::Takes::WholeScene &&
        of_->currentIndex() > 0) {
        help.append(tr("It is always measured for the whole scene."));
    }
    if (recorded) {
        help.append(kind == ChartKind::StageMeans
                        ? tr("Each stage or stair of the protocol gives one point, with its error.")
                        : tr("It records from the present step on."));
    }
    help_->setText(help.join(' '));
}

std::string AddChartDialog::keyOf(const QComboBox* box) const {
    const Quantity& quantity = chosenQuantity(box);
    const std::string of = of_->currentData().toString().toStdString();
    return of.empty() || quantity.takes == Quantity::Takes::WholeScene ? quantity.key
                                                                       : of + "." + quantity.key;
}

void AddChartDialog::add() {
    Settings chart(chartParameters());
    chart.set("kind", kind_->currentData().toString().toStdString());
    for (const auto& entry : {std::pair{"y", keyOf(y_)},
                              {"x", keyOf(x_)},
                              {"of", of_->currentData().toString().toStdString()}}) {
        if (chart.isRelevant(chart.parameter(entry.first))) {
            chart.set(entry.first, entry.second);
        }
    }
    document_.edit(tr("Add a chart"),
                   [chart](Edit& edit) { edit.scene.setup.charts.push_back(chart); });
    accept();
}

} // namespace atomarium
