#pragma once

#include "ui/view/shot_lane.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace atomarium {

/// A slider over the steps of the run so far, or as far as the last shot, with the shots above it.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    TimelineBar(Document& document, SceneView& view, QWidget* parent = nullptr);

    [[nodiscard]] ShotLane& shots() const { return *shots_; }

private:
    void refresh();

    Document& document_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    ShotLane* shots_;
    QToolButton* glide_;
    QLabel* first_;
    QLabel* last_;
    int64_t firstStep_ = 0;
    /// More than 1 only for a run too long for the slider's integers.
    int64_t stepsPerPosition_ = 1;
};

} // namespace atomarium
