#include "ui/export/render_dialog.h"

#include "engine/scene/shots.h"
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

/// Whether the view's trails are those of the plan's first step, at their full length. After a move
/// on the timeline they are not.
bool hasWholeTrails(const RenderPlan& plan) {
    const int64_t step = plan.scene.state.step;
    return plan.replayFrom.value_or(step) == step && plan.trails && plan.trails->size() > 2 &&
           static_cast<double>(step - plan.trails->front().step) >=
               plan.scene.setup.look.number("trails");
}

/// Shows what is transparent in the way that picture editors do.
QImage onChequers(const QImage& picture) {
    constexpr int side = 8;
    QImage image(picture.size(), QImage::Format_RGB32);
    image.fill(QColor(0x77, 0x77, 0x77));
    QPainter painter(&image);
    for (int y = 0; y < image.height(); y += side) {
        for (int x = y % (2 * side); x < image.width(); x += 2 * side) {
            painter.fillRect(x, y, side, side, QColor(0x5c, 0x5c, 0x5c));
        }
    }
    painter.drawImage(0, 0, picture);
    return image;
}

} // namespace

RenderDialog::RenderDialog(RenderPlan view, PictureData pictureData, QString name, QWidget* parent)
    : JobDialog(tr("Render a Picture or Video"), parent), view_(std::move(view)),
      name_(std::move(name)), pictureData_(std::move(pictureData)) {
    preview_->setObjectName("preview");
    preview_->setFixedSize(previewRoom);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAccessibleName(tr("Preview"));
    arrange(makeForm(), preview_, tr("&Render…"));
    const QSettings settings;
    medium_->setCurrentIndex(std::max(0, medium_->findData(settings.value("render/medium"))));
    const QSize size = settings.value("render/size", QSize(1920, 1080)).toSize();
    width_->setValue(size.width());
    height_->setValue(size.height());
    chooseMedium();

    connect(medium_, &QComboBox::currentIndexChanged, this, &RenderDialog::chooseMedium);
    connect(preset_, &QComboBox::currentIndexChanged, this, &RenderDialog::chooseSize);
    connect(framing_, &QComboBox::currentIndexChanged, this, &RenderDialog::suggestLength);
    for (QCheckBox* box : {edgeToEdge_, transparent_, loop_}) {
        connect(box, &QCheckBox::toggled, this, &RenderDialog::refresh);
    }
    connect(rate_, &QSpinBox::valueChanged, this, [this](int rate) {
        every_->setValue(static_cast<int>(
            stepsPerFrame(view_.scene.setup, view_.scene.speed.value_or(0), rate)));
    });
    connect(stretch_, &QComboBox::currentIndexChanged, this, &RenderDialog::suggestLength);
    for (QSpinBox* box : {rate_, every_}) {
        connect(box, &QSpinBox::valueChanged, this, &RenderDialog::suggestLength);
    }
    for (QSpinBox* box : {width_, height_, seconds_, steps_, motionBlur_}) {
        connect(box, &QSpinBox::valueChanged, this, &RenderDialog::refresh);
    }
}

QWidget* RenderDialog::makeForm() {
    auto* page = new QWidget;
    form_ = new QFormLayout(page);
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
    if (!view_.scene.setup.shots.empty()) {
        framing_->addItem(tr("By the shots"));
        framing_->setCurrentIndex(ByShots);
    }
    addChoice(framing_, "framing", tr("&Framing"));
    addCount(seconds_, "seconds", tr("&Length"), {1, 36000}, 20, tr(" s"));
    addCount(rate_, "rate", tr("Fr&ame rate"), {1, 240}, 30, tr(" a second"));
    addCount(
        every_, "every", tr("S&peed"), {1, 1e6},
        static_cast<double>(stepsPerFrame(view_.scene.setup, view_.scene.speed.value_or(0), 30)),
        tr(" steps a frame"));
    addCount(steps_, "steps", tr("Run f&irst"), {0, 1e9}, 0, tr(" steps"));
    steps_->setToolTip(plainTip(tr("With 0, the picture is the moment on the screen.")));
    addCount(motionBlur_, "motion-blur", tr("&Motion blur"), {0, 100}, 0, tr(" %"));
    motionBlur_->setSingleStep(25);
    motionBlur_->setToolTip(plainTip(
        tr("How much of the time between two frames is exposed. A film camera takes half.")));
    const auto addSwitch = [this](QCheckBox* box, const char* id, const QString& help) {
        box->setObjectName(id);
        box->setToolTip(plainTip(help));
        form_->addRow(box);
    };
    const Settings& look = view_.scene.setup.look;
    addSwitch(edgeToEdge_, "edge-to-edge", qt(look.parameter("edge_to_edge").help));
    edgeToEdge_->setChecked(look.flag("edge_to_edge"));
    addSwitch(transparent_, "transparent",
              tr("For laying the atoms over another picture or film."));
    addSwitch(loop_, "loop",
              tr("The last second fades into the first, so that no cut shows when "
                 "the video repeats."));
    return page;
}

void RenderDialog::chooseMedium() {
    for (QSpinBox* box : {seconds_, rate_, every_}) {
        form_->setRowVisible(box, isMoving(medium()));
    }
    form_->setRowVisible(stretch_, isMoving(medium()) && stretch_->hasChoice());
    form_->setRowVisible(steps_, !isMoving(medium()));
    form_->setRowVisible(motionBlur_, medium() != Medium::Svg);
    form_->setRowVisible(transparent_, !isEncoded(medium()));
    form_->setRowVisible(loop_, isMoving(medium()));
    rate_->setMaximum(highestFrameRate(medium()));
    rate_->setValue(usualFrameRate(medium()));
    every_->setValue(static_cast<int>(
        stepsPerFrame(view_.scene.setup, view_.scene.speed.value_or(0), rate_->value())));
    suggestLength();
}

void RenderDialog::suggestLength() {
    if (naturalSteps() > 0) {
        const QSignalBlocker quiet(seconds_);
        seconds_->setValue(naturalSeconds());
    }
    refresh();
}

int64_t RenderDialog::naturalSteps() const {
    const int64_t toLastShot =
        stepOfLastShot(view_.scene.setup) - stretch_->replayFrom().value_or(view_.scene.state.step);
    return std::max(stretch_->watchedSteps(), framing_->currentIndex() == ByShots ? toLastShot : 0);
}

int RenderDialog::naturalSeconds() const {
    const int64_t frames = 1 + naturalSteps() / every_->value();
    return static_cast<int>(std::min<int64_t>(1 + (frames - 1) / rate_->value(), INT_MAX));
}

QImage RenderDialog::firstPicture(RenderPlan plan) {
    Scene& scene = plan.scene;
    const PictureData* pictureData = &pictureData_;
    if (plan.replayFrom && *plan.replayFrom != scene.state.step) {
        const Intervention& start = *scene.experiment->interventions.front();
        scene.setup = setupOfMoment(start, start.state.value(), scene.setup);
        scene.state = start.state.value();
        if (!pictureDataAtStart_) {
            Simulation still(scene.setup, scene.state, plan.hardware.threads);
            pictureDataAtStart_ = pictureDataOf(still);
        }
        pictureData = &pictureDataAtStart_.value();
    }
    Camera camera = scene.camera.value_or(cameraFitting(scene, plan.size));
    SceneRenderer renderer;
    if (pictureData == &pictureData_) {
        renderer.recallTrails(view_.trails.value_or(TrailMemory()));
    } else if (camera.follows) {
        camera.centre = followedCentre(scene, scene.followed, camera);
    }
    QImage image(previewSize(), QImage::Format_RGB32);
    // The legend and the labels shrink with the picture.
    renderer.setPixelRatio(static_cast<double>(image.height()) / plan.size.height());
    renderer.setTransparent(plan.transparent);
    Exposure exposure;
    do {
        const double lag = plan.shutterSteps() * exposure.nextLag();
        renderer.render(image, scene, *pictureData,
                        cameraOfShots(scene.setup, static_cast<double>(scene.state.step) - lag)
                            .value_or(camera),
                        Inks(scene.setup, plan.darkTheme), lag);
    } while (plan.motionBlur > 0 && !exposure.add(image));
    return image;
}

void RenderDialog::chooseSize() {
    if (const QSize size = preset_->currentData().toSize(); size.isValid()) {
        width_->setValue(size.width());
        height_->setValue(size.height());
    }
}

void RenderDialog::refresh() {
    const RenderPlan plan = planned();
    {
        const QSignalBlocker quiet(preset_);
        preset_->setCurrentIndex(preset_->findData(plan.size));
    }
    showPreview(firstPicture(plan));

    const QString missing = isEncoded(plan.medium) ? qt(missingFfmpegMessage()) : QString();
    startButton().setEnabled(missing.isEmpty());
    const int64_t first = plan.replayFrom.value_or(plan.scene.state.step);
    if (!missing.isEmpty()) {
        showStatus(missing, /*failed=*/true);
    } else if (isMoving(plan.medium)) {
        showStatus(tr("%1 frames, from step %2 to step %3. The open scene stays where it is.")
                       .arg(countText(plan.frames()), countText(first),
                            countText(first + plan.stepsInAll())));
    } else if (plan.steps > 0) {
        showStatus(tr("A picture of step %1. The preview shows step %2.")
                       .arg(countText(first + plan.steps), countText(first)));
    } else {
        showStatus(tr("A picture of step %1.").arg(countText(first)));
    }
}

void RenderDialog::start() {
    const RenderPlan plan = planned();
    QSettings settings;
    settings.setValue("render/medium", medium_->currentData());
    settings.setValue("render/size", plan.size);
    askForSavePath(
        this, tr("Render To"), name_, {{medium_->currentText(), extensionOf(plan.medium)}},
        [this, plan](const QString& path, qsizetype type) {
            if (type < 0) {
                showStatus(tr("The name must end in .%1.").arg(extensionOf(plan.medium)), true);
                return;
            }
            if (plan.medium != Medium::PngSequence) {
                record(plan, path);
                return;
            }
            const QString stem = path.chopped(4);
            if (QFileInfo::exists(stem + "-00000.png")) {
                showStatus(
                    tr("%1-00000.png exists. Choose another name for the sequence.").arg(stem),
                    true);
            } else {
                record(plan, stem + "-%05d.png");
            }
        });
}

void RenderDialog::record(const RenderPlan& plan, const QString& path) {
    run([this, plan, path, small = previewSize()](const std::stop_token& stop) -> Background::Then {
        Recording recording(plan, localPath(path));
        QElapsedTimer sinceShown;
        for (sinceShown.start(); !stop.stop_requested() && recording.proceed();) {
            if (!sinceShown.hasExpired(300)) {
                continue;
            }
            const QImage& frame = recording.image();
            post([this, text = qt(recording.progressText()), share = recording.shareDone(),
                  image = frame.isNull() ? frame
                                         : frame.scaled(small, Qt::IgnoreAspectRatio,
                                                        Qt::SmoothTransformation)] {
                showProgress(text, share);
                showPreview(image);
            });
            sinceShown.start();
        }
        if (stop.stop_requested()) {
            return [this, kept = plan.medium == Medium::PngSequence] {
                showStatus(kept ? tr("Stopped. The frames so far are kept.")
                                : tr("Stopped. Nothing was written."));
            };
        }
        return [this, path, remarks = recording.finish()] { showWritten(path, remarks); };
    });
}

void RenderDialog::showPreview(const QImage& image) {
    if (!image.isNull()) {
        QPixmap picture = QPixmap::fromImage(image.hasAlphaChannel() ? onChequers(image) : image);
        picture.setDevicePixelRatio(devicePixelRatio());
        preview_->setPixmap(picture);
    }
}

Medium RenderDialog::medium() const {
    return static_cast<Medium>(medium_->currentData().toInt());
}

RenderPlan RenderDialog::planned() const {
    RenderPlan plan = view_;
    plan.medium = medium();
    plan.size = {width_->value(), height_->value()};
    plan.framesPerSecond = rate_->value();
    plan.stepsPerFrame = every_->value();
    plan.steps = isMoving(plan.medium)
                     ? (int64_t{seconds_->value()} * rate_->value() - 1) * plan.stepsPerFrame
                     : steps_->value();
    if (isMoving(plan.medium)) {
        plan.replayFrom = stretch_->replayFrom();
        if (naturalSteps() > 0 && seconds_->value() == naturalSeconds()) {
            plan.steps = naturalSteps();
        }
        if (!hasWholeTrails(plan)) {
            plan.trails.reset();
        }
    }
    if (plan.scene.setup.look.isSet("map")) {
        plan.trails.reset(); // Its mean is made again, by a replay of the last steps.
    }
    plan.transparent = transparent_->isChecked() && !isEncoded(plan.medium);
    plan.loops = loop_->isChecked() && isMoving(plan.medium);
    plan.motionBlur = plan.medium == Medium::Svg ? 0 : motionBlur_->value() / 100.0;
    if (framing_->currentIndex() != ByShots) {
        plan.scene.setup.shots.clear();
    }
    if (framing_->currentIndex() == WholeScene) {
        plan.scene.camera.reset();
        plan.scene.followed = {};
    } else {
        plan.scene.camera->span *= wideningFor(view_.size, plan.size);
    }
    if (!edgeToEdge_->isChecked()) {
        plan.scene.setup.look.set("edge_to_edge", false);
    } else if (!plan.scene.setup.look.flag("edge_to_edge")) {
        showEdgeToEdge(plan.scene, plan.size);
    }
    return plan;
}

QSize RenderDialog::previewSize() const {
    return QSize(width_->value(), height_->value())
        .scaled(previewRoom * devicePixelRatio(), Qt::KeepAspectRatio)
        .expandedTo({1, 1});
}

} // namespace atomarium
