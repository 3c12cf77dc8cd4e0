#include "ui/tools/rotate_tool.h"

#include "engine/editing/atom_edits.h"
#include "ui/widgets/controls.h"

namespace atomarium {

Tool::Description RotateTool::description() const {
    return {"rotate-tool", tr("Rotate"), Qt::Key_R, "rotate"};
}

QString RotateTool::hint() const {
    return tr("Drag around an atom or the selection to turn it. Shift: steps of 15°.");
}

void RotateTool::paint(QPainter& painter, const Inks& inks) {
    if (!isDragging() || document().selection().empty()) {
        return;
    }
    const QPointF pivot = viewport().toScreen(pivot_);
    painter.setPen(QPen(inks.accent, 1, Qt::DashLine));
    painter.drawLine(pivot, pointer().screen);
    painter.setPen(inks.text);
    painter.drawText(pointer().screen + QPointF(14, -8),
                     numberText(std::round(angle_ * 360 / fullTurn)) + "°");
}

void RotateTool::press() {
    selectUnderPointer();
    beginTurn();
}

void RotateTool::beginTurn() {
    pivot_ = centreOf(document().scene(), document().selection());
}

void RotateTool::drag() {
    const double swept = angleOf(pointer().world - pivot_) - angleOf(pressedAt().world - pivot_);
    angle_ = steppedAngle(std::remainder(swept, fullTurn), pointer());
    const AtomIds atoms = document().selection();
    gesture().update(tr("Rotate %Ln atom(s)", nullptr, static_cast<int>(atoms.size())),
                     [atoms, angle = angle_](Edit& edit) {
                         rotateAtoms(edit.scene, atoms, centreOf(edit.scene, atoms), angle);
                     });
}

} // namespace atomarium
