#include "ui/player/player_window.h"

#include "engine/support/errors.h"
#include "ui/document/scene_source.h"
#include "ui/player/borrowed_look.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>

namespace atomarium {
namespace {

/// How much to scale the atoms so that typical neighbours nearly touch. 1 if they about do.
double sizeFromSpacing(const Scene& scene) {
    const State& state = scene.state;
    Numbers nearest;
    for (size_t i = 0; i < state.size(); i += 1 + state.size() / 32) {
        double least = infinity;
        for (size_t j = 0; j < state.size(); ++j) {
            const double distance = length(state.position(j) - state.position(i));
            least = distance > 0 ? std::min(least, distance) : least;
        }
        nearest.push_back(least);
    }
    std::ranges::sort(nearest);
    const double size = nearest.size() < 2 ? 1
                                           : 0.45 * nearest[nearest.size() / 4] /
                                                 scene.setup.species[0].number("radius");
    return Range{0.5, 3}.contains(size) || !std::isfinite(size) ? 1 : size;
}

/// Empty if the look needs nothing of it, or if the law cannot take these atoms.
PictureData pictureDataOfFrame(const Scene& scene) {
    const Settings& look = scene.setup.look;
    const bool isPlain = look.choice<Colouring>("color_by") <= Colouring::Direction &&
                         look.number("lines") == 0 &&
                         !(scene.setup.law->hasBonds && look.flag("bonds"));
    if (isPlain) {
        return {};
    }
    try {
        Simulation still(scene.setup, scene.state, 1);
        return pictureDataOf(still);
    } catch (const Error&) {
        return {}; // The frame is drawn by species then.
    }
}

} // namespace

PlayerWindow::PlayerWindow(std::shared_ptr<Trajectory> trajectory, const QString& name,
                           QWidget* parent)
    : QMainWindow(parent), trajectory_(std::move(trajectory)) {
    setWindowTitle(tr("%1 – Atomarium Player").arg(QString(name).replace("[*]", "[*][*]")));
    setWindowIcon(QIcon(":/icons/atomarium.svg"));
    setContextMenuPolicy(Qt::NoContextMenu);
    makeCommands(name);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(messages_);
    column->addWidget(view_, 1);
    column->addWidget(makeControls());
    messages_->hide();
    setCentralWidget(content);
    resize(QSize(1000, 700).boundedTo(screen()->availableSize() * 0.9));
    view_->setFocus();

    timer_.setInterval(15);
    connect(&timer_, &QTimer::timeout, this, &PlayerWindow::tick);
    setPlaying(true);
    reader_ = std::jthread([this](const std::stop_token& stop) { readAll(stop); });
}

void PlayerWindow::setLook(const Scene& model) {
    model_ = std::make_shared<const Scene>(Scene{model.setup, model.state});
    const Settings& look = model.setup.look;
    const QString key = qt(look.text("color_by"));
    const QSignalBlocker quiet(colouring_);
    colouring_->removeItem(3); // That of the last look.
    if (colouring_->findData(key) < 0) {
        const Choice& own = look.parameter("color_by").choices[look.choice<size_t>("color_by")];
        colouring_->addItem(qt(own.label), key);
    }
    colouring_->setCurrentIndex(colouring_->findData(key));
    loadWantedFrame();
}

void PlayerWindow::askForLook() {
    askForOpenPath(this, tr("Take the Look of a Scene"), {tr("Scenes (*.atoms *.json)")},
                   [this](const QString& path) {
                       lookLoader_.start(
                           [this, path]() -> Background::Then {
                               return [this, model = loadScene(localPath(path)).scene] {
                                   setLook(model);
                               };
                           },
                           [this](const QString& message) {
                               messages_->announce(NoticeBar::Tone::Failure, message);
                           });
                   });
}

void PlayerWindow::makeCommands(const QString& name) {
    QMenu* menu = menuBar()->addMenu(tr("&Player"));
    QAction* first = addCommand(menu, {"first-frame", tr("&First Frame"), {Qt::Key_Home}, "rewind"},
                                [this] { goTo(0); });
    play_ = addCommand(menu, {"play", tr("&Play"), {Qt::Key_Space}, "run"}, [this] {
        if (!playing_ && !reading_ && scrubber_->value() == scrubber_->maximum()) {
            scrubber_->setValue(0);
        }
        setPlaying(!playing_);
    });
    play_->setToolTip(tr("Play or pause (Space)"));
    QAction* next =
        addCommand(menu, {"next-frame", tr("&Next Frame"), {Qt::Key_Period, Qt::Key_Right}, "step"},
                   [this] { goTo(scrubber_->value() + 1); });
    addCommand(menu, {"previous-frame", tr("Pre&vious Frame"), {Qt::Key_Comma, Qt::Key_Left}},
               [this] { goTo(scrubber_->value() - 1); });
    addCommand(menu, {"last-frame", tr("&Last Frame"), {Qt::Key_End}},
               [this] { goTo(scrubber_->maximum()); });
    loop_ = addCommand(menu, {"loop", tr("L&oop"), {Qt::Key_L}}, [] {});
    loop_->setCheckable(true);
    menu->addSeparator();
    QAction* fit = addCommand(menu, {"fit-frame", tr("Fi&t the View"), {Qt::Key_F}, "fit"},
                              [this] { view_->fit(); });
    addCommand(menu,
               {"take-look",
                tr("Take the Look of a &Scene…"),
                {},
                {},
                tr("Draws the frames with a scene's colours, sizes, effects and shots.")},
               [this] { askForLook(); });
    QAction* open = addCommand(menu,
                               {"open-frame",
                                tr("Open in the &Workbench"),
                                {Qt::CTRL | Qt::Key_Return},
                                {},
                                tr("Opens this frame as a scene, to edit or run.")},
                               [this, name] { openFrame(name); });
    addCommand(menu, {"close-player", tr("&Close"), {Qt::CTRL | Qt::Key_W, Qt::CTRL | Qt::Key_Q}},
               [this] { close(); });

    QToolBar* bar = addToolBar(tr("Tool Bar"));
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    bar->addActions({first, play_, next, loop_, fit});
    const auto addControl = [bar](QWidget* control, const char* id, const QString& label) {
        auto* text = new QLabel(label);
        text->setContentsMargins(12, 0, 4, 0);
        bar->addWidget(text);
        bar->addWidget(control);
        control->setObjectName(id);
        control->setAccessibleName(label);
    };
    rate_->setRange(1, 10000);
    rate_->setValue(30);
    rate_->setSuffix(tr(" frames/s"));
    connect(rate_, &QSpinBox::editingFinished, view_, qOverload<>(&QWidget::setFocus));
    addControl(rate_, "rate", tr("Speed"));
    colouring_->addItem(tr("Species"), "species");
    colouring_->addItem(tr("Speed"), "speed");
    colouring_->addItem(tr("Direction"), "direction");
    colouring_->setFocusPolicy(Qt::TabFocus);
    connect(colouring_, &QComboBox::currentIndexChanged, this, &PlayerWindow::showFrame);
    addControl(colouring_, "colouring", tr("Colour by"));
    atomSize_->setRange(-30, 30);
    atomSize_->setFixedWidth(110);
    connect(atomSize_, &QSlider::valueChanged, this, &PlayerWindow::showFrame);
    addControl(atomSize_, "atom-size", tr("Atom size"));
    bar->addSeparator();
    bar->addAction(open);
}

QWidget* PlayerWindow::makeControls() {
    scrubber_->setObjectName("scrubber");
    scrubber_->setAccessibleName(tr("Frame"));
    scrubber_->setRange(0, 0);
    connect(scrubber_, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(scrubber_, &QSlider::valueChanged, this, &PlayerWindow::loadWantedFrame);
    place_->setObjectName("place");
    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(2);
    column->addWidget(scrubber_);
    column->addWidget(place_);
    return controls;
}

void PlayerWindow::readAll(const std::stop_token& stop) {
    QString text;
    auto tone = NoticeBar::Tone::Note;
    try {
        while (trajectory_->readMore()) {
            if (stop.stop_requested()) {
                return;
            }
        }
        if (trajectory_->isCutShort()) {
            text = tr("The trajectory ends in the middle of a frame, which is left out.");
        }
    } catch (const std::exception& error) {
        text = QString::fromUtf8(error.what());
        tone = NoticeBar::Tone::Failure;
    }
    QMetaObject::invokeMethod(
        this,
        [this, text, tone] {
            reading_ = false;
            if (!text.isEmpty()) {
                messages_->announce(tone, text);
            }
        },
        Qt::QueuedConnection);
}

void PlayerWindow::setPlaying(bool playing) {
    playing_ = playing;
    play_->setText(playing ? tr("&Pause") : tr("&Play"));
    play_->setIcon(themedIcon(playing ? "pause" : "run"));
    sinceTick_.start();
    timer_.start();
}

void PlayerWindow::goTo(int frame) {
    setPlaying(false);
    scrubber_->setValue(frame);
}

void PlayerWindow::tick() {
    const auto frames = static_cast<int>(std::min<size_t>(trajectory_->frames(), INT_MAX / 2));
    scrubber_->setMaximum(std::max(0, frames - 1));
    scrubber_->setPageStep(std::max(1, frames / 20));
    const double elapsed = static_cast<double>(sinceTick_.restart()) / 1000;
    if (playing_ && loadedIndex_ >= 0) {
        owed_ += std::min(elapsed, 1.0) * rate_->value();
        const auto whole = static_cast<int>(owed_);
        owed_ -= whole;
        if (whole > 0 && !reading_ && scrubber_->value() == scrubber_->maximum()) {
            loop_->isChecked() ? scrubber_->setValue(0) : setPlaying(false);
        } else {
            scrubber_->setValue(scrubber_->value() + whole);
        }
    }
    loadWantedFrame();
    showPlace();
    if (!reading_ && (!playing_ || frames == 0)) {
        timer_.stop();
    }
}

void PlayerWindow::loadWantedFrame() {
    const int wanted = scrubber_->value();
    if (loader_.isBusy() || (wanted == loadedIndex_ && model_ == loadedModel_) ||
        trajectory_->frames() == 0) {
        return;
    }
    loader_.start(
        [this, wanted, size = naturalSize_, model = model_,
         trajectory = trajectory_]() -> Background::Then {
            const Scene plain = trajectory->frame(static_cast<size_t>(wanted)).scene;
            const Scene scene = model ? withLookOf(plain, *model) : plain;
            return [this, wanted, scene, model, pictureData = pictureDataOfFrame(scene),
                    size = size ? *size : sizeFromSpacing(plain)] {
                loaded_ = scene;
                pictureData_ = pictureData;
                loadedIndex_ = wanted;
                if (scene.state.size() > 1) {
                    naturalSize_ = size;
                }
                const bool hasNewLook = std::exchange(loadedModel_, model) != model;
                showFrame();
                if (hasNewLook) {
                    view_->fit();
                }
                loadWantedFrame();
            };
        },
        [this, wanted](const QString& message) {
            loadedIndex_ = wanted;
            loadedModel_ = model_;
            loaded_.reset();
            setPlaying(false);
            messages_->announce(
                NoticeBar::Tone::Failure,
                tr("Frame %1 cannot be read. %2").arg(countText(wanted + 1), message));
        });
}

void PlayerWindow::openFrame(const QString& name) {
    if (!loaded_) {
        return;
    }
    goTo(loadedIndex_);
    loader_.start(
        [this, name, index = loadedIndex_, trajectory = trajectory_]() -> Background::Then {
            return [this, name, index, frame = trajectory->open(static_cast<size_t>(index))] {
                emit frameChosen(frame, tr("%1, frame %2").arg(name, QString::number(index + 1)));
            };
        },
        [this](const QString& message) { messages_->announce(NoticeBar::Tone::Failure, message); });
}

void PlayerWindow::showFrame() {
    if (loaded_) {
        Scene scene = *loaded_;
        // Not the look's size, which has narrow bounds and does not count when the view is fitted.
        for (Settings& species : scene.setup.species) {
            const double radius = species.number("radius") *
                                  (loadedModel_ ? 1 : naturalSize_.value_or(1)) *
                                  std::exp2(atomSize_->value() / 10.0);
            species.set("radius", std::clamp(radius, positive.low, positive.high));
        }
        scene.setup.look.set("color_by", colouring_->currentData().toString().toStdString());
        view_->setScene(std::move(scene), pictureData_);
    }
    showPlace();
}

void PlayerWindow::showPlace() {
    if (loadedIndex_ < 0) {
        place_->setText(reading_ ? tr("Waiting for the first frame…") : QString());
        return;
    }
    QStringList parts{(reading_ ? tr("Frame %1 of %2 so far") : tr("Frame %1 of %2"))
                          .arg(countText(loadedIndex_ + 1), countText(scrubber_->maximum() + 1))};
    if (loaded_ && loaded_->state.step > 0) {
        parts += tr("Step %1").arg(countText(loaded_->state.step));
    }
    if (loaded_) {
        parts += tr("Atoms: %1").arg(countText(static_cast<qlonglong>(loaded_->state.size())));
    }
    place_->setText(parts.join("  ·  "));
}

} // namespace atomarium
