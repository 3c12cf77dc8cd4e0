#include "ui/evolve/world_grid.h"

#include "engine/support/parallel.h"
#include "ui/evolve/specimen.h"

#include <QElapsedTimer>
#include <QGridLayout>
#include <QPainter>

namespace atomarium {
namespace {

constexpr int tileFramesPerSecond = 30;
constexpr int tileBorder = 3;
/// Dark as the pictures are, or a tile would flash whenever a new world takes it.
constexpr QColor emptyTileColour(0x1b, 0x1f, 0x27);

} // namespace

WorldTile::WorldTile() {
    setCheckable(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void WorldTile::setImage(const QImage& image) {
    image_ = image;
    update();
}

QSize WorldTile::pictureSize() const {
    return (size() - 2 * QSize(tileBorder, tileBorder)) * devicePixelRatio();
}

void WorldTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QBrush frame = isChecked() ? palette().highlight() : palette().window();
    const QRect picture = rect().adjusted(tileBorder, tileBorder, -tileBorder, -tileBorder);
    painter.fillRect(rect(), frame);
    if (image_.isNull()) {
        painter.fillRect(picture, emptyTileColour);
        return;
    }
    painter.drawImage(picture, image_);
    const QString caption = isChecked() && !mark_.isEmpty() ? text() + ' ' + mark_ : text();
    const QRect badge(picture.topLeft(), QSize(fontMetrics().horizontalAdvance(caption) + 10,
                                               fontMetrics().height() + 1));
    painter.fillRect(badge, frame);
    painter.setPen(palette().color(isChecked() ? QPalette::HighlightedText : QPalette::WindowText));
    painter.drawText(badge, Qt::AlignCenter, caption);
    if (hasFocus()) {
        painter.setPen(QPen(palette().windowText(), 1, Qt::DotLine));
        painter.drawRect(rect().adjusted(1, 1, -2, -2));
    }
}

WorldGrid::WorldGrid(QSize leastTile) : leastTile_(leastTile) {
    nextFrame_.setSingleShot(true);
    connect(&nextFrame_, &QTimer::timeout, this, &WorldGrid::animate);
}

void WorldGrid::setPlaces(size_t count, size_t columns) {
    qDeleteAll(std::exchange(tiles_, {}));
    running_.clear();
    delete layout();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    tiles_.reserve(count);
    for (size_t i = 0; i < count; ++i) {
        WorldTile* tile = tiles_.emplace_back(new WorldTile);
        tile->setObjectName(QString("candidate-%1").arg(i + 1));
        tile->setAccessibleName(tr("Candidate %1").arg(i + 1));
        tile->setText(QString::number(i + 1));
        tile->setMinimumSize(leastTile_);
        grid->addWidget(tile, static_cast<int>(i / columns), static_cast<int>(i % columns));
    }
    showImages();
}

void WorldGrid::showWorlds(const std::vector<World>& worlds) {
    std::vector<Running> next;
    for (const World& world : std::span(worlds).first(std::min(worlds.size(), tiles_.size()))) {
        const auto known = std::ranges::find(running_, world.key, &Running::key);
        next.push_back(known != running_.end()
                           ? *known
                           : Running{world.key, std::make_shared<Specimen>(world.scene), {}});
    }
    running_ = std::move(next);
    showImages();
    if (!nextFrame_.isActive() && !background_.isBusy()) {
        nextFrame_.start(0);
    }
}

void WorldGrid::showImages() {
    for (size_t i = 0; i < tiles_.size(); ++i) {
        tiles_[i]->setEnabled(i < running_.size());
        tiles_[i]->setImage(i < running_.size() ? running_[i].image : QImage());
    }
}

void WorldGrid::animate() {
    if (running_.empty()) {
        return;
    }
    QElapsedTimer clock;
    clock.start();
    background_.start(
        [this, clock, drawn = running_, size = tiles_.front()->pictureSize(),
         threads =
             sparing_ ? 1 : std::max(1, availableThreads() - 1)]() mutable -> Background::Then {
            parallelFor(threads, drawn.size(), [&](size_t i) {
                drawn[i].image = drawn[i].specimen->advance(1.0 / tileFramesPerSecond, size);
            });
            return [this, clock, drawn] {
                for (Running& one : running_) {
                    const auto fresh = std::ranges::find(drawn, one.specimen, &Running::specimen);
                    one.image = fresh != drawn.end() ? fresh->image : one.image;
                }
                showImages();
                const auto spent = static_cast<int>(clock.elapsed());
                nextFrame_.start(
                    std::max(1000 / tileFramesPerSecond - spent, sparing_ ? 2 * spent : 0));
            };
        },
        [this](const QString& message) { emit failed(message); });
}

} // namespace atomarium
