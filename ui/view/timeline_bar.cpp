#include "ui/view/timeline_bar.h"

#include "ui/widgets/controls.h"

#include <QHBoxLayout>

namespace atomarium {

TimelineBar::TimelineBar(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), first_(quietLabel()), last_(quietLabel()) {
    slider_->setObjectName("timeline");
    slider_->setAccessibleName(tr("Timeline"));
    slider_->setStatusTip(
        tr("Drag to go back through the run. Running on from there can be undone."));
    connect(slider_, &QSlider::sliderPressed, &document, &Document::pause);
    connect(slider_, &QSlider::valueChanged, this, [this](int position) {
        document_.travelTo(
            position == slider_->maximum() ? INT64_MAX : firstStep_ + position * stepsPerPosition_);
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 1, 8, 1);
    row->addWidget(first_);
    row->addWidget(slider_, 1);
    row->addWidget(last_);
    first_->setWordWrap(false);
    last_->setWordWrap(false);
    last_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    last_->setMinimumWidth(fontMetrics().horizontalAdvance("0,000,000"));
    connect(&document, &Document::frameChanged, this, &TimelineBar::refresh);
    connect(slider_, &QSlider::sliderReleased, this, &TimelineBar::refresh);
    refresh();
}

void TimelineBar::refresh() {
    const Frame& frame = document_.frame();
    if (slider_->isSliderDown() || !document_.isSettled()) {
        return;
    }
    const int64_t steps = frame.lastStep - frame.firstStep;
    firstStep_ = frame.firstStep;
    stepsPerPosition_ = 1 + steps / 1'000'000'000;
    const QSignalBlocker quiet(slider_);
    slider_->setEnabled(steps > 0);
    slider_->setRange(0, static_cast<int>(steps / stepsPerPosition_));
    slider_->setPageStep(std::max(1, slider_->maximum() / 20));
    slider_->setValue(static_cast<int>((frame.scene.state.step - firstStep_) / stepsPerPosition_));
    first_->setText(tr("Step %1").arg(countText(frame.firstStep)));
    last_->setText(countText(frame.lastStep));
}

} // namespace atomarium
