#pragma once

#include "ui/tools/item_handles.h"
#include "ui/tools/obstacle_grip.h"
#include "ui/tools/rotate_tool.h"

#include <QComboBox>

namespace atomarium {

/// Selects by click, rectangle or lasso, and moves the selection. By handles it also rotates and
/// resizes.
class SelectTool : public RotateTool {
    Q_OBJECT

public:
    using RotateTool::RotateTool;

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] QCursor cursor() const override;
    [[nodiscard]] bool snaps() const override { return true; }
    void addOptions(QBoxLayout* bar) override;
    void paint(QPainter& painter, const Inks& inks) override;

    /// On the screen. Only a selection that can be turned has one, and only while it is paused.
    [[nodiscard]] std::optional<QPointF> rotationHandle() const;

private:
    enum class Mode : uint8_t { Nothing, Enclose, Move, MoveBody, MoveItem, ShapeItem, Turn };

    void press() override;
    void drag() override;
    void release() override;
    void doubleClick() override;

    /// A zone that is selected counts inside too, where there is no atom.
    [[nodiscard]] std::optional<ItemRef> itemToTake() const;
    void takeItem(ItemRef item);
    void dragItem(ItemRef item);
    [[nodiscard]] AtomIds bodyUnderPointer() const;
    [[nodiscard]] bool isOverHandle() const;
    /// With Shift it adds, and with Ctrl it takes away.
    void combine(const AtomIds& atoms);
    void move();
    [[nodiscard]] QPolygonF outline() const;

    QComboBox* shape_ = nullptr;
    Mode mode_ = Mode::Nothing;
    /// In the world, so that zooming in mid-drag does no harm.
    QPolygonF lasso_;
    ItemHandle handle_;
    std::optional<ObstacleGrip> grip_;
    AtomId grabbed_ = 0;
    Vec2 grabOffset_;
};

} // namespace atomarium
