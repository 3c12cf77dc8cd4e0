#include "engine/editing/matrix_edits.h"
#include "engine/formats/other_programs/shay_stream.h"
#include "engine/formats/plumbing/imported_atoms.h"
#include "tests/benchmarks/benchmarks.h"

#include <fmt/ranges.h>
#include <malloc.h>

#include <fstream>

namespace atomarium {
namespace {

/// A field of the process's status, in MiB.
double statusMebibytes(std::string_view key) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(key)) {
            return std::stod(line.substr(key.size())) / 1024;
        }
    }
    return undefined;
}

/// Of `size` × 40,000 atoms, or as near to that as the format goes.
std::string fileToRead(const Format& format, int size) {
    if (&format == &swarmRecipeFormat()) {
        std::string recipe;
        for (int i = 0; i < 10 * size; ++i) {
            recipe += "4000 * (90, 5, 9, 0.5, 0.5, 20, 0.1, 0.5)\n";
        }
        return recipe;
    }
    if (&format == &concordFormat()) {
        const State state = liquid(static_cast<int>(200 * std::sqrt(size))).state;
        return fmt::format(
            R"({{"type": "md2d", "width": 1e3, "height": 1e3, "atoms": {{"x": [{}], "y": [{}]}}}})",
            fmt::join(state.x, ","), fmt::join(state.y, ","));
    }
    StringSink sink;
    if (&format == &shayStreamFormat()) {
        const State state = liquid(static_cast<int>(55 * std::sqrt(size))).state;
        ShayStreamWriter stream(sink, state.size(), 100);
        for (int frame = 0; frame < 100; ++frame) {
            stream.writeFrame(state);
        }
    } else if (&format == &mohrMatrixFormat()) {
        Scene scene{startingSetup(lawNamed("particle-life"))};
        ensureSpecies(scene.setup, static_cast<size_t>(80 * std::sqrt(size)));
        generateMatrix(scene.setup, "matrix", Pattern::Random, 1);
        format.write(scene, sink);
    } else {
        format.write(liquid(static_cast<int>(200 * std::sqrt(size))), sink);
    }
    return std::move(sink.text);
}

} // namespace

ReadingCost costOfReading(const std::string& file, int attempts) {
    // Left to adapt, the allocator keeps freed blocks, and the peak depends on what ran before.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    ReadingCost cost{static_cast<double>(file.size())};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        malloc_trim(0);
        std::ofstream("/proc/self/clear_refs") << 5; // Resets the peak.
        const double before = statusMebibytes("VmRSS:");
        cost.seconds = std::min(cost.seconds, processorSecondsFor([&] { openScene(file); }));
        cost.mebibytes = statusMebibytes("VmHWM:") - before + cost.bytes / (1 << 20);
    }
    return cost;
}

void benchmarkReading() {
    fmt::print("\nReading a large file, and the ratio to one of a tenth of its size\n");
    fmt::print("{:<12} {:>8} {:>6} {:>8} {:>6} {:>8} {:>6}\n", "Format", "MB", "Ratio", "Seconds",
               "Ratio", "Peak MiB", "Ratio");
    for (const Format* format : allFormats()) {
        const ReadingCost small = costOfReading(fileToRead(*format, 1));
        const ReadingCost large = costOfReading(fileToRead(*format, 10));
        fmt::print("{:<12} {:>8.3f} {:>6.1f} {:>8.3f} {:>6.1f} {:>8.1f} {:>6.1f}\n", format->name,
                   large.bytes / 1e6, large.bytes / small.bytes, large.seconds,
                   large.seconds / small.seconds, large.mebibytes,
                   large.mebibytes / small.mebibytes);
    }
}

} // namespace atomarium
