#pragma once

#include "engine/formats/opening.h"

namespace atomarium {

/// Gives `bytes` to a reader. It may refuse them with an InputError. If it takes them, the scene
/// must survive a save, and if small, must step or fail with a message. Anything else is thrown.
void checkReader(const Format& format, std::string_view bytes);

const Format& readerNamed(std::string_view name);

} // namespace atomarium
