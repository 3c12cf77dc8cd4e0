#include "ui/panels/inspector.h"

#include "engine/measure/molecules.h"
#include "ui/panels/selection_page.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"

#include <QFormLayout>
#include <QStackedLayout>

namespace atomarium {

Inspector::Inspector(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    auto* pages = new QStackedLayout(this);
    pages->addWidget(scrolling(makeWorldPage()));
    pages->addWidget(scrolling(new SelectionPage(document)));
    connect(&document, &Document::selectionChanged, this,
            [this, pages] { pages->setCurrentIndex(document_.selection().empty() ? 0 : 1); });
}

QWidget* Inspector::makeWorldPage() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 2, 2, 8);
    const auto addSection = [&](QLabel* heading, QWidget* content) {
        column->addWidget(heading);
        column->addWidget(content);
    };
    QLabel* lawName = headingLabel({});
    SettingsForm* rules = SettingsForm::forSection(document_, "law");
    SettingsForm* look = SettingsForm::forSection(document_, "look");
    rules->setRowHidden("charge_types", true); // The rule editor has it.
    addSection(lawName, rules);
    addSection(headingLabel(tr("Thermostat")), SettingsForm::forSection(document_, "thermostat"));
    addSection(headingLabel(tr("World")), SettingsForm::forSection(document_, "box"));
    column->addWidget(SettingsForm::forSection(document_, "", {"gravity", "seed"}));
    addSection(headingLabel(tr("Readings")), makeReadings());
    addSection(headingLabel(tr("Look")), look);
    addSection(headingLabel(tr("About this scene")),
               SettingsForm::forSection(document_, "", {"title", "notes"}));
    column->addStretch();

    const auto showLaw = [this, lawName, look] {
        const Law& law = *document_.setup().law;
        lawName->setText(qt(law.label));
        lawName->setToolTip(plainTip(qt(law.summary)));
        look->setRowHidden("bonds", !law.hasBonds);
    };
    connect(&document_, &Document::setupChanged, this, showLaw);
    showLaw();
    return page;
}

QWidget* Inspector::makeReadings() {
    auto* readings = new QWidget;
    auto* form = new QFormLayout(readings);
    form->setContentsMargins(0, 0, 24, 0);
    form->setVerticalSpacing(2);
    QList<QLabel*> values;
    for (const QString& name :
         {tr("Time"), tr("Pressure"), tr("Bonds"), tr("Molecules"), tr("Largest molecule")}) {
        values.append(new QLabel);
        values.last()->setAlignment(Qt::AlignRight);
        form->addRow(name, values.last());
    }
    auto* throttle = new Throttle(readings, 250, [this, form, values] {
        const Frame& frame = document_.frame();
        const Molecules molecules(frame.scenery.bonds.empty() ? 0 : frame.scene.state.size(),
                                  frame.scenery.bonds);
        values[0]->setText(numberText(frame.sample.time, 6));
        values[1]->setText(numberText(frame.sample.pressure));
        const std::array counts{frame.scenery.bonds.size(), molecules.count, molecules.largest};
        for (size_t i = 0; i < counts.size(); ++i) {
            QLabel* value = values[static_cast<qsizetype>(i) + 2];
            value->setText(countText(static_cast<qlonglong>(counts[i])));
            form->setRowVisible(value, frame.scene.setup.law->hasBonds);
        }
    });
    connect(&document_, &Document::frameChanged, throttle, &Throttle::request);
    return readings;
}

} // namespace atomarium
