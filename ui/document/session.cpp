#include "ui/document/session.h"

#include "engine/editing/motion_edits.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/validation.h"
#include "engine/measure/calm.h"
#include "engine/scene/barostat.h"
#include "engine/scene/items.h"
#include "engine/scene/obstacles.h"
#include "engine/scene/protocol.h"
#include "engine/scene/strain_step.h"
#include "engine/support/errors.h"
#include "ui/document/edit_effect.h"

#include <QLocale>

#include <algorithm>

namespace atomarium {

using EntryType = HistoryEntry::Type;

namespace {

/// Fetches the atoms of the step from which an edited scene wants strain measured. If that step is
/// still to come, the simulation takes them when it gets there.
void findStrainOrigin(Scene& edited, const Scene& before, const Timeline& timeline,
                      const Runner& runner) {
    Setup& setup = edited.setup;
    if (hasStrainOrigin(setup)) {
        return;
    }
    setup.strainOrigin.reset();
    const int64_t now = edited.state.step;
    const int64_t step = strainStep(setup).value_or(now);
    if (showsStrain(setup) && step <= timeline.lastStep(now)) {
        const Scene then = step == now
                               ? edited
                               : Timeline(timeline).travel(before, step, runner.hardware().threads,
                                                           runner.timelineBudget());
        setStrainOrigin(setup, strainOriginAt(then.setup, then.state));
    }
}

} // namespace

Session::Session(const Scene& scene, Hardware hardware, size_t budget)
    : runner_(scene, hardware, budget / 2), history_(budget) {}

Edit Session::apply(const QString& label, const EditFunction& function, GestureId gesture) {
    OpenGesture& open = openGesture(gesture);
    const Checkpoint before = open.checkpointBefore.value_or(runner_.checkpoint());
    const Setup shown = setupAfter(open.setupBefore, before.state);
    Edit edit{{shown, before.state, before.chart}, label};
    function(edit);
    noteBox(edit.scene.state, edit.scene.setup);
    validate(edit.scene);
    yieldToEdit(edit.scene);
    findStrainOrigin(edit.scene, {shown, before.state, before.chart}, before.timeline, runner_);
    const EditEffect effect = effectOf(shown, before.state, edit.scene);
    // Only a slider dragged in mid-run keeps its entry, which stays where the drag began.
    const bool amends =
        open.phase == Phase::ChangingRules && effect.changesSetup && !effect.needsCheckpoint;
    if (!amends) {
        withdrawGesture(open);
    }
    HistoryEntry entry{.label = edit.label, .run = runNumber()};
    if (effect.changesSetup) {
        entry.setup = {open.setupBefore, edit.scene.setup};
    }
    if (effect.needsCheckpoint) {
        closeRunEntry();
        open.checkpointBefore = runner_.checkpoint();
        entry.checkpoint = {*open.checkpointBefore, *open.checkpointBefore};
        entry.checkpoint->after.state = edit.scene.state;
        entry.checkpoint->after.chart.traces = edit.scene.chart.traces;
        if (effect.movesAtoms) {
            entry.checkpoint->after.timeline.noteAtomsEdited(step(), effect.placesAtoms);
        }
    }
    if (amends) {
        restore(entry, true);
        replaceLastEdit(std::move(entry));
    } else if (effect.changesSetup || effect.needsCheckpoint) {
        closeRunEntry();
        restore(entry, true);
        history_.insert(std::move(entry));
        open.phase = effect.needsCheckpoint ? Phase::HoldingAtoms : Phase::ChangingRules;
        latestEdit_ = edit.label;
    }
    if (gesture == 0) {
        finishGesture();
    }
    return edit;
}

void Session::touch(const QString& label, const EditFunction& function, GestureId gesture) {
    OpenGesture& open = openGesture(gesture);
    Edit edit{scene(), label};
    function(edit);
    validate(edit.scene);
    if (edit.scene.state == runner_.checkpoint().state) {
        return;
    }
    if (open.phase == Phase::NothingYet) {
        closeRunEntry();
        const Checkpoint& now = runner_.checkpoint();
        history_.insert({.label = label, .checkpoint = {{now, now}}, .run = runNumber()});
        open.checkpointBefore = now;
        open.phase = Phase::TouchingAtoms;
        lastEntry_ = LastEntry::Open;
        latestEdit_ = label;
    }
    Checkpoint touched = runner_.checkpoint();
    touched.state = edit.scene.state;
    touched.timeline.noteAtomsEdited(step(), /*startsRun=*/false);
    runner_.setCheckpoint(touched);
}

void Session::finishGesture() {
    if (phase() == Phase::TouchingAtoms) {
        letGoOfObstacle();
        closeRunEntry();
    }
    if (phase() != Phase::NothingYet) {
        history_.dropRedo();
        history_.trim();
    }
    gesture_.reset();
}

void Session::cancelGesture() {
    if (gesture_) {
        withdrawGesture(*gesture_);
    }
    gesture_.reset();
}

void Session::point(Vec2 place) {
    if (wantsSteps() && isEntryOpen() && followsPointer(runner_.setup())) {
        runner_.point(place);
    }
}

void Session::fastForwardTo(int64_t end) {
    if (end > step()) {
        run(end - step());
        run_.value().hurryingTo = end;
    }
}

void Session::run(int64_t steps) {
    finishGesture();
    run_ = Run{.number = run_ ? run_->number : ++runsBegun_, .stepsLeft = steps};
}

void Session::pause() {
    finishGesture();
    closeRunEntry();
    run_.reset();
}

void Session::stepOnce() {
    pause();
    history_.dropRedo();
    if (history_.last() && history_.last()->type == EntryType::SingleSteps) {
        lastEntry_ = LastEntry::Open;
    } else {
        openRunEntry(EntryType::SingleSteps);
    }
    run(1);
    advance(1);
}

void Session::advance(int64_t steps) {
    if (runner_.hasDeviceFailure()) {
        pause();
    }
    if (!wantsSteps()) {
        return;
    }
    steps = std::min(steps, run_.value().stepsLeft);
    if (!isEntryOpen()) {
        openRunEntry(EntryType::Run);
    }
    try {
        if (runner_.advance(steps, std::exchange(latestEdit_, {}))) {
            updateRunEntry();
        }
    } catch (const BlowUp& blowUp) {
        run_.reset();
        backOutOfBlowUp();
        throw BlowUp("{0} {1}", blowUp.what(),
                     tr("It is paused at step %1, before that began.")
                         .arg(QLocale().toString(qlonglong{step()}))
                         .toStdString());
    } catch (...) {
        pause();
        throw;
    }
    run_.value().stepsLeft -= steps;
    if (run_.value().stepsLeft == 0 || runner_.hasDeviceFailure()) {
        pause();
    }
}

std::optional<std::string> Session::takeDeviceFailure() {
    if (runner_.hasDeviceFailure() && running()) {
        pause();
    }
    return runner_.takeDeviceFailure();
}

bool Session::wantsSteps() const {
    return running() && phase() != Phase::HoldingAtoms;
}

void Session::undo() {
    finishGesture();
    if (isLive(history_.last(isEntryOpen() ? 1 : 0))) {
        history_.insert(takeLastEdit());
        const HistoryEntry& undone = history_.stepBack();
        restore(undone, false);
        latestEdit_ = tr("Undo: %1").arg(undone.label);
    } else if (history_.position() > 0) {
        pause();
        goToEntry(std::max<size_t>(history_.position(), 1) - 1);
    }
}

void Session::redo() {
    finishGesture();
    const size_t position = history_.position();
    if (position < history_.entries().size() && isLive(&history_.entries()[position])) {
        closeRunEntry();
        restore(history_.stepForward(), true);
        latestEdit_ = history_.last()->label;
    } else if (position < history_.entries().size()) {
        pause();
        goToEntry(history_.position() + 1);
    }
}

void Session::goToEntry(size_t position) {
    pause();
    while (history_.position() > position) {
        restore(history_.stepBack(), false);
    }
    while (history_.position() < std::min(position, history_.entries().size())) {
        restore(history_.stepForward(), true);
    }
    latestEdit_.clear();
}

void Session::travelTo(int64_t step) {
    pause();
    if (device()) {
        runner_.freeSimulation(); // The card may have no room for the replay beside it.
    }
    const Setup present = runner_.setup();
    Checkpoint after = runner_.checkpoint();
    const Scene then =
        after.timeline.travel(scene(), step, runner_.hardware().threads, runner_.timelineBudget());
    if (then.state.step == this->step()) {
        return;
    }
    history_.dropRedo();
    if (history_.last() && history_.last()->type == EntryType::Travel) {
        restore(history_.takeLast(), false);
    }
    if (then.state.step != this->step()) {
        after.state = then.state;
        after.chart = then.chart;
        record({.type = EntryType::Travel,
                .label = tr("Go to step %1").arg(QLocale().toString(qlonglong{then.state.step})),
                .setup = {{runner_.setup(), withLooksOf(then.setup, present)}},
                .checkpoint = {{runner_.checkpoint(), after}}});
    }
}

void Session::rewindKeepingRules() {
    pause();
    Checkpoint after = runner_.checkpoint();
    const std::optional<int64_t> start = after.timeline.runStart(step());
    if (!start) {
        return;
    }
    const Scene then = goToStart(after, *start);
    Setup rules = runner_.setup();
    if (then.setup.species.size() > rules.species.size()) {
        throw InputError("{0}", tr("A species has been deleted since, so these rules do not fit "
                                   "the earlier atoms. Reset the Experiment brings back both.")
                                    .toStdString());
    }
    if (rules.protocol.empty() && then.setup.protocol.empty() && !isSameSpace(rules, then.setup)) {
        // Atoms would not fit the space that an edit has given them since.
        for (const char* key : {"boundary", "boundary_y", "width", "height"}) {
            rules.box.set(key, then.setup.box.value(key));
        }
    }
    validate(Scene{rules, then.state});
    followBox(after.state, then.setup.box, setupAfter(rules, after.state.step).box);
    after.timeline.noteAtomsEdited(after.state.step, /*startsRun=*/true);
    HistoryEntry entry{.type = EntryType::Rewind,
                       .label = tr("Rewind, keep rules"),
                       .checkpoint = {{runner_.checkpoint(), after}}};
    if (rules != runner_.setup()) {
        entry.setup = {runner_.setup(), rules};
    }
    record(std::move(entry));
}

void Session::resetExperiment() {
    pause();
    Checkpoint after = runner_.checkpoint();
    const int64_t start = after.timeline.startStep(step());
    if (start < step()) {
        const Scene then = goToStart(after, start);
        record({.type = EntryType::Rewind,
                .label = tr("Reset the experiment"),
                .setup = {{runner_.setup(), withLooksOf(then.setup, runner_.setup())}},
                .checkpoint = {{runner_.checkpoint(), after}}});
    }
}

void Session::beginExperimentHere() {
    pause();
    Checkpoint after = runner_.checkpoint();
    if (after.timeline.startStep(step()) < after.timeline.lastStep(step())) {
        after.timeline = {};
        record({.label = tr("Begin the experiment here"),
                .checkpoint = {{runner_.checkpoint(), after}}});
    }
}

std::shared_ptr<const Experiment> Session::experiment() {
    const Scene present = scene();
    return runner_.checkpoint().timeline.experiment(present);
}

Scene Session::goToStart(Checkpoint& checkpoint, int64_t step) {
    runner_.freeSimulation(); // A card may have no room for the replay beside it.
    Scene then = checkpoint.timeline.travelToStart(scene(), step, runner_.hardware().threads,
                                                   runner_.timelineBudget());
    checkpoint.state = then.state;
    checkpoint.chart = then.chart;
    return then;
}

void Session::backOutOfBlowUp() {
    Checkpoint calmer = runner_.checkpoint();
    const int64_t calm =
        lastCalmStep(calmer.chart.samples(), mildTemperature(runner_.setup())).value_or(step());
    // Within the run's own entry, one undo still takes back the whole run.
    const int64_t entryStart = history_.last()->checkpoint.value().before.state.step;
    if (calm < step() && calm >= entryStart) {
        const Scene then = calmer.timeline.travel(scene(), calm, runner_.hardware().threads,
                                                  runner_.timelineBudget());
        calmer.state = then.state;
        calmer.chart = then.chart;
        runner_.setCheckpoint(calmer);
    }
    pause();
    if (calm < entryStart) {
        travelTo(calm);
    }
}

Frame Session::frame() {
    Frame frame = bareFrame();
    measureInto(frame);
    return frame;
}

void Session::measureInto(Frame& frame) {
    const std::optional<Sample> standIn = wantsSteps() ? runner_.standInSample() : std::nullopt;
    if (isEntryOpen() && !standIn) {
        runner_.chartPresent();
        frame.scene.chart = runner_.checkpoint().chart;
    }
    frame.sample = standIn ? *standIn : runner_.sample();
    runner_.ask([&](Simulation& simulation) {
        if (!isHurrying()) {
            frame.pictureData = pictureDataOf(simulation);
        }
        if (!frame.scene.setup.groups.empty()) {
            frame.groupForces = simulation.groupForces();
        }
    });
}

Frame Session::bareFrame() {
    const Timeline& timeline = runner_.checkpoint().timeline;
    Frame frame{.scene = scene(),
                .sample = {.step = static_cast<double>(step())},
                .speciesCounts = std::vector<size_t>(runner_.setup().species.size()),
                .device = device(),
                .running = running(),
                .hurryingTo = run_ ? run_->hurryingTo : std::nullopt,
                .runsBegun = runsBegun_,
                .version = version(),
                .edited = history_.holdsEdits(),
                .historyPosition = static_cast<int>(history_.position()),
                .firstStep = timeline.firstStep(step()),
                .lastStep = timeline.lastStep(step()),
                .canRewind = timeline.runStart(step()).has_value()};
    for (const uint8_t species : frame.scene.state.species) {
        ++frame.speciesCounts[species];
    }
    for (const HistoryEntry& entry : history_.entries()) {
        frame.history.append(nameOf(entry));
    }
    return frame;
}

Session::OpenGesture& Session::openGesture(GestureId id) {
    if (gesture_ && id != 0 && gesture_->id == id) {
        return *gesture_;
    }
    finishGesture();
    return gesture_.emplace(OpenGesture{id, runner_.setup()});
}

void Session::withdrawGesture(OpenGesture& gesture) {
    if (gesture.phase == Phase::NothingYet) {
        return;
    }
    if (gesture.phase == Phase::TouchingAtoms) {
        lastEntry_ = LastEntry::Closed; // Its steps go with it.
    }
    restore(takeLastEdit(), false);
    gesture = {gesture.id, gesture.setupBefore};
    latestEdit_.clear();
}

void Session::letGoOfObstacle() {
    if (!runner_.checkpoint().state.grip) {
        return;
    }
    Scene released = scene();
    releaseObstacle(released);
    Checkpoint now = runner_.checkpoint();
    now.state = released.state;
    now.timeline.noteAtomsEdited(step(), /*startsRun=*/false);
    runner_.setCheckpoint(now);
}

void Session::record(HistoryEntry entry) {
    restore(entry, true);
    history_.dropRedo();
    history_.insert(std::move(entry));
    history_.trim();
    latestEdit_.clear();
}

void Session::openRunEntry(EntryType type) {
    // Parameter changes that were undone in this very run can still be redone in it.
    const auto& entries = history_.entries();
    if (!std::all_of(entries.begin() + static_cast<ptrdiff_t>(history_.position()), entries.end(),
                     [&](const HistoryEntry& entry) { return isLive(&entry); })) {
        history_.dropRedo();
    }
    const Checkpoint& now = runner_.checkpoint();
    history_.insert({.type = type, .checkpoint = {{now, now}}, .run = runNumber()});
    lastEntry_ = LastEntry::Open;
    letGoOfObstacle(); // The timeline may have led into the middle of a drag.
}

void Session::updateRunEntry() {
    HistoryEntry entry = history_.takeLast();
    entry.checkpoint.value().after = runner_.checkpoint();
    history_.insert(std::move(entry));
    if (!gesture_) {
        history_.trim();
    }
}

void Session::closeRunEntry() {
    if (std::exchange(lastEntry_, LastEntry::Closed) == LastEntry::Closed) {
        return;
    }
    runner_.chartPresent();
    updateRunEntry();
    const HistoryEntry& entry = *history_.last();
    if (entry.type != EntryType::Edit && entry.checkpoint.value().before.state.step == step()) {
        restore(history_.takeLast(), false); // It blew up in its first step.
    }
}

HistoryEntry Session::takeLastEdit() {
    std::optional<HistoryEntry> steps;
    if (isEntryOpen()) {
        steps = history_.takeLast();
    }
    HistoryEntry edit = history_.takeLast();
    // The run that the edit split becomes one again.
    const HistoryEntry* earlier = history_.last();
    const bool rejoins =
        running() && earlier && earlier->type == EntryType::Run && earlier->run == runNumber();
    lastEntry_ = rejoins || steps ? LastEntry::Open : LastEntry::Closed;
    if (steps && !rejoins) {
        history_.insert(std::move(*steps));
    }
    return edit;
}

void Session::replaceLastEdit(HistoryEntry edit) {
    std::optional<HistoryEntry> steps;
    if (isEntryOpen()) {
        steps = history_.takeLast();
    }
    history_.takeLast();
    history_.insert(std::move(edit));
    if (steps) {
        steps->revision = 0;
        history_.insert(std::move(*steps));
    }
}

void Session::restore(const HistoryEntry& entry, bool forward) {
    if (entry.checkpoint) {
        runner_.setCheckpoint(forward ? entry.checkpoint->after : entry.checkpoint->before);
    }
    if (entry.setup) {
        runner_.setSetup(forward ? entry.setup->after : entry.setup->before);
    }
}

bool Session::isLive(const HistoryEntry* entry) const {
    return running() && entry && !entry->checkpoint && entry->run == runNumber();
}

QString Session::nameOf(const HistoryEntry& entry) const {
    if (!entry.label.isEmpty() || !entry.checkpoint) {
        return entry.label;
    }
    const bool open = isEntryOpen() && &entry == history_.last();
    const int64_t steps =
        (open ? step() : entry.checkpoint->after.state.step) - entry.checkpoint->before.state.step;
    return tr("Run %Ln step(s)", nullptr, static_cast<int>(std::min<int64_t>(steps, INT_MAX)));
}

} // namespace atomarium
