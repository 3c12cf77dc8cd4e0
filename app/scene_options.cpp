#include "app/commands.h"
#include "app/console.h"
#include "app/progress.h"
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

Scene SceneOptions::load() const {
    std::vector<std::string> all = overrides;
    if (seed) {
        all.push_back("seed=" + *seed);
    }
    abandonMessage =
        Console::tr("Interrupted while opening the scene. Nothing was written.") + "\n";
    std::signal(SIGINT, abandonOpening);
    OpenedScene opened = loadScene(source, all, law.empty() ? nullptr : &lawNamed(law));
    // From here on, outputs are finished and not left half written.
    catchInterruptions();
    tell(opened.remarks);
    return std::move(opened.scene);
}

void checkLogPath(const std::string& log, const std::vector<std::string>& others) {
    const auto resolved = [](const std::string& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    for (const std::string& other : others) {
        if (!log.empty() && !other.empty() && !log.starts_with("/dev/") &&
            resolved(log) == resolved(other)) {
            throw InputError(Console::tr("--log names the same file as {0}, and would replace it."),
                             other);
        }
    }
}

int SceneOptions::threadCount() const {
    return threads.value_or(availableThreads());
}

} // namespace atomarium
