#include "ui/export/recording.h"

#include "engine/support/errors.h"
#include "ui/render/picture.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace atomarium {
namespace {

QRegularExpressionMatch frameNumberIn(const std::string& path) {
    return QRegularExpression(R"(%(0\d)?d(?=[^/]*$))").match(QFile::decodeName(path.c_str()));
}

std::string pathOfFrame(const std::string& pattern, int64_t frame) {
    const QRegularExpressionMatch mark = frameNumberIn(pattern);
    const QString number = QString::number(frame).rightJustified(mark.captured(1).toInt(), '0');
    return QFile::encodeName(QFile::decodeName(pattern.c_str())
                                 .replace(mark.capturedStart(), mark.capturedLength(), number))
        .toStdString();
}

RenderPlan withEvenSides(RenderPlan plan, Remarks& remarks) {
    if (QSize& size = plan.size;
        plan.medium == Medium::Mp4 && (size.width() % 2 != 0 || size.height() % 2 != 0)) {
        size += QSize(size.width() % 2, size.height() % 2);
        remarks.push_back(fillIn(Text::tr("An MP4's sides must be even, so it is {0}x{1}."),
                                 size.width(), size.height()));
    }
    return plan;
}

} // namespace

Medium mediumOf(const std::string& path) {
    const QString extension = QFileInfo(QFile::decodeName(path.c_str())).suffix().toLower();
    if (extension == "png") {
        return frameNumberIn(path).hasMatch() ? Medium::PngSequence : Medium::Png;
    }
    if (extension == "svg") {
        return Medium::Svg;
    }
    if (extension == "mp4" || extension == "gif") {
        return extension == "gif" ? Medium::Gif : Medium::Mp4;
    }
    throw InputError(
        Text::tr("Cannot render to {0}: the name must end in .png, .svg, .mp4 or .gif."), path);
}

int64_t stepsPerFrame(const Setup& setup, double speed, int framesPerSecond) {
    return std::max<int64_t>(1,
                             std::llround((speed > 0 ? speed : setup.law->pace) / framesPerSecond));
}

void showEdgeToEdge(Scene& scene, QSize size) {
    scene.setup.look.set("edge_to_edge", true);
    const Box box(scene.setup.box);
    if (scene.camera && !scene.camera->follows && box.closed() && !box.periodic()) {
        const Bounds shown = Viewport{*scene.camera, size}.visible();
        if (shown.contains({}) && shown.contains(box.size())) {
            scene.camera.reset();
        }
    }
}

Recording::Recording(RenderPlan plan, std::string path)
    : plan_(withEvenSides(std::move(plan), remarks_)), path_(std::move(path)), take_(plan_) {
    if (plan_.medium != Medium::PngSequence) {
        file_.emplace(path_);
    }
    if (isEncoded(plan_.medium)) {
        encoder_.emplace(plan_.medium == Medium::Gif ? VideoEncoder::Container::Gif
                                                     : VideoEncoder::Container::Mp4,
                         plan_.size, plan_.framesPerSecond);
    }
}

bool Recording::proceed() {
    if (isShot_) {
        return encoder_ && !encoder_->windUp();
    }
    isShot_ = !(isMoving(plan_.medium) ? proceedWithVideo() : proceedWithPicture());
    return true;
}

void Recording::cutShort() {
    plan_.steps = stepsDone();
    if (frames_ > 0) {
        isShot_ = true;
    } else if (isMoving(plan_.medium)) {
        plan_.loops = false;
        plan_.steps = skippedFrames_ = 0; // One frame of the present moment.
    }
}

Remarks Recording::finish() {
    if (plan_.medium == Medium::Png) {
        writePng(take_.image(), *file_);
    } else if (plan_.medium == Medium::Svg) {
        remarks_ = take_.writeSvg(*file_);
        file_->commit();
    } else if (encoder_) {
        encoder_->copyTo(*file_);
        file_->commit();
    }
    std::ranges::copy(take_.remarks(), std::back_inserter(remarks_));
    return remarks_;
}

double Recording::shareDone() const {
    const int64_t again =
        plan_.fadingFrames() > 0 ? take_.leadIn() + stepOfFrame(plan_.fadingFrames() - 1) : 0;
    const int64_t done = take_.leadInDone() + stepsDone() +
                         (opening_ ? opening_->leadInDone() + opening_->stepsDone() : 0);
    // One more stands for the last picture.
    return std::min(1.0, static_cast<double>(done) /
                             static_cast<double>(take_.leadIn() + plan_.stepsInAll() + again + 1));
}

std::string Recording::progressText() const {
    if (take_.leadInDone() < take_.leadIn()) {
        return Text::tr("Replaying the steps before the first picture");
    }
    return isMoving(plan_.medium) ? fillIn(Text::tr("Frame {0} of {1}"), frames_, plan_.frames())
                                  : fillIn(Text::tr("Step {0} of {1}"), stepsDone(), plan_.steps);
}

bool Recording::proceedWithPicture() {
    if (!take_.runWithTrailsTo(plan_.steps - static_cast<int64_t>(plan_.shutterSteps()))) {
        return true;
    }
    return plan_.medium == Medium::Png && !take_.expose(plan_.steps);
}

bool Recording::proceedWithVideo() {
    if (skippedFrames_ < plan_.fadingFrames()) {
        if (take_.runTo(stepOfFrame(skippedFrames_))) {
            take_.trace();
            ++skippedFrames_;
        }
        return true;
    }
    if ((!encoder_ || encoder_->isReady()) && exposeOpening() &&
        take_.expose(stepOfFrame(skippedFrames_ + frames_))) {
        writeFrame();
    }
    return frames_ < plan_.frames();
}

int64_t Recording::stepOfFrame(int64_t frame) const {
    return std::min(plan_.stepsInAll(), frame * plan_.stepsPerFrame);
}

bool Recording::exposeOpening() {
    const int64_t frame = skippedFrames_ + frames_ - plan_.frames();
    if (frame < 0 || openingIsExposed_) {
        return true;
    }
    if (!opening_) {
        opening_.emplace(plan_);
    }
    return openingIsExposed_ = opening_->expose(stepOfFrame(frame));
}

void Recording::writeFrame() {
    std::swap(image_, take_.image()); // The take draws its next picture over the last but one.
    if (std::exchange(openingIsExposed_, false)) {
        const double share = static_cast<double>(skippedFrames_ + frames_ - plan_.frames() + 1) /
                             static_cast<double>(plan_.fadingFrames() + 1);
        fadeInto(image_, opening_->image(), share * share * (3 - 2 * share));
    }
    if (encoder_) {
        encoder_->add(image_);
    } else {
        OutputFile file(pathOfFrame(path_, frames_));
        writePng(image_, file);
    }
    ++frames_;
}

} // namespace atomarium
