#include "ui/tools/body_tool.h"

#include "ui/document/field_units.h"
#include "ui/tools/tool_options.h"
#include "ui/widgets/controls.h"

namespace atomarium {

Tool::Description BodyTool::description() const {
    return {"body-tool", tr("Shapes"), Qt::Key_O, "body"};
}

QString BodyTool::hint() const {
    const std::array hints{
        tr("Drag from the end that is pinned to the end that is free."),
        tr("Drag from corner to corner."), tr("Drag from corner to corner. The top row is pinned."),
        tr("Drag from the centre to the rim. Blobs collide under the law Soft discs.")};
    return hints[static_cast<size_t>(body())];
}

void BodyTool::addOptions(QBoxLayout* bar) {
    body_ = addChoice(bar, "body-shape", tr("The shape"),
                      {tr("Rope"), tr("Braced rectangle"), tr("Cloth"), tr("Blob")});
    links_ =
        addChoice(bar, "body-links", tr("What holds it together"), {tr("Rods"), tr("Springs")});
    spacing_ = addNumber(bar, "body-spacing", tr("Spacing"), 1e-6);
    followUnits(spacing_, document(), Dimension::Length);
    connect(spacing_, &NumberField::cleared, this, [this] { spacing_->setValue({}); });
    connect(&document(), &Document::sceneReplaced, this, [this] { spacing_->setValue({}); });
    connect(body_, &QComboBox::currentIndexChanged, this, &BodyTool::showOptions);
    connect(&document(), &Document::setupChanged, this, &BodyTool::showOptions);
    connect(&document(), &Document::currentSpeciesChanged, this, &BodyTool::showOptions);
    showOptions();
}

void BodyTool::drag() {
    // Beyond this, a slip with a tiny spacing would freeze the preview.
    constexpr double mostAcross = 1000;
    const Vec2 way = pointer().world - pressedAt().world;
    const double spacing =
        std::max(spacing_->value().value_or(usualSpacing()), length(way) / mostAcross);
    const bool hasArea = body() == Body::BracedRectangle || body() == Body::Cloth;
    const bool tooSmall =
        (hasArea ? std::min(std::abs(way.x), std::abs(way.y)) : length(way)) < spacing / 2;
    const BodyPlan plan{body(),
                        pressedAt().world,
                        pointer().world,
                        spacing,
                        static_cast<uint8_t>(document().currentSpecies()),
                        static_cast<LinkKind>(links_->currentIndex())};
    gesture().update(tr("Add shape: %1").arg(body_->currentText()), [plan, tooSmall](Edit& edit) {
        if (!tooSmall) {
            addBody(edit.scene, plan);
        }
    });
}

double BodyTool::usualSpacing() const {
    return document().setup().restDistance(document().currentSpecies(),
                                           document().currentSpecies());
}

void BodyTool::showOptions() {
    links_->setEnabled(body() != Body::Blob);
    spacing_->setEnabled(body() != Body::BracedRectangle);
    spacing_->setStandIn(usualSpacing());
    emit changed();
}

} // namespace atomarium
