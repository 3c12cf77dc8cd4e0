#pragma once

#include "engine/formats/opening.h"
#include "engine/gpu/devices.h"

namespace atomarium {

// Each command throws an InputError for bad input or usage, and another Error if it fails.

/// The options of every command that simulates.
struct SceneOptions {
    std::string source;
    std::vector<std::string> overrides;
    std::optional<std::string> seed;
    std::optional<int> threads;
    std::string device = "cpu";
    std::string law;
    bool jitter = false;
    /// A step of the scene's experiment, `start` or `end`. Empty for the scene as it was saved.
    std::string from;
    bool replays = false;

    /// Prints what an import assumed.
    [[nodiscard]] Scene load() const;
    /// Names a GPU to the user. Throws an InputError if there is no such device.
    [[nodiscard]] Hardware hardware(bool quietly = false) const;
    [[nodiscard]] bool wantsGpu() const { return device != "cpu"; }
    /// Null if none was asked for.
    [[nodiscard]] const Law* chosenLaw() const { return law.empty() ? nullptr : &lawNamed(law); }
    /// With the seed.
    [[nodiscard]] std::vector<std::string> allOverrides() const;
};

/// For `--real-units`. Throws an InputError if the scene has none.
void demandRealUnits(const Setup& setup);

inline const std::vector<std::string> engineNames{"atomarium", "lammps"};

struct RunOptions {
    SceneOptions scene;
    std::optional<int64_t> steps;
    int64_t every = 100;
    std::string out;
    std::string format;
    std::string log;
    std::string trajectory;
    std::string profile;
    std::string along = "x";
    int64_t bins = 20;
    std::vector<std::string> measure;
    bool realUnits = false;
    std::vector<std::string> columns;
    /// Between checkpoints. 0 for none.
    std::optional<double> checkpointSeconds;
    std::string engine = "atomarium";
    std::string launcher;
    std::string deck;
    bool gather = false;
};

struct RenderOptions {
    SceneOptions scene;
    std::optional<int64_t> steps;
    std::optional<int64_t> every;
    std::optional<int64_t> seconds;
    std::optional<int> framesPerSecond;
    std::string out;
    std::string size = "1600x1000";
    bool edgeToEdge = false;
    bool transparent = false;
    bool loops = false;
    double motionBlur = 0;
};

struct SweepOptions {
    SceneOptions scene;
    std::vector<std::string> vary;
    size_t seeds = 1;
    std::optional<int64_t> steps;
    int64_t every = 100;
    std::vector<std::string> measure;
    bool realUnits = false;
    std::string out;
    bool printCommands = false;
    std::optional<size_t> only;
    bool gather = false;
};

struct ConvertOptions {
    SceneOptions scene;
    std::string out;
    std::string format;
    std::vector<std::string> columns;
};

struct EvolveOptions {
    SceneOptions scene;
    std::string goal;
    int generations = 12;
    size_t population = 16;
    int64_t steps = 600;
    std::optional<size_t> starts;
    std::string out;
    std::string format;
    std::string log;
};

struct AtlasOptions {
    SceneOptions scene;
    size_t count = 16;
    size_t trials = 300;
    int64_t steps = 600;
    std::optional<double> near;
    std::optional<size_t> atoms;
    std::string out;
};

/// Throws an InputError if the `option`'s file would replace one of the `others`.
void checkOutputPath(const char* option, const std::string& path,
                     const std::vector<std::string>& others);

/// Throws an InputError unless the columns exist, and one of the formats, which may be null, can
/// carry them.
void checkColumns(const std::vector<std::string>& columns,
                  std::initializer_list<const Format*> formats);

/// Runs every task, so that an output that fails takes no other with it. Then throws the last
/// failure, having printed the others.
void attemptAll(std::initializer_list<FunctionRef<void()>> tasks);

/// Those `asked` for, or those to the end of the protocol, or else the `usual` number.
int64_t stepsToMake(std::optional<int64_t> asked, const Scene& scene, int64_t usual = 1000);

void atlasCommand(const AtlasOptions& options);
void evolveCommand(const EvolveOptions& options);
void runCommand(const RunOptions& options);
void renderCommand(const RenderOptions& options);
void sweepCommand(const SweepOptions& options);
/// `look` names a scene, or is empty.
void playCommand(const std::string& path, const std::string& look);
void convertCommand(const ConvertOptions& options);
void devicesCommand();
void examplesCommand();
void moleculeCommand();
void workbenchCommand(const std::string& source);

} // namespace atomarium
