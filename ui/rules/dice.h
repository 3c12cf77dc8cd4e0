#pragma once

#include <cstdint>

namespace atomarium {

/// A new seed that is short enough to note down.
uint32_t freshSeed();
/// Makes the seeds that follow repeatable.
void loadDice(uint32_t seed);

} // namespace atomarium
