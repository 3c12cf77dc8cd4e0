#include "ui/sweep/run_strip.h"

#include "ui/widgets/controls.h"

namespace atomarium {

RunStrip::RunStrip() {
    setObjectName("run-pictures");
    describeControl(this, tr("How each run has ended"),
                    tr("Click a picture to choose its run, and double click to open it."));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize(pictureSize);
    setGridSize(pictureSize + QSize(8, fontMetrics().height() + 8));
    setFixedHeight(gridSize().height() + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            emit chosen(runs_[static_cast<size_t>(row)]);
        }
    });
    connect(this, &QListWidget::doubleClicked, this, &RunStrip::openWanted);
    connect(model(), &QAbstractItemModel::modelReset, this, [this] { runs_.clear(); });
}

void RunStrip::add(size_t run, const QImage& picture, const QString& caption, const QString& name) {
    QPixmap pixmap = QPixmap::fromImage(picture);
    pixmap.setDevicePixelRatio(static_cast<double>(picture.width()) / pictureSize.width());
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Or it would be tinted.
    auto* entry = new QListWidgetItem(icon, caption);
    entry->setToolTip(plainTip(name));
    const auto place = runs_.insert(std::ranges::lower_bound(runs_, run), run);
    const QSignalBlocker quiet(this);
    insertItem(static_cast<int>(place - runs_.begin()), entry);
}

void RunStrip::choose(size_t run) {
    const auto place = std::ranges::find(runs_, run);
    const QSignalBlocker quiet(this);
    setCurrentRow(place == runs_.end() ? -1 : static_cast<int>(place - runs_.begin()));
}

} // namespace atomarium
