#include "app/commands.h"
#include "app/console.h"
#include "engine/support/errors.h"
#include "engine/support/parallel.h"
#include "ui/document/scene_source.h"

namespace atomarium {

Scene SceneOptions::load() const {
    std::vector<std::string> all = overrides;
    if (seed) {
        all.push_back("seed=" + *seed);
    }
    OpenedScene opened = loadScene(source, all);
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
