#include "ui/charts/add_chart_dialog.h"

#include "engine/measure/measurements.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/reactions.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace atomarium {

namespace {

/// Among the atoms that x is measured of, those of the first curve.
constexpr const char* sameAtoms = "same";

const std::vector<Quantity>& quantitiesOf(const QString& atoms) {
    return atoms.startsWith("obstacles") ? obstacleQuantities() : allQuantities();
}

const Quantity& quantityNamed(const QString& atoms, const QString& key) {
    return *std::ranges::find(quantitiesOf(atoms), key.toStdString(), &Quantity::key);
}

/// Whether it cannot be measured of just these atoms.
bool needsWholeScene(const Quantity& quantity, const QString& atoms) {
    return quantity.takes == Quantity::Takes::WholeScene ||
           (quantity.takes == Quantity::Takes::Place && !atoms.startsWith("zones"));
}

/// An entry that the box lacks, such as the only species, is added.
void chooseEntry(QComboBox* box, const QString& key) {
    if (box->findData(key) < 0) {
        box->addItem(key, key);
    }
    box->setCurrentIndex(box->findData(key));
}

} // namespace

AddChartDialog::AddChartDialog(Document& document, QWidget* parent,
                               const std::optional<Settings>& chart)
    : QDialog(parent), document_(document), form_(new QFormLayout(this)), help_(quietLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(chart ? tr("Edit a Chart") : tr("Add a Chart"));
    for (const Choice& choice : chartParameters().front().choices) {
        kind_->addItem(qt(choice.label), qt(choice.key));
    }
    xOf_->addItem(tr("The first curve's atoms"), sameAtoms);
    listAtoms(of_);
    listAtoms(xOf_);
    const auto addRow = [this](const char* id, const QString& name, QComboBox* box) {
        box->setObjectName(id);
        box->setMaxVisibleItems(30);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        form_->addRow(name, box);
        connect(box, &QComboBox::activated, this, &AddChartDialog::follow);
    };
    addRow("chart-kind", tr("&Show"), kind_);
    form_->addRow(tr("Curves"), makeCurveList());
    addRow("chart-of", tr("&Of"), of_);
    addRow("chart-y", tr("&Measurement"), y_);
    addRow("chart-x", tr("&Against"), x_);
    addRow("chart-x-of", tr("Measured of"), xOf_);
    smoothing_->setObjectName("chart-smoothing");
    smoothing_->setStep(1);
    smoothing_->setValue(1);
    form_->addRow(tr("Points to average"), smoothing_);
    profile_.emplace(form_, document.setup());
    const Parameter& fromZero = *std::ranges::find(chartParameters(), "from_zero", &Parameter::key);
    fromZero_->setObjectName("chart-from-zero");
    fromZero_->setToolTip(plainTip(qt(fromZero.help)));
    form_->addRow(qt(fromZero.label), fromZero_);
    help_->setAlignment(Qt::AlignTop);
    help_->setMinimumSize(28 * fontMetrics().height(), 5 * fontMetrics().height());
    form_->addRow(help_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (chart) {
        load(*chart);
    } else {
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Add"));
    }
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        commitTyping(this);
        emit planned(plan());
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    display();
}

AddChartDialog::Curve AddChartDialog::curveOf(const std::string& key) {
    const Gauge gauge(key);
    const QString quantity = qt(gauge.quantity->key);
    if (gauge.scope.reaction) {
        return {QString("reactions.%1").arg(*gauge.scope.reaction), quantity};
    }
    return {qt(key).chopped(std::min(qt(key).size(), quantity.size() + 1)), quantity};
}

std::string AddChartDialog::keyOf(const Curve& curve) {
    if (curve.of.startsWith("reactions")) {
        return curve.of.toStdString() + ".count";
    }
    const bool whole =
        curve.of.isEmpty() || needsWholeScene(quantityNamed(curve.of, curve.quantity), curve.of);
    return (whole ? curve.quantity : curve.of + '.' + curve.quantity).toStdString();
}

void AddChartDialog::listAtoms(QComboBox* box) {
    const Setup& setup = document_.setup();
    box->addItem(tr("All atoms"), QString(""));
    for (size_t i = 0; i < setup.species.size() && setup.species.size() > 1; ++i) {
        box->addItem(qt(setup.species[i].text("name")), QString("species.%1").arg(i));
    }
    for (size_t i = 0; i < setup.groups.size(); ++i) {
        box->addItem(tr("Group %1").arg(qt(setup.groups[i].name)), QString("groups.%1").arg(i));
    }
    if (const std::vector<uint32_t> states = statesNamedIn(setup); states.size() > 1) {
        for (const uint32_t state : states) {
            box->addItem(tr("State %1").arg(state), QString("states.%1").arg(state));
        }
    }
    for (size_t zone = 0; zone < setup.zones.size(); ++zone) {
        const QString key = QString("zones.%1").arg(zone);
        box->addItem(qt(Scope{.zone = zone}.nameIn(setup)), key);
        for (size_t i = 0; i < setup.species.size() && setup.species.size() > 1; ++i) {
            box->addItem(qt(Scope{.species = i, .zone = zone}.nameIn(setup)),
                         key + QString(".species.%1").arg(i));
        }
    }
    for (size_t i = 0; i < setup.obstacles.size(); ++i) {
        box->addItem(qt(Scope{.obstacle = i}.nameIn(setup)), QString("obstacles.%1").arg(i));
    }
    for (size_t i = 0; i < setup.reactions.size(); ++i) {
        box->addItem(tr("Reaction %1").arg(qt(reactionName(setup, i))),
                     QString("reactions.%1").arg(i));
    }
}

QWidget* AddChartDialog::makeCurveList() {
    list_->setObjectName("chart-curves");
    describeControl(list_, tr("Curves"));
    list_->setFixedHeight(5 * fontMetrics().height());
    connect(list_, &QListWidget::currentRowChanged, this, &AddChartDialog::display);
    add_ = iconButton("add-curve", "plus", tr("Add a curve"), [this] { addCurve(); });
    remove_ = iconButton("remove-curve", "minus", tr("Remove this curve"), [this] {
        curves_.erase(curves_.begin() + list_->currentRow());
        display();
    });
    auto* buttons = new QVBoxLayout;
    buttons->addWidget(add_);
    buttons->addWidget(remove_);
    buttons->addStretch();
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(list_);
    row->addLayout(buttons);
    return both;
}

void AddChartDialog::load(const Settings& chart) {
    chooseEntry(kind_, qt(chart.text("kind")));
    curves_.clear();
    for (const Settings& one : curvesOf(chart)) {
        Curve& curve = curves_.emplace_back(curveOf(one.text("y")));
        curve.of = isRecorded(chart) ? curve.of : qt(one.text("of"));
    }
    if (chart.isRelevant(chart.parameter("x"))) {
        const Curve x = curveOf(chart.text("x"));
        xQuantity_ = x.quantity;
        chooseEntry(xOf_, x.of == curves_.front().of ? sameAtoms : x.of);
    }
    smoothing_->setValue(chart.isSet("smoothing") ? chart.number("smoothing") : 1);
    fromZero_->setChecked(chart.flag("from_zero"));
    if (isProfile(chart)) {
        profile_->load(chart);
    }
}

void AddChartDialog::listQuantities(QComboBox* box, const Curve& curve, bool alongY) {
    const bool ofGroup = curve.of.startsWith("groups");
    const bool takesVariance =
        alongY && static_cast<ChartKind>(kind_->currentIndex()) == ChartKind::StageMeans;
    box->clear();
    for (const Quantity& quantity : quantitiesOf(curve.of)) {
        if ((ofGroup || quantity.takes != Quantity::Takes::Group) &&
            (takesVariance || !quantity.isVariance) &&
            (!curve.of.startsWith("reactions") || quantity.key == "reactions")) {
            box->addItem(qt(labelOf(quantity, document_.setup())), qt(quantity.key));
        }
    }
    box->setCurrentIndex(std::max(0, box->findData(curve.quantity)));
}

AddChartDialog::Curve& AddChartDialog::current() {
    return curves_.at(static_cast<size_t>(list_->currentRow()));
}

AddChartDialog::Curve AddChartDialog::abscissa() const {
    const QString of = xOf_->currentData().toString();
    return {of == sameAtoms ? curves_.front().of : of, xQuantity_};
}

void AddChartDialog::addCurve() {
    // Most often it is the same measurement of the next species or group.
    Curve next = current();
    if (const int of = of_->currentIndex() + 1; of < of_->count()) {
        next.of = of_->itemData(of).toString();
    } else {
        next.quantity = y_->itemData((y_->currentIndex() + 1) % y_->count()).toString();
    }
    curves_.push_back(next);
    display();
    list_->setCurrentRow(list_->count() - 1);
}

void AddChartDialog::follow() {
    current() = {of_->currentData().toString(), y_->currentData().toString()};
    xQuantity_ = x_->currentData().toString();
    display();
}

void AddChartDialog::display() {
    const auto kind = static_cast<ChartKind>(kind_->currentIndex());
    const bool recorded = kind <= ChartKind::StageMeans;
    const QSignalBlocker quiet(list_);
    const int row = std::clamp(list_->currentRow(), 0, static_cast<int>(curves_.size()) - 1);
    while (list_->count() > std::ssize(curves_)) {
        delete list_->takeItem(list_->count() - 1);
    }
    for (int i = 0; i < std::ssize(curves_); ++i) {
        // The boxes replace a measurement that these atoms or this kind of chart cannot have.
        Curve& curve = curves_[static_cast<size_t>(i)];
        if (!recorded && curve.of.startsWith("obstacles")) { // It has no atoms to count.
            curve.of = "";
        }
        chooseEntry(of_, curve.of);
        listQuantities(y_, curve, true);
        curve.quantity = y_->currentData().toString();
        (i < list_->count() ? list_->item(i) : new QListWidgetItem(list_))
            ->setText(recorded ? qt(Gauge(keyOf(curve)).labelIn(document_.setup()))
                               : of_->currentText());
    }
    list_->setCurrentRow(row);
    chooseEntry(of_, current().of);
    listQuantities(y_, current(), true);
    listQuantities(x_, abscissa(), false);
    xQuantity_ = x_->currentData().toString();
    add_->setEnabled(curves_.size() < mostCurvesInChart);
    remove_->setEnabled(curves_.size() > 1);
    const Settings chart = plan();
    form_->setRowVisible(y_, recorded);
    form_->setRowVisible(x_, recorded && kind != ChartKind::Course);
    form_->setRowVisible(xOf_, recorded && kind != ChartKind::Course && of_->count() > 1);
    form_->setRowVisible(smoothing_, chart.isRelevant(chart.parameter("smoothing")));
    form_->setRowVisible(fromZero_, chart.isRelevant(chart.parameter("from_zero")));
    profile_->setVisible(isProfile(chart));
    if (isProfile(chart)) {
        help_->setText(tr("It cuts the box into strips, and shows the mean of each with its error. "
                          "It records from the present step on."));
        return;
    }
    const Quantity& quantity = quantityNamed(current().of, current().quantity);
    QStringList help{
        recorded
            ? qt(quantity.help)
            : tr("It shows the present moment, averaged over the last few while the scene runs.")};
    if (recorded && needsWholeScene(quantity, current().of) && of_->currentIndex() > 0 &&
        !current().of.startsWith("reactions")) {
        help.append(tr("It is always measured for the whole scene."));
    }
    if (kind == ChartKind::StageMeans) {
        help.append(tr("Each stage or stair of the protocol gives one point, with its error."));
    } else if (recorded &&
               std::ranges::count(sampleFields, keyOf(current()), &SampleField::key) == 0) {
        help.append(tr("It records from the present step on."));
    }
    help_->setText(help.join(' '));
}

Settings AddChartDialog::plan() const {
    const double points = std::clamp(std::round(smoothing_->value().value_or(1)), 1.0, 1000.0);
    std::vector<Settings> curves(curves_.size(), Settings(chartParameters()));
    for (size_t i = 0; i < curves.size(); ++i) {
        Settings& curve = curves[i];
        curve.set("kind", kind_->currentData().toString().toStdString());
        for (const auto& entry : {std::pair<const char*, Value>{"y", keyOf(curves_[i])},
                                  {"x", keyOf(abscissa())},
                                  {"of", curves_[i].of.toStdString()},
                                  {"from_zero", fromZero_->isChecked()},
                                  {"smoothing", points > 1 ? Value(points) : Value()}}) {
            if (curve.isRelevant(curve.parameter(entry.first))) {
                curve.set(entry.first, entry.second);
            }
        }
        if (isProfile(curve)) {
            profile_->store(curve);
        }
    }
    return chartOfCurves(curves);
}

} // namespace atomarium
