#include "app/commands.h"
#include "app/console.h"
#include "ui/document/scene_source.h"

#include <fmt/core.h>

namespace atomarium {

void examplesCommand() {
    StandardOutput out;
    for (const Example& example : examples()) {
        out.write(fmt::format("{:<20} {:<16} {}\n", example.name, example.law->name,
                              example.title.toStdString()));
    }
    StandardOutput::flush();
}

} // namespace atomarium
