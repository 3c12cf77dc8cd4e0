#pragma once

#include <cstdint>
#include <functional>

namespace atomarium {

/// How much of Qt a command needs.
enum class Platform : uint8_t { Console, Fonts, Display };

struct Invocation {
    Platform platform = Platform::Console;
    /// Empty if the arguments asked only for a text such as the help, which has been printed.
    std::function<void()> run;
};

/// Throws an InputError for bad usage.
Invocation parseArguments(int argc, char** argv);

} // namespace atomarium
