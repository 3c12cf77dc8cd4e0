#include "ui/panels/item_page.h"

#include "engine/editing/apparatus_edits.h"
#include "ui/panels/apparatus_section.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/controls.h"

#include <QVBoxLayout>

#include <fmt/format.h>

namespace atomarium {

namespace {

std::string prefixOf(ItemRef item) {
    return fmt::format("{}.{}.", itemLists[item.list].key, item.index);
}

} // namespace

ItemPage::ItemPage(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), heading_(headingLabel({})),
      species_(new SpeciesBox(document)), speciesRow_(species_->labelled()) {
    setObjectName("item");
    auto* form = new SettingsForm(document, [&document](const Setup& setup) {
        const auto item = document.selectedItem();
        return item ? SettingsForm::Source{&item->in(setup), prefixOf(*item)}
                    : SettingsForm::Source();
    });
    form->setRowHidden("species", true); // Chosen by name and not by number.
    connect(species_, &QComboBox::activated, this, [this](int species) {
        if (const auto item = document_.selectedItem()) {
            document_.setParameter(prefixOf(*item) + "species", static_cast<double>(species));
        }
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 2, 8);
    column->setSpacing(4);
    column->addWidget(heading_);
    column->addWidget(speciesRow_);
    column->addWidget(new ApparatusSection(document, form));
    column->addWidget(form);
    column->addStretch();
    connect(&document, &Document::selectionChanged, form, &SettingsForm::refresh);
    connect(&document, &Document::selectionChanged, this, &ItemPage::refresh);
    connect(&document, &Document::setupChanged, this, &ItemPage::refresh);
}

void ItemPage::refresh() {
    if (const auto item = document_.selectedItem()) {
        const Apparatus obstacle = item->list == ItemRef::Obstacles
                                       ? kindOfObstacle(item->in(document_.setup()))
                                       : Apparatus::Wall;
        heading_->setText(std::array{tr("Attractor"), tr("Emitter"), tr("Drag zone"),
                                     tr("Electric field"), qt(nameOf(obstacle)),
                                     qt(nameOf(Apparatus::Zone))}
                              .at(item->list));
        speciesRow_->setVisible(item->list == ItemRef::Emitters);
        if (item->list == ItemRef::Emitters) {
            species_->setCurrentIndex(
                static_cast<int>(item->in(document_.setup()).count("species")));
        }
    }
}

} // namespace atomarium
