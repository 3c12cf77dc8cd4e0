#include "ui/panels/apparatus_section.h"

#include "engine/scene/obstacles.h"
#include "engine/scene/scope.h"
#include "engine/scene/zone.h"
#include "ui/charts/plots.h"
#include "ui/panels/settings_form.h"
#include "ui/panels/species_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/throttle.h"

namespace atomarium {
namespace {

constexpr std::array keysOfAnyObstacle{"temperature", "mass"};
constexpr std::array keysOfAPiston{"slide", "force", "friction", "bounce"};

} // namespace

ApparatusSection::ApparatusSection(Document& document, SettingsForm* rest, QWidget* parent)
    : QWidget(parent), document_(document), rest_(rest), readings_(quietLabel()) {
    std::vector<std::string> keys(keysOfAnyObstacle.begin(), keysOfAnyObstacle.end());
    keys.insert(keys.end(), keysOfAPiston.begin(), keysOfAPiston.end());
    role_ = new SettingsForm(
        document,
        [this](const Setup&) {
            return obstacle()
                       ? SettingsForm::Source{obstacle(),
                                              "obstacles." +
                                                  std::to_string(document_.selectedItem()->index) +
                                                  '.'}
                       : SettingsForm::Source();
        },
        keys);
    role_->setObjectName("role");
    readings_->setObjectName("item-readings");
    const Parameter& passes = *std::ranges::find(obstacleParameters(), "passes", &Parameter::key);
    passes_->setObjectName("passes");
    passes_->setToolTip(plainTip(qt(passes.help)));
    passes_->setLayout(new FlowLayout(8));
    passes_->layout()->addWidget(new QLabel(qt(passes.label)));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(4);
    for (QWidget* part : QList<QWidget*>{readings_, role_, passes_}) {
        column->addWidget(part);
    }
    auto* throttle = new Throttle(this, 250, [this] { showReadings(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
    connect(&document, &Document::selectionChanged, this, &ApparatusSection::refresh);
    connect(&document, &Document::setupChanged, this, &ApparatusSection::refresh);
    refresh();
}

const Settings* ApparatusSection::obstacle() const {
    const auto item = document_.selectedItem();
    return item && item->list == ItemRef::Obstacles && item->existsIn(document_.setup())
               ? &item->in(document_.setup())
               : nullptr;
}

void ApparatusSection::refresh() {
    const Settings* const shown = obstacle();
    for (const char* key : keysOfAnyObstacle) {
        rest_->setRowHidden(key, shown != nullptr);
    }
    for (const char* key : keysOfAPiston) {
        rest_->setRowHidden(key, shown != nullptr);
        role_->setRowHidden(key, shown && shown->number("mass") == 0);
    }
    role_->refresh();
    role_->setVisible(shown != nullptr);
    passes_->setVisible(shown != nullptr);
    if (shown) {
        listSpecies();
    }
    showReadings();
}

void ApparatusSection::listSpecies() {
    const std::vector<Settings>& all = document_.setup().species;
    while (species_.size() > std::ssize(all)) {
        delete species_.takeLast();
    }
    while (species_.size() < std::ssize(all)) {
        passes_->layout()->addWidget(species_.emplace_back(new QCheckBox));
        species_.last()->setFocusPolicy(Qt::TabFocus);
        connect(species_.last(), &QCheckBox::clicked, this, &ApparatusSection::storePasses);
    }
    const Numbers& passing = obstacle()->numbers("passes");
    for (size_t i = 0; i < all.size(); ++i) {
        QCheckBox* box = species_[static_cast<qsizetype>(i)];
        box->setText(plainMenuText(qt(all[i].text("name")).left(24)));
        box->setIcon(swatchOf(all[i]));
        box->setChecked(std::ranges::count(passing, static_cast<double>(i)) > 0);
    }
}

void ApparatusSection::storePasses() {
    Numbers passing;
    for (qsizetype i = 0; i < species_.size(); ++i) {
        if (species_[i]->isChecked()) {
            passing.push_back(static_cast<double>(i));
        }
    }
    if (obstacle()) {
        document_.setParameter(
            "obstacles." + std::to_string(document_.selectedItem()->index) + ".passes", passing);
    }
}

void ApparatusSection::showReadings() {
    const Scene& scene = document_.scene();
    const auto item = document_.selectedItem();
    const auto textOf = [&](double value, Dimension dimension) {
        return quantityText(value, unitOf(scene.setup, dimension), 3);
    };
    QString text;
    if (obstacle()) {
        const ObstacleMotion now = motionOf(scene.setup, scene.state, item->index);
        if (now.place != now.givenPlace) {
            text = tr("It has moved to x = %1, y = %2.")
                       .arg(textOf(now.place.x, Dimension::Length),
                            textOf(now.place.y, Dimension::Length));
        }
    } else if (item && item->list == ItemRef::Zones && item->existsIn(scene.setup)) {
        std::vector<AtomId> atoms;
        const std::vector<size_t> rows =
            Scope{.zone = item->index}.rowsIn(scene.setup, scene.state);
        atoms.reserve(rows.size());
        for (const size_t row : rows) {
            atoms.push_back(scene.state.id[row]);
        }
        const double area = Zone(item->in(scene.setup)).areaIn(Box(scene.setup.box));
        text = tr("Atoms: %1\nDensity: %2\nTemperature: %3")
                   .arg(countText(std::ssize(atoms)),
                        textOf(static_cast<double>(atoms.size()) / area, Dimension::Density),
                        textOf(temperatureOf(scene, atoms), Dimension::Temperature));
    }
    readings_->setText(text);
    readings_->setVisible(!text.isEmpty());
}

} // namespace atomarium
