#include "engine/support/parallel.h"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <vector>

namespace atomarium {
namespace {

struct alignas(64) Share {
    std::atomic<size_t> next = 0;
    size_t end = 0;
};

} // namespace

int availableThreads() {
    return omp_get_max_threads();
}

int usefulThreads(int allowed, size_t atoms) {
    const auto useful = std::min(static_cast<size_t>(std::max(allowed, 1)), atoms / blockSize);
    return std::max(1, static_cast<int>(useful));
}

void parallelFor(int threads, size_t count, FunctionRef<void(size_t)> task) {
    if (threads <= 1 || count <= 1) {
        for (size_t i = 0; i < count; ++i) {
            task(i);
        }
        return;
    }

    // A thread starts on the same share in every pass, so its atoms stay in its own cache. Then
    // it helps with the other shares, which evens out dense clumps.
    std::vector<Share> shares(static_cast<size_t>(threads));
    for (size_t i = 0; i < shares.size(); ++i) {
        shares[i].next.store(count * i / shares.size(), std::memory_order_relaxed);
        shares[i].end = count * (i + 1) / shares.size();
    }
    std::exception_ptr failure;
#pragma omp parallel num_threads(threads)
    try {
        const auto own = static_cast<size_t>(omp_get_thread_num());
        for (size_t offset = 0; offset < shares.size(); ++offset) {
            Share& share = shares[(own + offset) % shares.size()];
            for (size_t i = share.next++; i < share.end; i = share.next++) {
                task(i);
            }
        }
    } catch (...) {
#pragma omp critical
        failure = std::current_exception();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void forEachBlock(int threads, size_t atoms, FunctionRef<void(Block)> task) {
    parallelFor(threads, blockCount(atoms), [&](size_t index) {
        task({index, index * blockSize, std::min(atoms, (index + 1) * blockSize)});
    });
}

} // namespace atomarium
