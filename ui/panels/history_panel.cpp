#include "ui/panels/history_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/throttle.h"

namespace atomarium {

HistoryPanel::HistoryPanel(Document& document, QWidget* parent)
    : QListWidget(parent), document_(document) {
    describeControl(this, tr("History"), tr("Choose an entry to go back or on to it."));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addItem(tr("Start"));
    setCurrentRow(0);
    connect(this, &QListWidget::currentRowChanged, &document, &Document::goToEntry);
    auto* throttle = new Throttle(viewport(), 100, [this] { refresh(); });
    connect(&document, &Document::frameChanged, throttle, &Throttle::request);
}

void HistoryPanel::refresh() {
    const Frame& frame = document_.frame();
    const QSignalBlocker quiet(this);
    while (count() > frame.history.size() + 1) {
        delete takeItem(count() - 1);
    }
    for (int row = 1; row <= frame.history.size(); ++row) {
        if (row == count()) {
            addItem(QString());
        }
        item(row)->setText(frame.history[row - 1]);
        item(row)->setForeground(row > frame.historyPosition ? palette().placeholderText()
                                                             : QBrush());
    }
    if (document_.isSettled()) {
        setCurrentRow(frame.historyPosition);
    }
}

} // namespace atomarium
