#include "app/commands.h"
#include "app/console.h"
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

int SceneOptions::threadCount() const {
    return threads.value_or(availableThreads());
}

} // namespace atomarium
