#include "ui/export/take.h"

#include "engine/scene/shots.h"

namespace atomarium {

Take::Take(RenderPlan plan)
    : plan_(std::move(plan)), start_(plan_.scene),
      firstStep_(plan_.replayFrom.value_or(start_.state.step)),
      inks_(start_.setup, plan_.darkTheme) {
    if (const int64_t from = startOfTrails(); plan_.replayFrom || from < firstStep_) {
        traceFrom_ = from;
        replay_ =
            std::make_unique<Replay>(*start_.experiment, from, start_.setup,
                                     Replay::Options{plan_.hardware, plan_.onRecordedDevices});
        leadIn_ = firstStep_ - replay_->step();
    } else {
        replay_ = std::make_unique<Replay>(start_, plan_.hardware);
    }
    renderer_.recallTrails(plan_.trails.value_or(TrailMemory()));
    renderer_.setTransparent(plan_.transparent);
}

bool Take::runTo(int64_t step) {
    if (traceFrom_) {
        proceedWithLeadIn(*traceFrom_);
        return false;
    }
    if (done_ < step) {
        const int64_t steps = std::min(batch(), step - done_);
        replay_->advance(steps);
        done_ += steps;
    }
    return done_ >= step;
}

bool Take::runWithTrailsTo(int64_t step) {
    const int64_t trailSteps = stepsThatShow(plan_.scene.setup);
    if (traceFrom_ || done_ < step - trailSteps) {
        runTo(step - trailSteps);
        return false;
    }
    if (done_ < step) {
        trace();
        runTo(std::min(step, done_ + 1 + trailSteps / 200)); // Trails need short legs.
    }
    return done_ >= step;
}

bool Take::expose(int64_t step) {
    const double lag = plan_.shutterSteps() * exposure_.nextLag();
    if (!runTo(step - static_cast<int64_t>(lag))) {
        return false;
    }
    // An interrupted video asks for a step that the run has left behind.
    draw(std::min(plan_.shutterSteps(), lag - static_cast<double>(step - done_)));
    return plan_.motionBlur == 0 || exposure_.add(image_);
}

void Take::trace() {
    const Viewport viewport{catchUp(), plan_.size};
    renderer_.trace(plan_.scene, pictureDataOf(replay_->simulation()), viewport);
}

Remarks Take::writeSvg(Sink& sink) {
    const Viewport viewport{catchUp(), plan_.size};
    return renderer_.writeSvg(sink, plan_.scene, pictureDataOf(replay_->simulation()), viewport,
                              inks_);
}

int64_t Take::leadInDone() const {
    return traceFrom_ ? leadIn_ - (firstStep_ - replay_->step()) : leadIn_;
}

Remarks Take::remarks() const {
    return plan_.replayFrom ? replay_->remarks() : Remarks();
}

int64_t Take::startOfTrails() const {
    const Experiment* const experiment = experimentOf(start_);
    const int64_t trailSteps = stepsThatShow(start_.setup);
    if (!experiment || plan_.trails || (!isMoving(plan_.medium) && plan_.steps >= trailSteps)) {
        return firstStep_;
    }
    return std::max(experiment->firstStep(), firstStep_ - trailSteps);
}

void Take::proceedWithLeadIn(int64_t traceFrom) {
    const int64_t step = replay_->step();
    if (step < traceFrom) {
        replay_->advance(std::min(batch(), traceFrom - step));
    } else if (step < firstStep_) {
        trace();
        replay_->advance(std::min(firstStep_ - step, 1 + (firstStep_ - traceFrom) / 200));
    } else {
        traceFrom_.reset();
        if (!plan_.replayFrom) {
            replay_.reset(); // A card may have no room for two.
            replay_ = std::make_unique<Replay>(start_, plan_.hardware);
        }
    }
}

int64_t Take::batch() const {
    return static_cast<int64_t>(1 + 200'000 / (plan_.scene.state.size() + 1000));
}

Camera Take::catchUp(double lag) {
    Scene& scene = plan_.scene;
    replay_->simulation().copyInto(scene);
    const int64_t step = scene.state.step;
    if (const auto gliding = cameraOfShots(start_.setup, static_cast<double>(step) - lag)) {
        return *gliding;
    }
    if (!scene.camera) {
        scene.camera = cameraFitting(scene, plan_.size);
    }
    if (scene.camera->follows && followedAt_ != step) {
        const Vec2 before = scene.camera->centre;
        if (!(plan_.trails && done_ == 0)) {
            scene.camera->centre = follower_.centre(scene, scene.followed, *scene.camera);
        }
        if (followedAt_) {
            cameraDrift_ = Box(scene.setup.box).separation(before, scene.camera->centre) /
                           static_cast<double>(step - *followedAt_);
        }
        followedAt_ = step;
    }
    Camera camera = *scene.camera;
    camera.centre -= cameraDrift_ * lag;
    return camera;
}

void Take::draw(double lag) {
    if (image_.isNull()) {
        image_ = QImage(plan_.size, QImage::Format_RGB32);
    }
    if (image_.isNull()) {
        throw std::bad_alloc();
    }
    const Camera camera = catchUp(lag);
    renderer_.render(image_, plan_.scene, pictureDataOf(replay_->simulation()), camera, inks_, lag);
}

} // namespace atomarium
