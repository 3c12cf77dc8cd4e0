#include "ui/tools/select_tool.h"

#include "engine/editing/apparatus_edits.h"
#include "engine/editing/atom_edits.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/link_edits.h"
#include "engine/editing/selections.h"
#include "engine/scene/headings.h"
#include "engine/scene/look.h"
#include "ui/render/compose/apparatus_shapes.h"
#include "ui/tools/tool_options.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

namespace atomarium {
namespace {

constexpr double handleGap = 22;

QPointF asPoint(Vec2 point) {
    return {point.x, point.y};
}

} // namespace

Tool::Description SelectTool::description() const {
    return {"select-tool", tr("Select and Move"), Qt::Key_V, "select"};
}

QString SelectTool::hint() const {
    if (const auto item = document().selectedItem(); item && item->list == ItemRef::Obstacles) {
        return tr("Drag to move it, or by a handle to resize or turn it. In a run, it pushes the "
                  "atoms.");
    }
    if (document().selectedItem()) {
        return tr("Drag to move; arrow keys nudge. The inspector has its values.");
    }
    return document().selection().empty()
               ? tr("Click an atom or drag around some. Double click: the whole molecule.")
               : tr("Drag to move; arrow keys nudge. Shift adds, Ctrl takes away. Right click for "
                    "more.");
}

QCursor SelectTool::cursor() const {
    if (isDragging() && mode_ == Mode::Move) {
        return Qt::SizeAllCursor;
    }
    const ItemHandles handles(document(), viewport());
    if (const auto handle =
            isPressed() && mode_ == Mode::ShapeItem ? handle_ : handles.at(pointer().screen)) {
        return handles.cursorFor(*handle);
    }
    return isOverHandle() ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void SelectTool::addOptions(QBoxLayout* bar) {
    shape_ = addChoice(bar, "select-shape", tr("The shape that a drag selects"),
                       {tr("Rectangle"), tr("Lasso")});
    shape_->setItemIcon(0, themedIcon("rectangle"));
    shape_->setItemIcon(1, themedIcon("lasso"));
}

void SelectTool::paint(QPainter& painter, const Inks& inks) {
    if (isDragging() && mode_ == Mode::Turn) {
        RotateTool::paint(painter, inks);
    } else if (isDragging() && mode_ == Mode::Enclose) {
        QPolygonF onScreen = outline();
        for (QPointF& point : onScreen) {
            point = viewport().toScreen(Vec2{point.x(), point.y()});
        }
        painter.setPen(QPen(inks.accent, 1));
        painter.setBrush(withAlpha(inks.accent, 0.12));
        painter.drawPolygon(onScreen);
    } else if (const auto handle = rotationHandle(); handle && !isDragging()) {
        painter.setPen(QPen(inks.accent, 1.5));
        painter.drawLine(*handle, *handle + QPointF(0, handleGap - 3));
        paintTurningHandle(painter, *handle, inks);
    } else if (!isDragging() || mode_ == Mode::ShapeItem) {
        ItemHandles(document(), viewport()).paint(painter, inks);
    }
}

std::optional<QPointF> SelectTool::rotationHandle() const {
    const Scene& scene = document().scene();
    const AtomIds& atoms = document().selection();
    if (document().frame().running || document().isLinkSelected() ||
        atoms.size() < (hasAngles(scene.setup) ? 1U : 2U)) {
        return std::nullopt;
    }
    const std::vector<double> radii = scene.setup.perSpecies("radius");
    Bounds bounds;
    for (const size_t i : scene.state.indicesOf(atoms)) {
        bounds.include(scene.state.position(i), radii[scene.state.species[i]]);
    }
    const QRectF box = viewport().toScreen(bounds);
    return QPointF(box.center().x(), box.top() - handleGap);
}

void SelectTool::press() {
    const auto atom = atomUnderPointer();
    mode_ = Mode::Nothing;
    if (isOverHandle()) {
        mode_ = Mode::Turn;
        beginTurn();
    } else if (const auto handle = ItemHandles(document(), viewport()).at(pointer().screen)) {
        mode_ = Mode::ShapeItem;
        handle_ = *handle;
    } else if (const auto item = itemToTake()) {
        takeItem(*item);
    } else if (const AtomIds body = bodyUnderPointer();
               !body.empty() && pointer().modifiers == Qt::NoModifier) {
        mode_ = Mode::MoveBody;
        if (!includes(document().selection(), body[0]) ||
            document().selection().size() < body.size()) {
            document().select(body);
        }
        grabbed_ = body[0];
        grabOffset_ = document().state().position(document().state().indexOf(grabbed_).value()) -
                      pointer().world;
    } else if (!atom || pointer().holds(Qt::ShiftModifier) ||
               pointer().holds(Qt::ControlModifier)) {
        mode_ = Mode::Enclose;
        lasso_ = {asPoint(pointer().world)};
    } else if (const auto index = document().state().indexOf(*atom)) {
        mode_ = Mode::Move;
        selectUnderPointer();
        grabbed_ = *atom;
        grabOffset_ = document().state().position(*index) - pointer().world;
    }
}

void SelectTool::drag() {
    if (mode_ == Mode::Turn) {
        RotateTool::drag();
    } else if (mode_ == Mode::Move || mode_ == Mode::MoveBody) {
        move();
    } else if (const auto item = document().selectedItem();
               item && (mode_ == Mode::MoveItem || mode_ == Mode::ShapeItem)) {
        dragItem(*item);
    } else if (mode_ == Mode::Enclose) {
        lasso_.append(asPoint(pointer().world));
    }
}

void SelectTool::release() {
    if (mode_ == Mode::Move && !isDragging()) {
        document().select(std::vector{grabbed_});
    } else if (mode_ == Mode::Enclose && isDragging()) {
        const QPolygonF shape = outline();
        const QRectF around = shape.boundingRect();
        const State& state = document().state();
        combine(atomsWhere(state, [&](size_t i) {
            const QPointF point = asPoint(state.position(i));
            return around.contains(point) && shape.containsPoint(point, Qt::OddEvenFill);
        }));
    } else if (mode_ == Mode::Enclose) {
        const auto atom = atomUnderPointer();
        const bool plain = !atom && pressedAt().modifiers == Qt::NoModifier;
        if (const auto link = linkUnderPointer(); link && plain) {
            document().selectLink(*link);
        } else if (const auto angle = angleUnderPointer(); angle && plain) {
            document().selectAngle(*angle);
        } else {
            combine(atom ? AtomIds(1, *atom) : AtomIds());
        }
    }
}

void SelectTool::doubleClick() {
    const auto atom = atomUnderPointer();
    if (!atom || !bodyUnderPointer().empty()) {
        press();
        return;
    }
    combine(wholeMolecules(document().scene(), AtomIds(1, *atom)));
    mode_ = Mode::Nothing;
}

std::optional<ItemRef> SelectTool::itemToTake() const {
    const auto selected = document().selectedItem();
    if (const auto item = itemUnderPointer();
        item || !selected || selected->list != ItemRef::Zones) {
        return item;
    }
    const bool inside =
        apparatusPath(document().scene(), *selected, viewport()).contains(pointer().screen);
    return inside && !atomUnderPointer() ? selected : std::nullopt;
}

void SelectTool::takeItem(ItemRef item) {
    mode_ = Mode::MoveItem;
    document().selectItem(item);
    grip_.reset();
    if (item.list == ItemRef::Obstacles && document().frame().running &&
        item.in(document().setup()).flag("enabled")) {
        grip_.emplace(document(), item.index);
    }
}

void SelectTool::dragItem(ItemRef item) {
    const Vec2 way = pointer().world - pressedAt().world;
    if (mode_ == Mode::ShapeItem) {
        gesture().update({}, ItemHandles::dragged(item, handle_, pressedAt(), pointer()));
    } else if (grip_) {
        grip_->pull(gesture(), way);
    } else {
        gesture().update({}, [item, way, free = pointer().holds(Qt::AltModifier)](Edit& edit) {
            edit.label = tr("Move %1").arg(qt(item.in(edit.scene.setup).text("name")));
            shiftItem(edit.scene, item, free ? way : wayThatKeepsSeal(edit.scene, item, way));
            makeRoomFor(edit.scene, item);
        });
    }
}

AtomIds SelectTool::bodyUnderPointer() const {
    // Coloured by strain, a body is see-through, and its parts can be picked.
    return document().setup().look.choice<LinkStyle>("links") == LinkStyle::Strain
               ? AtomIds()
               : bodyAt(document().scene(), pointer().world);
}

bool SelectTool::isOverHandle() const {
    const auto handle = rotationHandle();
    return handle && QLineF(*handle, pointer().screen).length() <= turningHandleRadius + 2;
}

void SelectTool::combine(const AtomIds& atoms) {
    const AtomIds& before = document().selection();
    if (pressedAt().holds(Qt::ControlModifier)) {
        document().select(without(before, atoms));
    } else {
        document().select(pressedAt().holds(Qt::ShiftModifier) ? together(before, atoms) : atoms);
    }
}

void SelectTool::move() {
    const AtomIds atoms = document().selection();
    gesture().update(tr("Move %Ln atom(s)", nullptr, static_cast<int>(atoms.size())),
                     [atoms, grabbed = grabbed_, wish = pointer().world + grabOffset_,
                      snap = snap()](Edit& edit) {
                         const auto index = edit.scene.state.indexOf(grabbed);
                         if (!index) {
                             return;
                         }
                         Atom moved = edit.scene.state.atom(*index);
                         const Vec2 from = std::exchange(moved.position, wish);
                         moved = placeAtom(edit.scene, moved, snap, atoms).atom;
                         moveAtoms(edit.scene, atoms, moved.position - from);
                         if (atoms.size() == 1) {
                             editAtoms(edit.scene.state, atoms,
                                       [&](Atom& atom) { atom.angle = moved.angle; });
                         }
                     });
}

QPolygonF SelectTool::outline() const {
    return shape_->currentIndex() == 1 ? lasso_ : QPolygonF(QRectF(lasso_.first(), lasso_.last()));
}

} // namespace atomarium
