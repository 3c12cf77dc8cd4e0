#pragma once

#include "engine/formats/format.h"

namespace atomarium {

// Each command throws an InputError for bad input or usage, and another Error if it fails.

/// The options of every command that simulates.
struct SceneOptions {
    std::string source;
    std::vector<std::string> overrides;
    std::optional<std::string> seed;
    std::optional<int> threads;

    /// Prints what an import assumed.
    [[nodiscard]] Scene load() const;
    [[nodiscard]] int threadCount() const;
};

struct RunOptions {
    SceneOptions scene;
    int64_t steps = 1000;
    int64_t every = 100;
    std::string out;
    std::string format;
    std::string log;
    std::vector<std::string> measure;
};

struct RenderOptions {
    SceneOptions scene;
    int64_t steps = 0;
    std::string out;
    std::string size = "1600x1000";
};

struct ConvertOptions {
    SceneOptions scene;
    std::string out;
    std::string format;
};

void runCommand(const RunOptions& options);
void renderCommand(const RenderOptions& options);
void convertCommand(const ConvertOptions& options);
void examplesCommand();
void moleculeCommand();
void workbenchCommand(const std::string& source);

} // namespace atomarium
