#include "ui/document/field_units.h"

namespace atomarium {

void followUnits(NumberField* field, const Document& document, Dimension dimension) {
    const auto follow = [field, &document, dimension] {
        field->setUnit(Units(document.setup()), dimension);
    };
    QObject::connect(&document, &Document::setupChanged, field, follow);
    follow();
}

} // namespace atomarium
