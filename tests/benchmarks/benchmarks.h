#pragma once

#include "engine/formats/opening.h"
#include "engine/gpu/devices.h"

#include <chrono>
#include <ctime>
#include <functional>

namespace atomarium {

/// Steps a second beside LAMMPS.
void benchmarkSpeed();
/// The same for a liquid of ions.
void benchmarkCharges();
/// The other pair laws beside a plain scalar loop.
void benchmarkLaws();
/// The same where thousands of atoms lie within one reach.
void benchmarkClumps();
/// Typed formulas beside the same laws built in.
void benchmarkFormulas(Device device);
/// The gain from a second thread, and the serial share of a step.
void benchmarkThreads();
/// Cost and memory against the number of atoms. Writes the plot as cost.svg.
void benchmarkSize();
/// Drawing, the window's rate of steps, and saving and opening.
void benchmarkWindow();
/// What a frame asks of a graphics card, and its time if there is a real one.
void benchmarkPicture();
/// The cost of edits against the size of the selection, and the history's memory.
void benchmarkEditing();
/// The time and memory that opening takes in each format, against the size of the file.
void benchmarkReading();
/// The cost of a cloth against its size, and a fountain's memory over a million births.
void benchmarkIngredients();
/// A step among a hundred obstacles against a plain one.
void benchmarkObstacles();
/// A step with births, deaths and changes of species and links, against a plain one.
void benchmarkChanges();
/// A step with reactions against a plain one, and how many fire in it.
void benchmarkReactions();
/// The cost of emitters, stages, fills, heated groups and links against their number.
void benchmarkLists();

struct ReadingCost {
    double bytes;
    /// Of the processor, which other programs disturb less than the clock.
    double seconds = infinity;
    /// The file's own bytes included.
    double mebibytes = 0;
};

ReadingCost costOfReading(const std::string& file, int attempts = 3);
/// Each law on a graphics card, beside the CPU. No `laws` means all.
void benchmarkGpu(Device device, std::span<const std::string> laws = {});

/// In MiB.
double heapInUse();

/// `side` × `side` Lennard-Jones atoms at density 0.7 and temperature 1, as in.lj2d makes them.
Scene liquid(int side);
/// That liquid after 500 steps.
Scene moltenLiquid(int side);
/// 100,000 particles of six species with a range of 0.0063, after 600 steps.
Scene grownLife(int seed);

/// In million atom-steps a second: the median of five stretches, after one to warm up.
double rateOf(const Scene& scene, int threads, double secondsPerStretch = 0.5);

void printHeading(std::string_view measure, std::string_view baseline);
void printRow(std::string_view workload, double value, double baseline);

inline double secondsFor(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

inline double processorSecondsFor(const std::function<void()>& work) {
    const std::clock_t began = std::clock();
    work();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

double medianOf(int tries, const std::function<double()>& measure);
/// The highest result of each, in three rounds of taking turns. On a shared machine, that is the
/// least disturbed one.
std::vector<double> bestRates(const std::vector<std::function<double()>>& measures);

} // namespace atomarium
