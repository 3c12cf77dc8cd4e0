#pragma once

#include "engine/editing/item_shape_edits.h"
#include "ui/tools/tool.h"

#include <QCoreApplication>

namespace atomarium {

/// A point by which the selected item is resized or turned.
struct ItemHandle {
    enum class Job : uint8_t { Resize, ResizeHole, Turn };

    Job job = Job::Resize;
    /// Along the item's own axes, as `resizeItem` takes it.
    Vec2 side;
    QPointF screen;
};

/// The handles of the selected item. There are none unless it has a shape.
class ItemHandles {
    Q_DECLARE_TR_FUNCTIONS(ItemHandles)

public:
    ItemHandles(const Document& document, const Viewport& viewport);

    [[nodiscard]] const std::vector<ItemHandle>& all() const { return handles_; }
    [[nodiscard]] std::optional<ItemHandle> at(QPointF screen) const;
    [[nodiscard]] Qt::CursorShape cursorFor(const ItemHandle& handle) const;
    void paint(QPainter& painter, const Inks& inks) const;

    /// The edit for a drag of `handle`.
    static EditFunction dragged(ItemRef item, const ItemHandle& handle, const Pointer& from,
                                const Pointer& to);

private:
    std::vector<ItemHandle> handles_;
    double angle_ = 0;
    /// Where the stalk of the turning handle begins.
    QPointF stalk_;
};

/// A small arrow in a circle, for whatever can be turned.
void paintTurningHandle(QPainter& painter, QPointF centre, const Inks& inks);
inline constexpr double turningHandleRadius = 9;

} // namespace atomarium
