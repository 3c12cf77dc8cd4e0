#include "ui/document/document.h"

#include "engine/editing/angle_edits.h"
#include "engine/editing/link_edits.h"
#include "engine/editing/selections.h"
#include "engine/editing/setup_edits.h"
#include "engine/scene/key_path.h"
#include "engine/scene/protocol.h"
#include "engine/scene/units.h"
#include "engine/support/errors.h"
#include "engine/support/parallel.h"

namespace atomarium {
namespace {

/// Gesture ids count up from 1, so these keys are free.
constexpr uint64_t travelKey = UINT64_MAX;
constexpr uint64_t pointerKey = UINT64_MAX - 1;

Session sessionFor(const Scene& scene, Device device = {}) {
    // Threads that spin beside a busy window are slower than one fewer.
    return Session(scene, {std::max(1, availableThreads() - 1), device});
}

/// A protocol that ramps the thermostat or the box must not rebuild menus and lists in every frame.
bool differsBeyondRamps(const Setup& a, const Setup& b) {
    if (a.protocolOrigins.empty() || a.law != b.law) {
        return a != b;
    }
    Setup aligned = a;
    aligned.thermostat = b.thermostat;
    aligned.box = b.box;
    return aligned != b;
}

QString nameOfSetting(const Setup& setup, const std::string& path) {
    const QString label = QString::fromStdString(parameterAt(setup, path).label);
    const Settings& settings = settingsAt(setup, path);
    if (settings.has("name") && !settings.text("name").empty()) {
        return Document::tr("Change %1 of %2")
            .arg(label, QString::fromStdString(settings.text("name")));
    }
    if (&settings.table() == &thermostatParameters()) {
        return Document::tr("Change thermostat: %1").arg(label);
    }
    return (&settings == &setup.box ? Document::tr("Change box: %1") : Document::tr("Change %1"))
        .arg(label);
}

} // namespace

EditFunction parameterEdit(std::string path, Value value) {
    return [path = std::move(path), value = std::move(value)](Edit& edit) {
        edit.label = nameOfSetting(edit.scene.setup, path);

        if (path.starts_with("protocol.")) {
            editProtocol(edit.scene,
                         [&](std::vector<Stage>&) { setValueAt(edit.scene.setup, path, value); });
            return;
        }
        changeParameter(edit.scene, path, value);
    };
}

Document::Document(QObject* parent)
    : QObject(parent), engine_(sessionFor({startingSetup(*allLaws().front())}), [this] {
          QMetaObject::invokeMethod(this, &Document::receiveMail, Qt::QueuedConnection);
      }) {
    frame_ = engine_.takeMail().frame;
}

Document::~Document() = default;

void Document::replaceScene(Scene scene, std::function<void()> then) {
    openGesture_ = 0;
    // So one scene can be compared with another of its kind.
    if (scene.keptCurves.empty() && !scene.setup.general.flag("lesson") &&
        scene.setup.law == setup().law && Units(scene.setup) == Units(setup())) {
        scene.keptCurves = keptCurves_;
    }
    post([this, scene = std::move(scene), then = std::move(then)](Session& session) {
        session = sessionFor(scene, session.device());
        return [this, then, camera = scene.camera, followed = scene.followed,
                kept = scene.keptCurves, speed = scene.speed.value_or(scene.setup.law->pace)] {
            select({});
            setCurrentSpecies(0);
            setSpeed(speed);
            setKeptCurves(kept);
            emit sceneReplaced(camera, followed);
            if (then) {
                then();
            }
        };
    });
}

void Document::withScene(std::function<void(const Scene&, Version)> use) {
    post([this, use = std::move(use)](Session& session) {
        Scene scene = session.scene();
        scene.experiment = session.experiment();
        return [this, use, scene = std::move(scene), version = session.version()]() mutable {
            scene.speed = speed_;
            scene.keptCurves = curvesWithCharts(keptCurves_, scene.setup);
            use(scene, version);
        };
    });
}

void Document::afterCommands(std::function<void(Version)> then) {
    post([then = std::move(then)](Session& session) {
        return [then, version = session.version()] { then(version); };
    });
}

void Document::edit(const QString& label, EditFunction function) {
    openGesture_ = 0;
    sendEdit(label, std::move(function), 0);
}

void Document::setParameter(const std::string& path, const Value& value) {
    edit({}, parameterEdit(path, value));
}

void Document::run(int64_t steps) {
    send([steps](Session& session) { session.run(steps); });
}

void Document::fastForwardTo(int64_t step) {
    send([step](Session& session) { session.fastForwardTo(step); });
}

void Document::pause() {
    send(&Session::pause);
}

void Document::toggleRunning() {
    send([](Session& session) { session.running() ? session.pause() : session.run(); });
}

void Document::stepOnce() {
    send(&Session::stepOnce);
}

void Document::setSpeed(double speed) {
    speed_ = speed;
    engine_.setSpeed(speed);
    emit speedChanged();
}

void Document::setKeptCurves(std::vector<KeptCurve> curves) {
    keptCurves_ = std::move(curves);
    emit keptCurvesChanged();
}

void Document::setDevice(Device device) {
    send([device](Session& session) { session.setDevice(device); });
}

Hardware Document::spareHardware() const {
    return {availableThreads(), frame_->device};
}

void Document::undo() {
    send(&Session::undo);
}

void Document::redo() {
    send(&Session::redo);
}

void Document::goToEntry(int position) {
    send([position](Session& session) { session.goToEntry(static_cast<size_t>(position)); });
}

void Document::travelTo(int64_t step) {
    send([step](Session& session) { session.travelTo(step); }, travelKey);
}

void Document::rewindKeepingRules() {
    send(&Session::rewindKeepingRules);
}

void Document::resetExperiment() {
    send(&Session::resetExperiment);
}

void Document::beginExperimentHere() {
    send(&Session::beginExperimentHere);
}

void Document::point(Vec2 place) {
    if (frame_->running && followsPointer(setup())) {
        post(
            [place](Session& session) {
                session.point(place);
                return nullptr;
            },
            pointerKey);
    }
}

void Document::select(const AtomIds& atoms) {
    setSelection(atoms, {}, false);
}

void Document::selectLink(const Link& link) {
    setSelection(std::vector{std::ranges::min(link.atoms), std::ranges::max(link.atoms)}, {}, true);
}

void Document::selectAngle(const AngleAtoms& atoms) {
    std::vector<AtomId> ids(atoms.begin(), atoms.end());
    std::ranges::sort(ids);
    setSelection(ids, {}, true, atoms);
}

void Document::selectItem(ItemRef item) {
    setSelection({}, item.existsIn(setup()) ? std::optional(item) : std::nullopt, false);
}

void Document::setSelection(const AtomIds& atoms, std::optional<ItemRef> item, bool link,
                            std::optional<AngleAtoms> angle) {
    if (atoms != selection_ || item != selectedItem_ || link != linkSelected_ ||
        angle != selectedAngle_) {
        selectedAngle_ = angle;
        selection_ = atoms;
        selectedItem_ = item;
        linkSelected_ = link;
        emit selectionChanged();
    }
}

void Document::setCurrentSpecies(size_t species) {
    species = std::min(species, setup().species.size() - 1);
    if (std::exchange(currentSpecies_, species) != species) {
        emit currentSpeciesChanged();
    }
}

void Document::post(EngineThread::Command command, uint64_t supersedes) {
    commandsSent_ = engine_.post(std::move(command), supersedes);
    emit commandSent();
}

void Document::send(std::function<void(Session&)> command, uint64_t supersedes) {
    openGesture_ = 0;
    post(
        [command = std::move(command)](Session& session) {
            command(session);
            return nullptr;
        },
        supersedes);
}

void Document::sendEdit(const QString& label, EditFunction function, GestureId gesture) {
    post(
        [this, label, function = std::move(function), gesture](Session& session) {
            const Edit done = session.apply(label, function, gesture);
            return [this, selection = done.selection, species = done.currentSpecies,
                    item = done.selectedItem, remark = done.remark] {
                if (item) {
                    selectItem(*item);
                } else if (selection) {
                    select(existingAtoms(state(), *selection));
                }
                setCurrentSpecies(species.value_or(currentSpecies_));
                if (!remark.isEmpty()) {
                    emit remarked(remark);
                }
            };
        },
        gesture);
}

void Document::receiveMail() {
    const EngineThread::Mail mail = engine_.takeMail();
    if (!mail.frame) {
        return;
    }
    const auto before = std::exchange(frame_, mail.frame);
    // Both are made valid before any signal, since every listener may read them.
    const size_t speciesBefore = currentSpecies_;
    currentSpecies_ = std::min(currentSpecies_, setup().species.size() - 1);
    const size_t selectedBefore = selection_.size();
    if (state().id.data() != before->scene.state.id.data()) {
        selection_ = existingAtoms(state(), selection_);
    }
    // Items have no ids, so once one has come or gone, the same index may mean another.
    const bool itemIsGone = selectedItem_ && allItems(setup()) != allItems(before->scene.setup);
    const bool linkIsGone = linkSelected_ && (selectedAngle_ ? anglesOf(state(), *selectedAngle_)
                                                             : linksAmong(state(), selection_))
                                                 .empty();
    if (itemIsGone || linkIsGone) {
        selection_ = {};
        selectedItem_.reset();
        linkSelected_ = false;
    }
    if (differsBeyondRamps(setup(), before->scene.setup)) {
        emit setupChanged();
    }
    if (currentSpecies_ != speciesBefore) {
        emit currentSpeciesChanged();
    }
    if (selection_.size() != selectedBefore || itemIsGone) {
        emit selectionChanged();
    }
    for (const EngineThread::Reply& reply : mail.replies) {
        reply();
    }
    emit frameChanged();
    for (const QString& warning : mail.warnings) {
        emit warned(warning);
    }
    for (const QString& failure : mail.failures) {
        emit failed(failure);
    }
    for (const QString& failure : mail.deviceFailures) {
        emit deviceFailed(failure);
    }
}

} // namespace atomarium
