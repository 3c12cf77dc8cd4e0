#include "ui/tools/item_handles.h"

#include "engine/editing/apparatus_edits.h"
#include "ui/widgets/controls.h"

namespace atomarium {
namespace {

// In pixels. The handles stand off, so that a thin wall can still be taken by its body.
constexpr double sizeHandleGap = 8;
constexpr double sizeHandleReach = 6;
constexpr double turningHandleGap = 38;
constexpr double leastSideWithCorners = 24;

} // namespace

ItemHandles::ItemHandles(const Document& document, const Viewport& viewport) {
    const auto item = document.selectedItem();
    if (!item || !item->existsIn(document.setup()) || !item->in(document.setup()).has("shape")) {
        return;
    }
    const ItemFrame frame(document.scene(), *item);
    const Vec2 centre = Box(document.setup().box).wrapped(frame.centre);
    angle_ = frame.angle;
    const auto beside = [&](Vec2 side, Vec2 half, double pixels) {
        const double gap = pixels / viewport.scale();
        return viewport.toScreen(centre + turned({side.x * (half.x + gap), side.y * (half.y + gap)},
                                                 direction(frame.angle)));
    };
    const bool hasCorners =
        !frame.round &&
        2 * std::min(frame.half.x, frame.half.y) * viewport.scale() >= leastSideWithCorners;
    const bool hasHeight = item->in(document.setup()).text("shape") != "line";
    for (const Vec2 side :
         {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        if (side.y == 0 || (side.x == 0 ? hasHeight : hasCorners)) {
            handles_.push_back(
                {ItemHandle::Job::Resize, side, beside(side, frame.half, sizeHandleGap)});
        }
    }
    if (frame.hole) {
        handles_.push_back({ItemHandle::Job::ResizeHole,
                            {1, 0},
                            beside({1, 0}, {*frame.hole, 0}, -sizeHandleGap)});
    }
    if (frame.turns) {
        // Beside the longer side, since the ends of a wall often lie at the edge of the view.
        Vec2 side = frame.half.x >= frame.half.y ? Vec2{0, 1} : Vec2{1, 0};
        const Vec2 force = item->in(document.setup()).vector("force");
        if (dot(force, turned(side, direction(frame.angle))) < 0) {
            side = -side; // The arrow of its load is there.
        }
        stalk_ = beside(side, frame.half, sizeHandleGap);
        handles_.push_back(
            {ItemHandle::Job::Turn, side, beside(side, frame.half, turningHandleGap)});
    }
}

std::optional<ItemHandle> ItemHandles::at(QPointF screen) const {
    const auto found = std::ranges::find_if(handles_, [&](const ItemHandle& handle) {
        return QLineF(handle.screen, screen).length() <=
               (handle.job == ItemHandle::Job::Turn ? turningHandleRadius + 2 : sizeHandleReach);
    });
    return found == handles_.end() ? std::nullopt : std::optional(*found);
}

Qt::CursorShape ItemHandles::cursorFor(const ItemHandle& handle) const {
    constexpr std::array byEighth{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor,
                                  Qt::SizeFDiagCursor};
    const double eighths = 8 * angleOf(turned(handle.side, direction(angle_))) / fullTurn;
    return handle.job == ItemHandle::Job::Turn
               ? Qt::PointingHandCursor
               : byEighth.at(static_cast<size_t>(std::lround(eighths + 8)) % byEighth.size());
}

void ItemHandles::paint(QPainter& painter, const Inks& inks) const {
    painter.setPen(QPen(inks.accent, 1.5));
    if (!handles_.empty() && handles_.back().job == ItemHandle::Job::Turn) {
        painter.drawLine(stalk_, handles_.back().screen);
    }
    for (const ItemHandle& handle : handles_) {
        if (handle.job == ItemHandle::Job::Turn) {
            paintTurningHandle(painter, handle.screen, inks);
        } else {
            painter.setBrush(inks.background);
            painter.drawRect(QRectF(handle.screen - QPointF(3.5, 3.5), QSizeF(7, 7)));
        }
    }
}

EditFunction ItemHandles::dragged(ItemRef item, const ItemHandle& handle, const Pointer& from,
                                  const Pointer& to) {
    return [=](Edit& edit) {
        Scene& scene = edit.scene;
        const ItemFrame frame(scene, item);
        const QString name = qt(item.in(scene.setup).text("name"));
        edit.label =
            (handle.job == ItemHandle::Job::Turn ? tr("Turn %1") : tr("Resize %1")).arg(name);
        if (handle.job == ItemHandle::Job::Turn) {
            const Vec2 centre = Box(scene.setup.box).wrapped(frame.centre);
            const double turn = angleOf(to.world - centre) - angleOf(from.world - centre);
            item.in(scene.setup)
                .set("angle", steppedAngle(std::remainder(frame.angle + turn, fullTurn), to));
        } else if (handle.job == ItemHandle::Job::ResizeHole) {
            resizeHole(scene, item, frame.hole.value_or(0) + to.world.x - from.world.x);
        } else {
            resizeItem(scene, item, handle.side, to.world - from.world);
        }
        makeRoomFor(scene, item);
    };
}

void paintTurningHandle(QPainter& painter, QPointF centre, const Inks& inks) {
    painter.setPen(QPen(inks.accent, 1.5));
    painter.setBrush(inks.background);
    painter.drawEllipse(centre, turningHandleRadius, turningHandleRadius);
    painter.drawArc(QRectF(centre - QPointF(4.5, 4.5), QSizeF(9, 9)), 0, 290 * 16);
    painter.setBrush(inks.accent);
    painter.drawPolygon(QPolygonF{{2.5, -0.5}, {6.5, -0.5}, {4.5, 2}}.translated(centre));
}

} // namespace atomarium
