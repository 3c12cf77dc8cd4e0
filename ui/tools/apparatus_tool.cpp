#include "ui/tools/apparatus_tool.h"

#include "engine/editing/atom_edits.h"
#include "ui/tools/tool_options.h"
#include "ui/widgets/controls.h"

namespace atomarium {
namespace {

/// A hand cannot draw quite level, so a bar that is nearly level or upright is made so.
Vec2 straightenedBar(Vec2 way, const Pointer& pointer) {
    constexpr double leastSlope = 0.08;
    if (pointer.holds(Qt::AltModifier)) {
        return way;
    }
    way = direction(steppedAngle(angleOf(way), pointer)) * length(way);
    return {std::abs(way.x) < leastSlope * std::abs(way.y) ? 0 : way.x,
            std::abs(way.y) < leastSlope * std::abs(way.x) ? 0 : way.y};
}

} // namespace

Tool::Description ApparatusTool::description() const {
    return {"apparatus-tool", tr("Walls and Zones"), Qt::Key_W, "piston"};
}

QString ApparatusTool::hint() const {
    const std::array kinds{tr("Atoms bounce off a wall."), tr("The atoms push a piston."),
                           tr("The palette's current species goes through."),
                           tr("Atoms leave it at its temperature."),
                           tr("A zone measures the atoms in it.")};
    const bool isBar = shape_->currentData().toInt() == static_cast<int>(Sketch::Shape::Bar);
    return kinds.at(static_cast<size_t>(kind_->currentIndex())) + ' ' +
           (isBar ? tr("Drag along it, or click to span the box. Press V to move it.")
                  : tr("Drag out its size. Press V to move it."));
}

void ApparatusTool::addOptions(QBoxLayout* bar) {
    QStringList kinds;
    for (uint8_t kind = 0; kind <= static_cast<uint8_t>(Apparatus::Zone); ++kind) {
        kinds.append(qt(nameOf(static_cast<Apparatus>(kind))));
    }
    kind_ = addChoice(bar, "apparatus-kind", tr("What to draw"), kinds);
    shape_ = addChoice(bar, "apparatus-shape", tr("Its shape"), {});
    shape_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(kind_, &QComboBox::currentIndexChanged, this, &ApparatusTool::listShapes);
    connect(shape_, &QComboBox::activated, this, &Tool::changed);
    listShapes();
}

void ApparatusTool::listShapes() {
    const std::array names{tr("Bar"), tr("Rectangle"), tr("Frame"), tr("Disc"), tr("Ring")};
    const bool ofZone = kind_->currentIndex() == static_cast<int>(Apparatus::Zone);
    shape_->clear();
    for (size_t i = 0; i < names.size(); ++i) {
        const auto shape = static_cast<Sketch::Shape>(i);
        if (!ofZone || (shape != Sketch::Shape::Bar && shape != Sketch::Shape::Frame)) {
            shape_->addItem(names[i], static_cast<int>(i));
        }
    }
    emit changed();
}

void ApparatusTool::release() {
    if (!isDragging()) {
        draw();
    }
}

void ApparatusTool::draw() {
    Sketch sketch{static_cast<Apparatus>(kind_->currentIndex()),
                  static_cast<Sketch::Shape>(shape_->currentData().toInt()), pressedAt().world,
                  pressedAt().world, document().currentSpecies()};
    if (const Vec2 way = pointer().world - sketch.from; isDragging()) {
        sketch.to += sketch.shape == Sketch::Shape::Bar ? straightenedBar(way, pointer()) : way;
    }
    gesture().update({}, [sketch](Edit& edit) mutable {
        sketch.species = std::min(sketch.species, edit.scene.setup.species.size() - 1);
        const ItemRef added = addApparatus(edit.scene, sketch);
        clearWayFor(edit, added);
        edit.selectedItem = added;
        edit.label = tr("Add %1").arg(qt(added.in(edit.scene.setup).text("name")));
    });
}

void clearWayFor(Edit& edit, ItemRef item) {
    if (const AtomIds stuck = makeRoomFor(edit.scene, item); !stuck.empty()) {
        deleteAtoms(edit.scene, stuck);
        edit.remark = ApparatusTool::tr("Deleted %Ln atom(s) that found no room beside it.",
                                        nullptr, static_cast<int>(stuck.size()));
    }
}

} // namespace atomarium
