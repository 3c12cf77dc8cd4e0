#pragma once

#include "ui/document/edit.h"
#include "ui/document/frame.h"
#include "ui/document/runner.h"

#include <QCoreApplication>

namespace atomarium {

/// The open scene and its history. Every change goes through here. It has no thread and no clock
/// of its own: the EngineThread drives it, and tests call it directly.
class Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    explicit Session(const Scene& scene, int threads = 1, size_t budget = History::defaultBudget);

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
    [[nodiscard]] bool isHurrying() const { return hurryingTo_.has_value(); }
    void pause();
    void stepOnce();
    /// Makes up to so many steps of the run. Throws BlowUp, paused on the last good state.
    void advance(int64_t steps);
    [[nodiscard]] bool running() const { return running_; }
    /// A run waits while a gesture holds atoms.
    [[nodiscard]] bool wantsSteps() const;

    void undo();
    void redo();
    /// Undoes or redoes, paused, until `position` entries are in force.
    void goToEntry(size_t position);
    /// Shows the scene as it was at a step of the timeline. Moves in a row make one entry.
    void travelTo(int64_t step);
    void rewindKeepingRules();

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
    struct OpenGesture {
        GestureId id = 0;
        Setup setupBefore;
        /// Set once the gesture has changed atoms.
        std::optional<Checkpoint> checkpointBefore;
        /// Whether it has an entry in the history.
        bool recorded = false;
        /// Whether the run goes on inside its entry.
        bool touching = false;
    };

    OpenGesture& openGesture(GestureId id);
    /// Takes back what the gesture has done so far.
    void withdrawGesture(OpenGesture& gesture);
    void record(HistoryEntry entry);
    void openRunEntry(HistoryEntry::Type type);
    /// Brings the open entry up to the present.
    void updateRunEntry();
    void closeRunEntry();
    /// Takes the last edit out from under the steps that have followed it.
    HistoryEntry takeLastEdit();
    void replaceLastEdit(HistoryEntry edit);
    void restore(const HistoryEntry& entry, bool forward);
    [[nodiscard]] bool isLive(const HistoryEntry* entry) const;
    [[nodiscard]] QString nameOf(const HistoryEntry& entry) const;

    Runner runner_;
    History history_;
    std::optional<OpenGesture> gesture_;
    bool running_ = false;
    int64_t stepsLeft_ = 0;
    std::optional<int64_t> hurryingTo_;
    /// Counts the times that the scene was set running.
    uint64_t run_ = 0;
    /// Whether new steps join the last entry in force.
    bool runEntryOpen_ = false;
    /// The edit that the next steps follow, for the charts.
    QString latestEdit_;
};

} // namespace atomarium
