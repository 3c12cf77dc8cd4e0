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
    std::string law;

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

struct EvolveOptions {
    SceneOptions scene;
    std::string goal;
    int generations = 12;
    size_t population = 16;
    int64_t steps = 600;
    std::string out;
    std::string format;
    std::string log;
};

/// Throws an InputError if the log would replace one of the `others`.
void checkLogPath(const std::string& log, const std::vector<std::string>& others);

void evolveCommand(const EvolveOptions& options);
void runCommand(const RunOptions& options);
void renderCommand(const RenderOptions& options);
void convertCommand(const ConvertOptions& options);
void examplesCommand();
void moleculeCommand();
void workbenchCommand(const std::string& source);

} // namespace atomarium
