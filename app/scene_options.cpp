#include "app/commands.h"
#include "app/console.h"
#include "app/experiment_options.h"
#include "app/progress.h"
#include "engine/experiments/jitter.h"
#include "engine/scene/protocol.h"
#include "engine/scene/units.h"
#include "engine/simulation/simulation.h"
#include "engine/support/errors.h"
#include "engine/support/parallel.h"
#include "ui/document/scene_source.h"

#include <unistd.h>

#include <csignal>

namespace atomarium {
namespace {

/// Translated beforehand, since a signal handler may do next to nothing.
std::string abandonMessage;

void abandonOpening(int /*signal*/) {
    std::ignore = write(STDERR_FILENO, abandonMessage.data(), abandonMessage.size());
    _exit(1);
}

} // namespace

std::vector<std::string> SceneOptions::allOverrides() const {
    std::vector<std::string> all = overrides;
    if (seed) {
        all.push_back("seed=" + *seed);
    }
    return all;
}

Scene SceneOptions::load() const {
    abandonMessage =
        Console::tr("Interrupted while opening the scene. Nothing was written.") + "\n";
    std::signal(SIGINT, abandonOpening);
    OpenedScene opened = replays || !from.empty() ? openMoment(*this)
                                                  : loadScene(source, allOverrides(), chosenLaw());
    // From here on, outputs are finished and not left half written.
    catchInterruptions();
    tell(opened.remarks);
    if (const std::string remark = standInRemark(opened.scene.setup, opened.scene.state);
        !remark.empty() && deviceNamed(device)) {
        tell(remark);
    }
    if (jitter) {
        jitterAtoms(opened.scene);
    }
    return std::move(opened.scene);
}

void demandRealUnits(const Setup& setup) {
    if (!Units(setup).areReal()) {
        throw InputError(
            Console::tr("--real-units needs a scene with real units. Under a molecular "
                        "law, --set units=argon gives it some."));
    }
}

int64_t stepsToMake(std::optional<int64_t> asked, const Scene& scene, int64_t usual) {
    const int64_t left = stepsLeftInProtocol(scene.setup, scene.state);
    return asked.value_or(left > 0 ? left : usual);
}

Hardware SceneOptions::hardware(bool quietly) const {
    const Device chosen = deviceNamed(device);
    if (chosen && !quietly) {
        tell(fillIn(Console::tr("The steps are made on {0}."), deviceLabel(chosen)));
    }
    return {threads.value_or(availableThreads()), chosen};
}

} // namespace atomarium
