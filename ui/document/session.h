#pragma once

#include "ui/document/edit.h"
#include "ui/document/frame.h"
#include "ui/document/runner.h"

#include <QCoreApplication>

namespace atomarium {

/// The open scene and its history. Every change goes through here. It has no thread and no clock
/// of its own: the EngineThread drives it, and tests call it directly.
///
/// Its state has three parts: whether there is a `Run`, the `Phase` of the gesture if one is open,
/// and whether the `LastEntry` of the history is open to new steps.
class Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    explicit Session(const Scene& scene, Hardware hardware = {},
                     size_t budget = History::defaultBudget);

    /// Applies an edit, and returns it. Within a gesture, each edit replaces the one before and
    /// starts from the scene as the gesture found it. An edit that changes nothing leaves no entry.
    Edit apply(const QString& label, const EditFunction& function, GestureId gesture = 0);
    /// Changes atoms while they run. The gesture's touches add up, and with the steps between
    /// them they make one entry.
    void touch(const QString& label, const EditFunction& function, GestureId gesture);
    /// Every other command finishes an open gesture too.
    void finishGesture();
    void cancelGesture();

    /// Tells the items that follow the pointer where it is. It counts as part of the run.
    void point(Vec2 place);

    /// Runs until paused, or for just so many steps.
    void run(int64_t steps = INT64_MAX);
    /// Runs flat out, with few frames and nothing to draw in them.
    void fastForwardTo(int64_t end);
    [[nodiscard]] bool isHurrying() const { return run_ && run_->hurryingTo; }
    void pause();
    void stepOnce();
    /// Makes up to so many steps of the run. Throws BlowUp, paused on the last calm step.
    void advance(int64_t steps);
    [[nodiscard]] bool running() const { return run_.has_value(); }
    /// A run waits while a gesture holds atoms.
    [[nodiscard]] bool wantsSteps() const;

    /// A run goes on there from the present step. It is no edit, since a scene names no device.
    void setDevice(Device device) { runner_.setDevice(device); }
    [[nodiscard]] Device device() const { return runner_.hardware().device; }
    /// If the device has failed, pauses on the last good state and says why, once.
    std::optional<std::string> takeDeviceFailure();

    void undo();
    void redo();
    /// Undoes or redoes, paused, until `position` entries are in force.
    void goToEntry(size_t position);
    /// Shows the scene as it was at a step of the timeline. Moves in a row make one entry.
    void travelTo(int64_t step);
    /// Goes back to where atoms were last placed before the present step.
    void rewindKeepingRules();
    /// Goes back to the experiment's start, with the rules of that time.
    void resetExperiment();
    /// Makes the present the start, and forgets the rest of the timeline.
    void beginExperimentHere();
    /// Null before the first step.
    std::shared_ptr<const Experiment> experiment();

    [[nodiscard]] int64_t step() const { return runner_.step(); }
    Scene scene() { return runner_.scene(); }
    [[nodiscard]] Version version() const { return {history_.revision(), step()}; }
    [[nodiscard]] const History& history() const { return history_; }
    Frame frame();
    /// The two halves of `frame`. Only the second runs the law, and so can fail.
    Frame bareFrame();
    void measureInto(Frame& frame);
    std::optional<std::string> takeWarning() { return runner_.takeWarning(); }

private:
    /// From being set running until the next pause.
    struct Run {
        /// Counts from 1. The entries that are made during the run carry it.
        uint64_t number = 0;
        int64_t stepsLeft = 0;
        /// The step at which a fast-forward ends.
        std::optional<int64_t> hurryingTo;
    };

    /// What a gesture has done so far. Taking that back returns it to `NothingYet`.
    enum class Phase : uint8_t {
        /// It has no entry in the history.
        NothingYet,
        /// Its entry has parameters alone. A run goes on after that entry.
        ChangingRules,
        /// Its entry has a checkpoint. A run waits.
        HoldingAtoms,
        /// Its entry has a checkpoint, and is open: a run goes on inside it.
        TouchingAtoms
    };

    struct OpenGesture {
        GestureId id = 0;
        Setup setupBefore;
        Phase phase = Phase::NothingYet;
        /// In the two phases whose entry has one.
        std::optional<Checkpoint> checkpointBefore;
    };

    /// New steps join an open entry. After a closed one, they begin another.
    enum class LastEntry : uint8_t { Closed, Open };

    /// `NothingYet` without a gesture.
    [[nodiscard]] Phase phase() const { return gesture_ ? gesture_->phase : Phase::NothingYet; }
    /// 0 while paused.
    [[nodiscard]] uint64_t runNumber() const { return run_ ? run_->number : 0; }
    [[nodiscard]] bool isEntryOpen() const { return lastEntry_ == LastEntry::Open; }

    OpenGesture& openGesture(GestureId id);
    /// Takes back what the gesture has done so far.
    void withdrawGesture(OpenGesture& gesture);
    /// Ends the drag of an obstacle, if the present state is in one.
    void letGoOfObstacle();
    void record(HistoryEntry entry);
    /// Pauses a run that has blown up, at the step before its energy ran away.
    void backOutOfBlowUp();
    /// Takes the checkpoint's timeline and charts to a step at which a run began.
    Scene goToStart(Checkpoint& checkpoint, int64_t step);
    void openRunEntry(HistoryEntry::Type type);
    /// Brings the open entry up to the present.
    void updateRunEntry();
    void closeRunEntry();
    /// Takes the last edit out from under the steps that have followed it.
    HistoryEntry takeLastEdit();
    void replaceLastEdit(HistoryEntry edit);
    void restore(const HistoryEntry& entry, bool forward);
    /// Whether it can be undone or redone while the run goes on.
    [[nodiscard]] bool isLive(const HistoryEntry* entry) const;
    [[nodiscard]] QString nameOf(const HistoryEntry& entry) const;

    Runner runner_;
    History history_;
    std::optional<Run> run_;
    std::optional<OpenGesture> gesture_;
    LastEntry lastEntry_ = LastEntry::Closed;
    uint64_t runsBegun_ = 0;
    /// The edit that the next steps follow, for the charts.
    QString latestEdit_;
};

} // namespace atomarium
