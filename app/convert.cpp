#include "app/commands.h"
#include "app/console.h"

namespace atomarium {

void convertCommand(const ConvertOptions& options) {
    const Format& format = outputFormat(options.out, options.format);
    tell(saveScene(options.scene.load(), options.out, format));
}

} // namespace atomarium
