#pragma once

#include "ui/document/engine_thread.h"

#include <QObject>

namespace atomarium {

/// The window's one way to the scene. It shows the latest frame, sends commands to the engine
/// thread and never waits for it. It also holds what is not in the history: the selection, the
/// current species, the speed and the kept curves.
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
    /// Calls back with the scene as it is after every command sent so far, and with its experiment.
    void withScene(std::function<void(const Scene&, Version)> use);
    /// The same moment, for a caller that needs no scene.
    void afterCommands(std::function<void(Version)> then);

    void edit(const QString& label, EditFunction function);
    /// Sets a parameter by its path, as one entry named after it.
    void setParameter(const std::string& path, const Value& value);

    void run(int64_t steps = INT64_MAX);
    void fastForwardTo(int64_t step);
    void pause();
    void toggleRunning();
    void stepOnce();
    /// Steps a second; 0 is flat out.
    [[nodiscard]] double speed() const { return speed_; }
    void setSpeed(double speed);

    /// They stay through undo, so that a run can be compared with the one that replaces it.
    [[nodiscard]] const std::vector<KeptCurve>& keptCurves() const { return keptCurves_; }
    void setKeptCurves(std::vector<KeptCurve> curves);

    void setDevice(Device device);
    /// For work beside the scene's own run, such as a sweep or a video.
    [[nodiscard]] Hardware spareHardware() const;

    void undo();
    void redo();
    void goToEntry(int position);
    void travelTo(int64_t step);
    void rewindKeepingRules();
    void resetExperiment();
    void beginExperimentHere();
    /// Tells the items that follow the pointer where it is. An open gesture stays open.
    void point(Vec2 place);

    [[nodiscard]] const AtomIds& selection() const { return selection_; }
    void select(const AtomIds& atoms);
    /// Selects the two atoms of a link, in a way that makes Delete remove just the link.
    void selectLink(const Link& link);
    /// The same for the three atoms of an angle.
    void selectAngle(const AngleAtoms& atoms);
    /// Whether a link or an angle is selected, and not its atoms.
    [[nodiscard]] bool isLinkSelected() const { return linkSelected_; }
    [[nodiscard]] std::optional<AngleAtoms> selectedAngle() const {
        return linkSelected_ ? selectedAngle_ : std::nullopt;
    }
    /// An item is selected alone, without atoms.
    void selectItem(ItemRef item);
    [[nodiscard]] std::optional<ItemRef> selectedItem() const { return selectedItem_; }
    [[nodiscard]] bool hasSelection() const { return selectedItem_ || !selection_.empty(); }

    [[nodiscard]] size_t currentSpecies() const { return currentSpecies_; }
    void setCurrentSpecies(size_t species);

signals:
    void frameChanged();
    void commandSent();
    /// Comes before the `frameChanged` of the same frame.
    void setupChanged();
    /// Another scene is on show. It has the camera that was saved with it, if any, and the atoms
    /// which that follows.
    void sceneReplaced(const std::optional<atomarium::Camera>& camera,
                       const atomarium::AtomIds& followed);
    void selectionChanged();
    void currentSpeciesChanged();
    void speedChanged();
    void keptCurvesChanged();
    void failed(const QString& message);
    void warned(const QString& message);
    /// An edit has been made, and has something to say.
    void remarked(const QString& message);
    /// The scene is paused on its last good state.
    void deviceFailed(const QString& message);

private:
    friend class Gesture;

    /// Any command but a gesture's own ends the open gesture.
    void send(std::function<void(Session&)> command, uint64_t supersedes = 0);
    void post(EngineThread::Command command, uint64_t supersedes = 0);
    void sendEdit(const QString& label, EditFunction function, GestureId gesture);
    void receiveMail();
    void setSelection(const AtomIds& atoms, std::optional<ItemRef> item, bool link,
                      std::optional<AngleAtoms> angle = {});

    std::shared_ptr<const Frame> frame_;
    uint64_t commandsSent_ = 0;
    GestureId openGesture_ = 0;
    GestureId lastGesture_ = 0;
    AtomIds selection_;
    std::optional<ItemRef> selectedItem_;
    bool linkSelected_ = false;
    std::optional<AngleAtoms> selectedAngle_;
    size_t currentSpecies_ = 0;
    double speed_ = 60;
    std::vector<KeptCurve> keptCurves_;
    /// Last, so that it stops before anything that it reports to is gone.
    EngineThread engine_;
};

/// The edit that sets a parameter, and names itself after it.
EditFunction parameterEdit(std::string path, Value value);

} // namespace atomarium
