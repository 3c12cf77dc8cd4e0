#include "engine/formats/opening.h"
#include "engine/formats/plumbing/digest.h"
#include "engine/formats/plumbing/files.h"
#include "engine/simulation/simulation.h"

#include <fmt/core.h>
#include <hwy/targets.h>

#include <set>

namespace atomarium {
namespace {

/// Larger scenes use no other code, and would take long.
constexpr size_t mostHashedAtoms = 5000;

std::string hashOfRun(const Scene& scene, int64_t steps) {
    Simulation simulation(scene.setup, scene.state);
    simulation.advance(steps);
    const Sample sample = simulation.measure();
    // Only the sign of a NaN depends on the processor.
    const auto exactly = [](double value) {
        return isDefined(value) ? fmt::format("{:a}", value) : "";
    };
    return digestOf(fmt::format("{} {} {} {}", checksum(simulation.state()),
                                exactly(sample.kinetic), exactly(sample.potential),
                                exactly(sample.pressure)));
}

/// The hash of each instruction set that the build and the processor have must be the same.
std::string agreedHash(const std::string& name, const Scene& scene, int64_t steps) {
    std::set<std::string> hashes;
    std::string found;
    hwy::SetSupportedTargetsForTest(0);
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const std::string hash = hashOfRun(scene, steps);
        hashes.insert(hash);
        found += fmt::format("\n  {} {}", hash, hwy::TargetName(target));
    }
    if (hashes.size() > 1) {
        throw std::runtime_error(name + " runs differently on the instruction sets:" + found);
    }
    return *hashes.begin();
}

std::string hashesOf(const std::filesystem::path& root, size_t atomSteps) {
    std::set<std::filesystem::path> files;
    for (const char* folder : {"resources/examples", "tests/bits/scenes"}) {
        files.insert(std::filesystem::directory_iterator(root / folder), {});
    }
    std::set<const Law*> unhashed(allLaws().begin(), allLaws().end());
    std::string lines;
    for (const std::filesystem::path& file : files) {
        const std::string text = readFile(file);
        const Scene scene = openScene(text, {}, nullptr, file.parent_path()).scene;
        if (scene.state.size() <= mostHashedAtoms) {
            const size_t steps = 10 + atomSteps / std::max<size_t>(scene.state.size(), 100);
            const std::string name = file.stem().string();
            lines += agreedHash(name, scene, static_cast<int64_t>(steps)) + ' ' + name + '\n';
            unhashed.erase(scene.setup.law);
        }
    }
    if (!unhashed.empty()) {
        throw std::runtime_error("No scene has the law " + (*unhashed.begin())->name);
    }
    return lines;
}

} // namespace
} // namespace atomarium

// Prints a hash of a short run of each example, and of each scene in the folder beside this file.
// An argument gives each run so many atom-steps.
int main(int argc, char** argv) {
    try {
        fmt::print("{}", atomarium::hashesOf(SOURCE_ROOT, argc > 1 ? std::stoul(argv[1]) : 20'000));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
