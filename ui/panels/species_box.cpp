#include "ui/panels/species_box.h"

#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QLabel>

namespace atomarium {

SpeciesBox::SpeciesBox(const Document& document, QWidget* parent) : QComboBox(parent) {
    describeControl(this, tr("Species"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    ignoreWheel(this);
    const auto list = [this, &document] {
        const int before = currentIndex();
        clear();
        for (const Settings& species : document.setup().species) {
            addItem(swatchOf(species), qt(species.text("name")));
        }
        setCurrentIndex(std::clamp(before, 0, count() - 1));
    };
    connect(&document, &Document::setupChanged, this, list);
    list();
}

QWidget* SpeciesBox::labelled() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 24, 0);
    layout->addWidget(new QLabel(accessibleName()));
    layout->addWidget(this, 1);
    return row;
}

QIcon swatchOf(const Settings& species) {
    QPixmap swatch(12, 12);
    swatch.fill(QColor(qt(species.text("color"))));
    return swatch;
}

} // namespace atomarium
