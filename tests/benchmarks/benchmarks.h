#pragma once

#include "engine/formats/format.h"

#include <chrono>
#include <functional>

namespace atomarium {

/// Steps a second beside LAMMPS. Returns false if LAMMPS could not be run.
bool benchmarkSpeed();
/// The cost of edits against the size of the selection, and the history's memory.
void benchmarkEditing();
/// The time and memory that opening takes in each format, against the size of the file.
void benchmarkReading();
/// The cost of a cloth against its size, and a fountain's memory over a million births.
void benchmarkIngredients();

/// In MiB.
double heapInUse();

/// `side` × `side` Lennard-Jones atoms at density 0.7 and temperature 1, as in.lj2d makes them.
Scene liquid(int side);

inline double secondsFor(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

} // namespace atomarium
