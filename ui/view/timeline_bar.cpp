#include "ui/view/timeline_bar.h"

#include "engine/scene/shots.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>

namespace atomarium {

TimelineBar::TimelineBar(Document& document, SceneView& view, QWidget* parent)
    : QWidget(parent), document_(document), shots_(new ShotLane(document, view)),
      glide_(iconButton("glide-button", "glide", tr("Let the camera glide along the shots"),
                        [&view] { view.setGliding(!view.isGliding()); })),
      first_(quietLabel()), last_(quietLabel()) {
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
    auto* track = new QVBoxLayout;
    track->setSpacing(0);
    track->addWidget(shots_);
    track->addWidget(slider_);
    row->addLayout(track, 1);
    row->addWidget(last_);
    row->addWidget(glide_);
    row->addWidget(iconButton("set-shot-button", "shot",
                              tr("Set a shot: keep this view for this step"),
                              [this] { shots_->setShotHere(); }));
    glide_->setCheckable(true);
    connect(&view, &SceneView::glidingChanged, this, [this](bool gliding) {
        glide_->setChecked(gliding);
        shots_->update();
    });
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
    const int64_t lastStep = std::max(frame.lastStep, stepOfLastShot(frame.scene.setup));
    const int64_t steps = lastStep - frame.firstStep;
    firstStep_ = frame.firstStep;
    stepsPerPosition_ = 1 + steps / 1'000'000'000;
    const QSignalBlocker quiet(slider_);
    slider_->setEnabled(frame.lastStep > frame.firstStep);
    slider_->setRange(0, static_cast<int>(steps / stepsPerPosition_));
    slider_->setPageStep(std::max(1, slider_->maximum() / 20));
    slider_->setValue(static_cast<int>((frame.scene.state.step - firstStep_) / stepsPerPosition_));
    first_->setText(tr("Step %1").arg(countText(frame.firstStep)));
    last_->setText(countText(lastStep));
    shots_->setSteps(frame.firstStep, lastStep);
    glide_->setHidden(frame.scene.setup.shots.empty());
}

} // namespace atomarium
