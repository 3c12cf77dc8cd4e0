#pragma once

#include "engine/scene/scene.h"
#include "ui/widgets/background.h"

#include <QAbstractButton>
#include <QTimer>

namespace atomarium {

class Specimen;

/// The picture of one world, which can be picked.
class WorldTile : public QAbstractButton {
    Q_OBJECT

public:
    WorldTile();

    void setImage(const QImage& image);
    /// What follows its text while it is picked.
    void setMark(const QString& mark) { mark_ = mark; }
    [[nodiscard]] QSize pictureSize() const;

signals:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { emit doubleClicked(); }

private:
    QImage image_;
    QString mark_;
};

/// Worlds that run side by side, each in a tile of its own.
class WorldGrid : public QWidget {
    Q_OBJECT

public:
    struct World {
        /// A world that is on show under the same key runs on, wherever it now stands.
        uint64_t key;
        Scene scene;
    };

    explicit WorldGrid(QSize leastTile);

    /// Makes new tiles, which are numbered from 1, and empty.
    void setPlaces(size_t count, size_t columns);
    /// The tiles that are left over stay empty, and cannot be picked.
    void showWorlds(const std::vector<World>& worlds);
    [[nodiscard]] const std::vector<WorldTile*>& tiles() const { return tiles_; }
    /// A sparing grid leaves most of the processor to a search.
    void setSparing(bool sparing) { sparing_ = sparing; }

signals:
    void failed(const QString& message);

private:
    struct Running {
        uint64_t key;
        std::shared_ptr<Specimen> specimen;
        QImage image;
    };

    void animate();
    void showImages();

    QSize leastTile_;
    std::vector<WorldTile*> tiles_;
    std::vector<Running> running_;
    bool sparing_ = false;
    QTimer nextFrame_;
    Background background_;
};

} // namespace atomarium
