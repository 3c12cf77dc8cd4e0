#pragma once

#include "engine/support/function_ref.h"

#include <cstddef>

namespace atomarium {

/// Atoms are worked on in blocks small enough to stay in the first-level cache between loops.
inline constexpr size_t blockSize = 512;

/// A run of consecutive atoms. Its bounds never depend on the thread count.
struct Block {
    size_t index = 0;
    size_t begin = 0;
    size_t end = 0;

    [[nodiscard]] size_t size() const { return end - begin; }
};

inline size_t blockCount(size_t atoms) {
    return (atoms + blockSize - 1) / blockSize;
}

int availableThreads();

/// How many of the `allowed` threads pay for themselves on this many atoms.
int usefulThreads(int allowed, size_t atoms);

/// Calls `task` once for each number below `count`. The first exception is thrown again here.
void parallelFor(int threads, size_t count, FunctionRef<void(size_t)> task);

/// How long this thread has spent in passes that more threads could share. The rest is serial.
double secondsInParallelPasses();

void forEachBlock(int threads, size_t atoms, FunctionRef<void(Block)> task);

} // namespace atomarium
