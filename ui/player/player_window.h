#pragma once

#include "engine/formats/trajectories/trajectory.h"
#include "ui/player/frame_view.h"
#include "ui/widgets/background.h"
#include "ui/widgets/notice_bar.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QMainWindow>
#include <QSlider>
#include <QSpinBox>
#include <QTimer>

#include <thread>

namespace atomarium {

/// Plays a trajectory, while it is still being read.
class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    PlayerWindow(std::shared_ptr<Trajectory> trajectory, const QString& name,
                 QWidget* parent = nullptr);

    /// Draws the frames as `model` would show them.
    void setLook(const Scene& model);

signals:
    /// The user wants to go on from the frame on show.
    void frameChosen(const atomarium::OpenedScene& frame, const QString& name);

private:
    void makeCommands(const QString& name);
    QWidget* makeControls();
    void readAll(const std::stop_token& stop);
    void setPlaying(bool playing);
    void goTo(int frame);
    /// Takes in the frames that have arrived, and moves on if it is playing.
    void tick();
    void loadWantedFrame();
    void openFrame(const QString& name);
    void askForLook();
    void showFrame();
    void showPlace();

    std::shared_ptr<Trajectory> trajectory_;
    FrameView* view_ = new FrameView;
    NoticeBar* messages_ = new NoticeBar;
    QSlider* scrubber_ = new QSlider(Qt::Horizontal);
    QSlider* atomSize_ = new QSlider(Qt::Horizontal);
    QSpinBox* rate_ = new QSpinBox;
    QComboBox* colouring_ = new QComboBox;
    QLabel* place_ = new QLabel;
    QAction* play_ = nullptr;
    QAction* loop_ = nullptr;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    /// The part of a frame that playing has run ahead of the scrubber.
    double owed_ = 0;
    bool playing_ = false;
    bool reading_ = true;
    int loadedIndex_ = -1;
    std::optional<Scene> loaded_;
    PictureData pictureData_;
    /// The scene that lends its look, and the one that the loaded frame has got it from.
    std::shared_ptr<const Scene> model_;
    std::shared_ptr<const Scene> loadedModel_;
    /// The files hold no radius, so the first frame's spacing gives the atoms their size.
    std::optional<double> naturalSize_;
    Background loader_;
    Background lookLoader_;
    std::jthread reader_;
};

} // namespace atomarium
