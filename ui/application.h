#pragma once

namespace atomarium {

/// Names the application and installs its translations, the engine's too. Call once there is a
/// QCoreApplication, and before any parameter table is used.
void setUpApplication();

} // namespace atomarium
