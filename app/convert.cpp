#include "app/commands.h"
#include "app/console.h"
#include "app/progress.h"
#include "engine/support/text.h"

namespace atomarium {

void convertCommand(const ConvertOptions& options) {
    const Format& format = outputFormat(options.out, options.format);
    tell(saveScene(options.scene.load(), options.out, format));
    if (wasInterrupted()) {
        tell(fillIn(Console::tr("Interrupted, but {0} was finished first."), options.out));
    }
}

} // namespace atomarium
