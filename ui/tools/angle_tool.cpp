#include "ui/tools/angle_tool.h"

#include "engine/editing/angle_edits.h"

#include <QPainter>
#include <QPointer>

namespace atomarium {

AngleTool::AngleTool(ToolContext& context) : Tool(context) {
    connect(&document(), &Document::sceneReplaced, this, [this] { picked_.clear(); });
}

Tool::Description AngleTool::description() const {
    return {"angle-tool", tr("Angle"), Qt::Key_J, "angle"};
}

QString AngleTool::hint() const {
    if (picked_.empty()) {
        return tr("Click three atoms, or drag through them, to hold the angle at the second. Click "
                  "an arc to inspect it.");
    }
    return picked_.size() == 1 ? tr("Click the atom at which the angle lies. Esc starts again.")
                               : tr("Click the last atom. Esc starts again.");
}

void AngleTool::paint(QPainter& painter, const Inks& inks) {
    const State& state = document().state();
    painter.setPen(QPen(inks.accent, 2));
    painter.setBrush(Qt::NoBrush);
    QPolygonF path;
    const auto ring = [&](AtomId atom) {
        if (const auto row = state.indexOf(atom)) {
            const Settings& species = document().setup().species[state.species[*row]];
            const double radius = species.number("radius") * viewport().scale() + 3;
            path.append(viewport().toScreen(state.position(*row)));
            painter.drawEllipse(path.last(), radius, radius);
        }
    };
    std::ranges::for_each(picked_, ring);
    if (const auto atom = isOverView() ? atomUnderPointer() : std::nullopt) {
        ring(*atom);
    } else if (isOverView()) {
        path.append(pointer().screen);
    }
    painter.drawPolyline(path);
}

void AngleTool::press() {
    if (atomUnderPointer()) {
        pickAtomUnderPointer();
        return;
    }
    picked_.clear();
    const auto angle = angleUnderPointer();
    angle ? document().selectAngle(*angle) : document().select({});
}

void AngleTool::drag() {
    if (!picked_.empty()) {
        pickAtomUnderPointer();
    }
}

void AngleTool::release() {
    if (picked_.size() < 3) {
        return;
    }
    const AngleAtoms atoms{picked_[0], picked_[1], picked_[2]};
    picked_.clear();
    document().edit(tr("Add angle"), [atoms](Edit& edit) { makeAngle(edit.scene, atoms); });
    // Its values are what the user wants next.
    document().afterCommands([self = QPointer(this), atoms](Version) {
        if (self && !anglesOf(self->document().state(), atoms).empty()) {
            self->document().selectAngle(atoms);
        }
    });
}

bool AngleTool::forgetPicks() {
    return !std::exchange(picked_, {}).empty();
}

void AngleTool::pickAtomUnderPointer() {
    const auto atom = atomUnderPointer();
    if (atom && picked_.size() < 3 && std::ranges::count(picked_, *atom) == 0) {
        picked_.push_back(*atom);
    }
}

} // namespace atomarium
