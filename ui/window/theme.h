#pragma once

#include <cstdint>

namespace atomarium {

/// The values are stored in the settings.
enum class Theme : uint8_t { System = 0, Light = 1, Dark = 2 };

Theme savedTheme();

/// Styles the whole application, and remembers the choice.
void applyTheme(Theme theme);

} // namespace atomarium
