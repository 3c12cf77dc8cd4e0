#include "ui/export/render_dialog.h"

#include "engine/formats/trajectories/trajectory_writer.h"
#include "ui/render/follow.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QSettings>

namespace atomarium {
namespace {

constexpr QSize previewRoom(480, 300);

const char* extensionOf(Medium medium) {
    return std::array{"png", "svg", "mp4", "gif", "png"}[static_cast<size_t>(medium)];
}

/// How much further a camera must span for a picture of another shape to hold all of the view.
double wideningFor(QSizeF view, QSizeF picture) {
    view /= std::min(view.width(), view.height());
    picture /= std::min(picture.width(), picture.height());
    return std::max(view.width() / picture.width(), view.height() / picture.height());
}

/// Whether the view's trails are those of the shot's first step, at their full length. After a move
/// on the timeline they are not.
bool hasWholeTrails(const Shot& shot) {
    const int64_t step = shot.scene.state.step;
    return shot.replayFrom.value_or(step) == step && shot.trails && shot.trails->size() > 2 &&
           static_cast<double>(step - shot.trails->front().step) >=
               shot.scene.setup.look.number("trails");
}

} // namespace

RenderDialog::RenderDialog(Shot view, PictureData pictureData, QString name, QWidget* parent)
    : JobDialog(tr("Render a Picture or Video"), parent), view_(std::move(view)),
      name_(std::move(name)), pictureData_(std::move(pictureData)) {
    preview_->setObjectName("preview");
    preview_->setFixedSize(previewRoom);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAccessibleName(tr("Preview"));
    arrange(makePlan(), preview_, tr("&Render…"));
    const QSettings settings;
    medium_->setCurrentIndex(std::max(0, medium_->findData(settings.value("render/medium"))));
    const QSize size = settings.value("render/size", QSize(1920, 1080)).toSize();
    width_->setValue(size.width());
    height_->setValue(size.height());
    chooseMedium();

    connect(medium_, &QComboBox::currentIndexChanged, this, &RenderDialog::chooseMedium);
    connect(preset_, &QComboBox::currentIndexChanged, this, &RenderDialog::chooseSize);
    connect(framing_, &QComboBox::currentIndexChanged, this, &RenderDialog::refresh);
    connect(rate_, &QSpinBox::valueChanged, this, [this](int rate) {
        every_->setValue(static_cast<int>(
            stepsPerFrame(view_.scene.setup, view_.scene.speed.value_or(0), rate)));
    });
    connect(stretch_, &QComboBox::currentIndexChanged, this, &RenderDialog::suggestLength);
    for (QSpinBox* box : {rate_, every_}) {
        connect(box, &QSpinBox::valueChanged, this, &RenderDialog::suggestLength);
    }
    for (QSpinBox* box : {width_, height_, seconds_, steps_}) {
        connect(box, &QSpinBox::valueChanged, this, &RenderDialog::refresh);
    }
}

QWidget* RenderDialog::makePlan() {
    auto* plan = new QWidget;
    form_ = new QFormLayout(plan);
    const auto addChoice = [this](QComboBox* box, const char* id, const QString& label) {
        box->setObjectName(id);
        form_->addRow(label, box);
    };
    const auto addCount = [this](QSpinBox* box, const char* id, const QString& label, Range valid,
                                 double value, const QString& suffix) {
        box->setObjectName(id);
        box->setRange(static_cast<int>(valid.low), static_cast<int>(valid.high));
        box->setValue(static_cast<int>(value));
        box->setSuffix(suffix);
        box->setKeyboardTracking(false);
        form_->addRow(label, box);
    };
    medium_->addItem(tr("MP4 video"), static_cast<int>(Medium::Mp4));
    medium_->addItem(tr("GIF animation"), static_cast<int>(Medium::Gif));
    medium_->addItem(tr("PNG sequence"), static_cast<int>(Medium::PngSequence));
    medium_->addItem(tr("PNG picture"), static_cast<int>(Medium::Png));
    medium_->addItem(tr("SVG picture"), static_cast<int>(Medium::Svg));
    addChoice(medium_, "medium", tr("&Kind"));
    form_->addRow(tr("Sh&ows"), stretch_);
    preset_->addItem(tr("Small"), QSize(640, 360));
    preset_->addItem(tr("HD"), QSize(1280, 720));
    preset_->addItem(tr("Full HD"), QSize(1920, 1080));
    preset_->addItem(tr("4K"), QSize(3840, 2160));
    preset_->addItem(tr("8K"), QSize(7680, 4320));
    preset_->addItem(tr("Square"), QSize(1080, 1080));
    preset_->addItem(tr("Upright"), QSize(1080, 1920));
    preset_->setPlaceholderText(tr("Custom"));
    addChoice(preset_, "preset", tr("Si&ze"));
    addCount(width_, "width", tr("&Width"), {16, longestPictureSide}, 1920, tr(" px"));
    addCount(height_, "height", tr("&Height"), {16, longestPictureSide}, 1080, tr(" px"));
    framing_->addItems({tr("As in the view"), tr("The whole scene")});
    addChoice(framing_, "framing", tr("&Framing"));
    addCount(seconds_, "seconds", tr("&Length"), {1, 36000}, 20, tr(" s"));
    addCount(rate_, "rate", tr("Fr&ame rate"), {1, 240}, 30, tr(" a second"));
    addCount(
        every_, "every", tr("S&peed"), {1, 1e6},
        static_cast<double>(stepsPerFrame(view_.scene.setup, view_.scene.speed.value_or(0), 30)),
        tr(" steps a frame"));
    addCount(steps_, "steps", tr("Run f&irst"), {0, 1e9}, 0, tr(" steps"));
    steps_->setToolTip(plainTip(tr("With 0, the picture is the moment on the screen.")));
    return plan;
}

void RenderDialog::chooseMedium() {
    for (QSpinBox* box : {seconds_, rate_, every_}) {
        form_->setRowVisible(box, isMoving(medium()));
    }
    form_->setRowVisible(stretch_, isMoving(medium()) && stretch_->hasChoice());
    form_->setRowVisible(steps_, !isMoving(medium()));
    rate_->setMaximum(highestFrameRate(medium()));
    rate_->setValue(usualFrameRate(medium()));
    every_->setValue(static_cast<int>(
        stepsPerFrame(view_.scene.setup, view_.scene.speed.value_or(0), rate_->value())));
    suggestLength();
}

void RenderDialog::suggestLength() {
    if (stretch_->replayFrom()) {
        const QSignalBlocker quiet(seconds_);
        seconds_->setValue(secondsOfReplay());
    }
    refresh();
}

int RenderDialog::secondsOfReplay() const {
    const int64_t frames = 1 + stretch_->watchedSteps() / every_->value();
    return static_cast<int>(std::min<int64_t>(1 + (frames - 1) / rate_->value(), INT_MAX));
}

QImage RenderDialog::firstPicture(Shot shot) {
    Scene& scene = shot.scene;
    const PictureData* pictureData = &pictureData_;
    if (shot.replayFrom && *shot.replayFrom != scene.state.step) {
        const Intervention& start = *scene.experiment->interventions.front();
        scene.setup = setupOfMoment(start, start.state.value(), scene.setup);
        scene.state = start.state.value();
        if (!pictureDataAtStart_) {
            Simulation still(scene.setup, scene.state, shot.hardware.threads);
            pictureDataAtStart_ = pictureDataOf(still);
        }
        pictureData = &pictureDataAtStart_.value();
    }
    Camera camera = scene.camera.value_or(cameraFitting(scene, shot.size));
    SceneRenderer renderer;
    if (pictureData == &pictureData_) {
        renderer.recallTrails(view_.trails.value_or(TrailMemory()));
    } else if (camera.follows) {
        camera.centre = followedCentre(scene, scene.followed, camera);
    }
    QImage image(previewSize(), QImage::Format_RGB32);
    renderer.render(image, scene, *pictureData, camera, Inks(scene.setup, shot.darkTheme));
    return image;
}

void RenderDialog::chooseSize() {
    if (const QSize size = preset_->currentData().toSize(); size.isValid()) {
        width_->setValue(size.width());
        height_->setValue(size.height());
    }
}

void RenderDialog::refresh() {
    const Shot shot = planned();
    {
        const QSignalBlocker quiet(preset_);
        preset_->setCurrentIndex(preset_->findData(shot.size));
    }
    showPreview(firstPicture(shot));

    const bool encodes = shot.medium == Medium::Mp4 || shot.medium == Medium::Gif;
    const QString missing = encodes ? qt(missingFfmpegMessage()) : QString();
    startButton().setEnabled(missing.isEmpty());
    const int64_t first = shot.replayFrom.value_or(shot.scene.state.step);
    if (!missing.isEmpty()) {
        showStatus(missing, /*failed=*/true);
    } else if (isMoving(shot.medium)) {
        showStatus(tr("%1 frames, from step %2 to step %3. The open scene stays where it is.")
                       .arg(countText(framesOfRun(shot.steps, shot.stepsPerFrame)),
                            countText(first), countText(first + shot.steps)));
    } else if (shot.steps > 0) {
        showStatus(tr("A picture of step %1. The preview shows step %2.")
                       .arg(countText(first + shot.steps), countText(first)));
    } else {
        showStatus(tr("A picture of step %1.").arg(countText(first)));
    }
}

void RenderDialog::start() {
    const Shot shot = planned();
    QSettings settings;
    settings.setValue("render/medium", medium_->currentData());
    settings.setValue("render/size", shot.size);
    askForSavePath(
        this, tr("Render To"), name_, {{medium_->currentText(), extensionOf(shot.medium)}},
        [this, shot](const QString& path, qsizetype type) {
            if (type < 0) {
                showStatus(tr("The name must end in .%1.").arg(extensionOf(shot.medium)), true);
                return;
            }
            if (shot.medium != Medium::PngSequence) {
                record(shot, path);
                return;
            }
            const QString stem = path.chopped(4);
            if (QFileInfo::exists(stem + "-00000.png")) {
                showStatus(
                    tr("%1-00000.png exists. Choose another name for the sequence.").arg(stem),
                    true);
            } else {
                record(shot, stem + "-%05d.png");
            }
        });
}

void RenderDialog::record(const Shot& shot, const QString& path) {
    run([this, shot, path, small = previewSize()](const std::stop_token& stop) -> Background::Then {
        Recording recording(shot, localPath(path));
        QElapsedTimer sinceShown;
        for (sinceShown.start(); !stop.stop_requested() && recording.proceed();) {
            if (!sinceShown.hasExpired(300)) {
                continue;
            }
            const QImage& frame = recording.image();
            post([this, total = shot.steps, done = recording.stepsDone(),
                  image = frame.isNull() ? frame
                                         : frame.scaled(small, Qt::IgnoreAspectRatio,
                                                        Qt::SmoothTransformation)] {
                showSteps(done, total);
                showPreview(image);
            });
            sinceShown.start();
        }
        if (stop.stop_requested()) {
            return [this, kept = shot.medium == Medium::PngSequence] {
                showStatus(kept ? tr("Stopped. The frames so far are kept.")
                                : tr("Stopped. Nothing was written."));
            };
        }
        return [this, path, remarks = recording.finish()] { showWritten(path, remarks); };
    });
}

void RenderDialog::showPreview(const QImage& image) {
    if (!image.isNull()) {
        QPixmap picture = QPixmap::fromImage(image);
        picture.setDevicePixelRatio(devicePixelRatio());
        preview_->setPixmap(picture);
    }
}

Medium RenderDialog::medium() const {
    return static_cast<Medium>(medium_->currentData().toInt());
}

Shot RenderDialog::planned() const {
    Shot shot = view_;
    shot.medium = medium();
    shot.size = {width_->value(), height_->value()};
    shot.framesPerSecond = rate_->value();
    shot.stepsPerFrame = every_->value();
    shot.steps = isMoving(shot.medium)
                     ? (int64_t{seconds_->value()} * rate_->value() - 1) * shot.stepsPerFrame
                     : steps_->value();
    if (isMoving(shot.medium)) {
        shot.replayFrom = stretch_->replayFrom();
        if (shot.replayFrom && seconds_->value() == secondsOfReplay()) {
            shot.steps = stretch_->watchedSteps();
        }
        if (!hasWholeTrails(shot)) {
            shot.trails.reset();
        }
    }
    if (framing_->currentIndex() == 1) {
        shot.scene.camera.reset();
        shot.scene.followed = {};
    } else {
        shot.scene.camera->span *= wideningFor(view_.size, shot.size);
    }
    return shot;
}

QSize RenderDialog::previewSize() const {
    return QSize(width_->value(), height_->value())
        .scaled(previewRoom * devicePixelRatio(), Qt::KeepAspectRatio)
        .expandedTo({1, 1});
}

} // namespace atomarium
