#include "ui/panels/inspector.h"

#include "engine/measure/molecules.h"
#include "engine/scene/barostat.h"
#include "engine/scene/box.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/headings.h"
#include "engine/scene/reactions.h"
#include "ui/charts/plots.h"
#include "ui/panels/angle_section.h"
#include "ui/panels/fold.h"
#include "ui/panels/item_page.h"
#include "ui/panels/link_section.h"
#include "ui/panels/selection_page.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"

#include <QFormLayout>
#include <QStackedLayout>

#include <QToolButton>

#include <QScrollArea>

namespace atomarium {
namespace {

QWidget* pageOfSection(QWidget* section, const char* name) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 2, 2, 8);
    column->addWidget(section);
    column->addStretch();
    page->setObjectName(name);
    return page;
}

QLabel* makeCoulombRemark(Document& document) {
    QLabel* remark = quietLabel();
    QObject::connect(&document, &Document::frameChanged, remark, [&document, remark] {
        const Setup& setup = document.setup();
        remark->setText(
            coulombReachesAll(setup)
                ? Inspector::tr("Every pair counts. A cutoff makes a large scene faster.")
                : qt(coulombRemark(setup)));
        remark->setHidden(remark->text().isEmpty());
    });
    return remark;
}

std::vector<std::string> leadingRules(const Law& law) {
    constexpr size_t usualCount = 3;
    if (!law.leading.empty()) {
        return law.leading;
    }
    std::vector<std::string> keys;
    for (const Parameter& parameter : law.parameters) {
        if (!parameter.isMatrix()) {
            keys.push_back(parameter.key);
        }
    }
    if (keys.size() > usualCount + 1) { // To fold a single row would save nothing.
        std::erase(keys, "dt");
        keys.resize(usualCount);
    }
    return keys;
}

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), search_(searchField(tr("Find a setting"))),
      nothingFound_(quietLabel(tr("This scene has no such setting."))) {
    search_->setObjectName("find-setting");
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, this, &Inspector::refreshFolds);
    QWidget* linkPage = pageOfSection(new LinkSection(document), "link");
    QWidget* anglePage = pageOfSection(new AngleSection(document), "one-angle");

    auto* back = new QToolButton;
    back->setText(tr("‹ World settings"));
    back->setToolTip(tr("Deselect, and show the settings of the whole world (Esc)"));
    back->setAutoRaise(true);
    back->hide();
    connect(back, &QToolButton::clicked, this, [this] { document_.select({}); });

    auto* pages = new QStackedLayout;
    for (QWidget* page : QList<QWidget*>{makeWorldPage(), new SelectionPage(document), linkPage,
                                         new ItemPage(document), anglePage}) {
        pages->addWidget(scrolling(page));
    }
    connect(&document, &Document::sceneReplaced, this,
            [pages] { static_cast<QScrollArea*>(pages->widget(0))->ensureVisible(0, 0); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 6, 2);
    top->addWidget(search_);
    column->addLayout(top);
    column->addWidget(back);
    column->addLayout(pages);
    connect(&document, &Document::selectionChanged, this, [this, pages, back] {
        const int ofLink = document_.selectedAngle() ? 4 : 2;
        const int ofAtoms =
            document_.isLinkSelected() ? ofLink : static_cast<int>(document_.hasSelection());
        pages->setCurrentIndex(document_.selectedItem() ? 3 : ofAtoms);
        back->setVisible(document_.hasSelection());
        search_->setVisible(!document_.hasSelection());
    });
    connect(&document, &Document::frameChanged, this, &Inspector::refreshFolds);
    connect(&document, &Document::sceneReplaced, search_, &QLineEdit::clear);
    refreshFolds();
}

void Inspector::open(Fold& fold) {
    document_.select({});
    search_->clear();
    fold.setOpen(true);
}

void Inspector::refreshFolds() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    bool found = false;
    for (Fold* fold : std::as_const(folds_)) {
        fold->setSearch(words);
        found = fold->refresh() || found;
    }
    nothingFound_->setVisible(!found);
}

QWidget* Inspector::makeWorldPage() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 2, 2, 8);
    column->setSpacing(5);
    column->addWidget(nothingFound_);
    const auto addSection = [&](QLabel* heading, QWidget* content,
                                std::vector<std::string> leading = {}) {
        Fold* fold = folds_.emplace_back(new Fold(heading, content));
        fold->setLeading(std::move(leading));
        column->addWidget(fold);
        return fold;
    };
    QLabel* lawName = headingLabel({});
    SettingsForm* rules = SettingsForm::forSection(document_, "law");
    SettingsForm* look = SettingsForm::forSection(document_, "look");
    rules->setRowHidden("charge_types", true); // The rule editor has it.
    Fold* ofLaw = addSection(lawName, rules);
    QLabel* coulombName = headingLabel(tr("Coulomb's force"));
    Fold* coulomb = addSection(coulombName, SettingsForm::forSection(document_, "coulomb"));
    coulomb->add(makeCoulombRemark(document_));
    QLabel* thermostatName = headingLabel(tr("Thermostat"));
    SettingsForm* thermostat = SettingsForm::forSection(document_, "thermostat");
    addSection(thermostatName, thermostat, {"kind", "temperature", "factor"});
    QLabel* barostatName = headingLabel(tr("Barostat"));
    Fold* barostat = addSection(barostatName, SettingsForm::forSection(document_, "barostat"));
    SettingsForm* box = SettingsForm::forSection(document_, "box");
    Fold* world = addSection(headingLabel(tr("World")), box);
    SettingsForm* general = SettingsForm::forSection(
        document_, "", {"gravity", "turbulence", "rod_passes", "exclude_linked", "seed"});
    world->add(general);
    QLabel* unitsName = headingLabel(tr("Units"));
    addSection(unitsName, SettingsForm::forSection(
                              document_, "", {"units", "unit_length", "unit_energy", "unit_mass"}));
    Fold* readings = addSection(headingLabel(tr("Readings")), makeReadings());
    SettingsForm* charts = SettingsForm::forSection(document_, "", {"settling", "standard_charts"});
    readings->add(charts);
    addSection(headingLabel(tr("Look")), look);
    addSection(headingLabel(tr("About this scene")),
               SettingsForm::forSection(document_, "", {"title", "notes", "lesson"}));
    column->addStretch();

    const auto showLaw = [=, this] {
        const Setup& setup = document_.setup();
        const Law& law = *setup.law;
        const bool linked = !document_.state().links.empty();
        lawName->setText(qt(law.label));
        ofLaw->setLeading(leadingRules(law));
        box->setRowHidden("boundary_y",
                          setup.box.text("boundary") == "open" && !setup.box.isSet("boundary_y"));
        lawName->setToolTip(plainTip(qt(law.summary)));
        lawName->setHidden(std::ranges::all_of(law.parameters, &Parameter::isMatrix));
        coulombName->setVisible(hasElectricCharges(setup));
        thermostatName->setVisible(law.hasInertia);
        thermostat->setVisible(law.hasInertia);
        barostatName->setVisible(
            hasBarostat(setup) ||
            (law.exactWalls && Box(setup.box).periodic() && setup.obstacles.empty()));
        barostat->setLeading(std::vector<std::string>(hasBarostat(setup) ? 1 : 0, "pressure"));
        general->setRowHidden("rod_passes", !linked);
        general->setRowHidden("exclude_linked", !linked || !law.molecular);
        charts->setRowHidden("settling", setup.protocol.empty());
        unitsName->setVisible(canHaveRealUnits(setup));
        charts->setRowHidden("standard_charts", setup.charts.empty());
        look->setRowHidden("links", !linked && document_.state().angles.empty());
        look->setRowHidden("bonds", !law.hasBonds);
        look->setRowHidden("headings", !hasHeadings(setup));
        look->setRowHidden("field", !law.kernel);
        look->setRowHidden("items", allItems(setup).empty());
        look->setRowHidden("age_size", setup.emitters.empty());
        look->setRowHidden("states", !usesStates(setup, document_.state()));
        look->setRowHidden("flash", setup.reactions.empty());
    };
    connect(&document_, &Document::frameChanged, this, showLaw);
    showLaw();
    return page;
}

QWidget* Inspector::makeReadings() {
    auto* readings = new QWidget;
    readings->setObjectName("readings");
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
        const Molecules molecules(frame.pictureData.bonds.empty() ? 0 : frame.scene.state.size(),
                                  frame.pictureData.bonds);
        values[0]->setText(
            quantityText(frame.sample.time, unitOf(frame.scene.setup, Dimension::Time), 6));
        values[1]->setText(
            quantityText(frame.sample.pressure, unitOf(frame.scene.setup, Dimension::Pressure)));
        const std::array counts{frame.pictureData.bonds.size(), molecules.count, molecules.largest};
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
