#pragma once

#include <QListWidget>

namespace atomarium {

/// A grid of pictures, each with a name below it and a star in its corner.
class ShelfTiles : public QListWidget {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{120, 84};
    /// Flags of an item: whether it has its star, and whether the scene has its rules now.
    enum Role : uint16_t { Starred = Qt::UserRole, InUse };

    ShelfTiles();

    [[nodiscard]] static QRect starIn(const QRect& tile);

signals:
    /// By a click, or by Enter.
    void chosen(int row);
    void starClicked(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace atomarium
