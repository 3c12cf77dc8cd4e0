#include "ui/panels/palette_panel.h"

#include "engine/editing/element_edits.h"
#include "engine/editing/scatter.h"
#include "engine/editing/selections.h"
#include "engine/editing/setup_edits.h"
#include "engine/measure/symbols.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/limits.h"
#include "ui/document/clipboard.h"
#include "ui/panels/charge_editor.h"
#include "ui/panels/settings_form.h"
#include "ui/render/scene/thumbnails.h"
#include "ui/widgets/controls.h"

namespace atomarium {

PalettePanel::PalettePanel(Document& document, QWidget* stamps, QWidget* parent)
    : QWidget(parent), document_(document), tiles_(new TileList(2, [this](int row) {
          Stamp one{.species = {document_.setup().species[static_cast<size_t>(row)]}};
          one.atoms.append(std::array{Atom()});
          return mimeDataOf(one, document_.setup());
      })) {
    tiles_->setObjectName("species");
    describeControl(tiles_, tr("Species"));
    connect(tiles_, &QListWidget::currentRowChanged, this, [this](int row) {
        document_.setCurrentSpecies(static_cast<size_t>(std::max(row, 0)));
    });
    connect(tiles_, &QListWidget::clicked, this, &PalettePanel::speciesPicked);
    connect(tiles_, &QListWidget::activated, this, &PalettePanel::speciesPicked);

    auto* form = new SettingsForm(document, [this](const Setup& setup) {
        const size_t current = document_.currentSpecies();
        return SettingsForm::Source{&setup.species[current],
                                    "species." + std::to_string(current) + "."};
    });
    form->setObjectName("species-form");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 2, 6);
    column->setSpacing(4);
    column->addWidget(tiles_);
    column->addLayout(makeButtons());
    column->addWidget(new ChargeEditor(document));
    column->addWidget(form);
    column->addLayout(makeCountRow());
    column->addWidget(stamps);
    column->addStretch(1);

    connect(&document, &Document::setupChanged, this, &PalettePanel::showSpecies);
    connect(&document, &Document::frameChanged, this, &PalettePanel::showCounts);
    connect(&document, &Document::currentSpeciesChanged, this, [this, form] {
        tiles_->setCurrentRow(static_cast<int>(document_.currentSpecies()));
        form->refresh();
        showCounts();
    });
    showSpecies();
}

void PalettePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        showSpecies();
    }
}

QLayout* PalettePanel::makeButtons() {
    delete_ = iconButton("delete-species", "delete", tr("Delete this species and its atoms"),
                         [this] { deleteSpecies(); });
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(headingLabel(tr("Species")), 1);
    row->addWidget(
        iconButton("add-species", "plus", tr("Add a species"), [this] { addSpecies(false); }));
    row->addWidget(makeElementButton());
    row->addWidget(iconButton("duplicate-species", "copy", tr("Duplicate this species"),
                              [this] { addSpecies(true); }));
    row->addWidget(
        iconButton("select-species", "select", tr("Select the atoms of this species"), [this] {
            document_.select(atomsOfSpecies(document_.state(), document_.currentSpecies()));
        }));
    row->addWidget(delete_);
    return row;
}

QWidget* PalettePanel::makeElementButton() {
    QToolButton* button = iconButton("add-element", "element", tr("Add a real element"), [] {});
    auto* menu = new QMenu(button);
    for (const Element& element : allElements()) {
        addCommand(menu, {element.key.c_str(), qt(element.label)}, [this, &element] {
            document_.edit(tr("Add %1").arg(qt(element.label)), [&element](Edit& edit) {
                Setup& setup = edit.scene.setup;
                if (!Units(setup).areReal()) {
                    edit.remark = tr("The scene now has argon's units, so that its numbers stand "
                                     "for real ones.");
                }
                appendElement(setup, element);
                edit.currentSpecies = setup.species.size() - 1;
            });
            emit speciesPicked();
        });
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->hide();
    connect(&document_, &Document::setupChanged, button,
            [this, button] { button->setHidden(!takesElements(document_.setup())); });
    return button;
}

QLayout* PalettePanel::makeCountRow() {
    count_->setObjectName("count");
    count_->setStep(1);
    count_->setAccessibleName(tr("Number of atoms"));
    count_->setToolTip(plainTip(
        tr("Type a number to add atoms of this species in free places, or to remove the newest.")));
    const auto setCount = [this](double typed) {
        const auto count =
            static_cast<size_t>(std::clamp<double>(std::round(typed), 0, limits::atoms));
        document_.edit({}, [count, species = document_.currentSpecies()](Edit& edit) {
            edit.label = tr("Set %1 to %Ln atom(s)", nullptr, static_cast<int>(count))
                             .arg(qt(edit.scene.setup.species.at(species).text("name")));
            setSpeciesCount(edit.scene, static_cast<uint8_t>(species), count);
        });
    };
    connect(count_, &NumberField::typed, this, setCount);
    connect(count_, &NumberField::stepped, this, setCount);
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Number of atoms")), 1);
    row->addWidget(count_);
    row->addSpacing(24);
    return row;
}

void PalettePanel::addSpecies(bool copy) {
    const auto original = copy ? std::optional(document_.currentSpecies()) : std::nullopt;
    document_.edit(copy ? tr("Duplicate species") : tr("Add species"), [original](Edit& edit) {
        appendSpecies(edit.scene.setup, original);
        edit.currentSpecies = edit.scene.setup.species.size() - 1;
    });
    emit speciesPicked();
}

void PalettePanel::deleteSpecies() {
    document_.edit({}, [species = document_.currentSpecies()](Edit& edit) {
        edit.label =
            tr("Delete species %1").arg(qt(edit.scene.setup.species.at(species).text("name")));
        atomarium::deleteSpecies(edit.scene, species);
    });
}

void PalettePanel::showSpecies() {
    const Setup& setup = document_.setup();
    tiles_->setTileCount(static_cast<int>(setup.species.size()));
    const std::vector<std::string> symbols = speciesSymbols(setup);
    // Symbols matter where they are written: on atoms, and in the formulas of molecules.
    const bool withSymbols =
        setup.look.isSet("names") || setup.law->hasBonds || setup.law->molecular;
    for (int row = 0; row < tiles_->count(); ++row) {
        const Settings& species = setup.species[static_cast<size_t>(row)];
        const QString name = qt(species.text("name"));
        tiles_->setThumbnail(row, thumbnail(AtomLook(setup, species, isDark(palette())),
                                            tiles_->thumbnailPixels(), electricCharge(species)));
        tiles_->item(row)->setToolTip(
            plainTip(name + '\n' + tr("Click it and then the scene, or drag it there.")));
        const QString symbol = qt(symbols[static_cast<size_t>(row)]);
        tiles_->item(row)->setText(name);
        tiles_->item(row)->setData(TileList::Sign,
                                   withSymbols && symbol != name ? symbol : QString());
    }
    tiles_->setCurrentRow(static_cast<int>(document_.currentSpecies()));
    delete_->setEnabled(setup.species.size() > 1);
    showCounts();
    tiles_->fitRows();
}

void PalettePanel::showCounts() {
    const std::vector<size_t>& counts = document_.frame().speciesCounts;
    for (int row = 0; row < tiles_->count(); ++row) {
        tiles_->item(row)->setData(
            TileList::Detail, countText(static_cast<qlonglong>(counts[static_cast<size_t>(row)])));
    }
    if (document_.isSettled()) {
        count_->setValue(static_cast<double>(counts[document_.currentSpecies()]));
    }
}

} // namespace atomarium
