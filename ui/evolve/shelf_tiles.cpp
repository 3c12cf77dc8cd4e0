#include "ui/evolve/shelf_tiles.h"

#include "engine/support/geometry.h"
#include "ui/widgets/fitted_text.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace atomarium {
namespace {

constexpr int shelfTileMargin = 3;

QPolygonF starShape(const QRectF& box) {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        const Vec2 way = direction(fullTurn * (corner / 10.0 + 0.25)) * box.width() *
                         (corner % 2 == 0 ? 0.36 : 0.16);
        corners.append(box.center() + QPointF(way.x, -way.y));
    }
    return corners;
}

class ShelfTileDelegate final : public QStyledItemDelegate {
public:
    explicit ShelfTileDelegate(QListView* list) : QStyledItemDelegate(list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect name = nameIn(option);
        const QRect picture(option.rect.topLeft() + QPoint(shelfTileMargin, shelfTileMargin),
                            name.topRight() - QPoint(0, 2));
        const bool inUse = index.data(ShelfTiles::InUse).toBool();
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(option.state.testFlag(QStyle::State_Selected)
                            ? QPen(option.palette.highlight(), 1)
                            : QPen(Qt::NoPen));
        painter->setBrush(inUse ? option.palette.highlight() : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter->fillRect(picture, option.palette.alternateBase());
        painter->drawPixmap(picture, index.data(Qt::DecorationRole).value<QPixmap>());
        painter->setPen(option.palette.color(inUse ? QPalette::HighlightedText : QPalette::Text));
        painter->setFont(option.font);
        drawFittedText(*painter, name, Qt::AlignCenter, index.data().toString());
        const bool starred = index.data(ShelfTiles::Starred).toBool();
        painter->setPen(QPen(starred ? QColor(0x7a5200) : QColor(0x9aa0a8), 1));
        painter->setBrush(starred ? QColor(0xffc629) : QColor(0, 0, 0, 110));
        painter->drawPolygon(starShape(ShelfTiles::starIn(option.rect)));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return list_->gridSize();
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        // A picture that arrives while a name is typed must not take the typing back.
        if (!static_cast<QLineEdit*>(editor)->isModified()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(nameIn(option).adjusted(-2, -3, 2, 1));
    }

private:
    static QRect nameIn(const QStyleOptionViewItem& option) {
        return option.rect.adjusted(shelfTileMargin,
                                    option.rect.height() - option.fontMetrics.height() - 1,
                                    -shelfTileMargin, -1);
    }

    QListView* list_;
};

} // namespace

ShelfTiles::ShelfTiles() {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setEditTriggers(EditKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new ShelfTileDelegate(this));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setFont(small);
}

QRect ShelfTiles::starIn(const QRect& tile) {
    constexpr int side = 22;
    return {tile.right() - side - 1, tile.top() + 2, side, side};
}

void ShelfTiles::resizeEvent(QResizeEvent* event) {
    // The view keeps room for a scroll bar when it lays out its items.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    const int across = std::max(20, room / std::max(1, room / 84));
    const int picture = (across - 2 * shelfTileMargin) * pictureSize.height() / pictureSize.width();
    setGridSize({across, picture + fontMetrics().height() + 2 * shelfTileMargin});
    QListWidget::resizeEvent(event);
}

void ShelfTiles::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!index.isValid() || event->button() != Qt::LeftButton) {
        return;
    }
    if (starIn(visualRect(index)).contains(event->position().toPoint())) {
        emit starClicked(index.row());
    } else {
        emit chosen(index.row());
    }
}

void ShelfTiles::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0 &&
        state() != EditingState) {
        emit chosen(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace atomarium
