#pragma once

#include "ui/document/engine_thread.h"

#include <QObject>

namespace atomarium {

/// The window's one way to the scene. It shows the latest frame, sends commands to the engine
/// thread and never waits for it. It also holds what is not in the history: the selection, the
/// current species and the speed.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const Frame& frame() const { return *frame_; }
    [[nodiscard]] std::shared_ptr<const Frame> sharedFrame() const { return frame_; }
    [[nodiscard]] const Scene& scene() const { return frame_->scene; }
    [[nodiscard]] const Setup& setup() const { return frame_->scene.setup; }
    [[nodiscard]] const State& state() const { return frame_->scene.state; }
    /// Whether the frame reflects every command sent so far.
    [[nodiscard]] bool isSettled() const { return frame_->commandsDone == commandsSent_; }

    /// Opens a scene, paused and with an empty history. `then` runs once it is on show.
    void replaceScene(Scene scene, std::function<void()> then = {});
    /// Calls back with the scene as it is after every command sent so far.
    void withScene(std::function<void(const Scene&, Version)> use);

    void edit(const QString& label, EditFunction function);
    /// Sets a parameter by its path, as one entry named after it.
    void setParameter(const std::string& path, const Value& value);

    void run(int64_t steps = INT64_MAX);
    void pause();
    void toggleRunning();
    void stepOnce();
    /// Steps a second; 0 is flat out.
    [[nodiscard]] double speed() const { return speed_; }
    void setSpeed(double speed);

    void undo();
    void redo();
    void goToEntry(int position);
    void travelTo(int64_t step);
    void rewindKeepingRules();

    [[nodiscard]] const AtomIds& selection() const { return selection_; }
    void select(const AtomIds& atoms);
    [[nodiscard]] size_t currentSpecies() const { return currentSpecies_; }
    void setCurrentSpecies(size_t species);

signals:
    void frameChanged();
    void commandSent();
    /// Comes before the `frameChanged` of the same frame.
    void setupChanged();
    /// Another scene is on show. It has the camera that was saved with it, if any.
    void sceneReplaced(const std::optional<atomarium::Camera>& camera);
    void selectionChanged();
    void currentSpeciesChanged();
    void speedChanged();
    void failed(const QString& message);
    void warned(const QString& message);

private:
    friend class Gesture;

    /// Any command but a gesture's own ends the open gesture.
    void send(std::function<void(Session&)> command, uint64_t supersedes = 0);
    void post(EngineThread::Command command, uint64_t supersedes = 0);
    void sendEdit(const QString& label, EditFunction function, GestureId gesture);
    void receiveMail();

    std::shared_ptr<const Frame> frame_;
    uint64_t commandsSent_ = 0;
    GestureId openGesture_ = 0;
    GestureId lastGesture_ = 0;
    AtomIds selection_;
    size_t currentSpecies_ = 0;
    double speed_ = 60;
    /// Last, so that it stops before anything that it reports to is gone.
    EngineThread engine_;
};

/// The edit that sets a parameter, and names itself after it.
EditFunction parameterEdit(std::string path, Value value);

} // namespace atomarium
