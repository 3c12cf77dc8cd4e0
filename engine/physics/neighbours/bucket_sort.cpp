#include "engine/physics/neighbours/bucket_sort.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace atomarium {

void sortNumbers(std::span<uint64_t> numbers) {
    if (numbers.size() <= 8) {
        std::ranges::sort(numbers);
        return;
    }
    thread_local const hwy::Sorter sorter;
    sorter(numbers.data(), numbers.size(), hwy::SortAscending());
}

void BucketSort::sort(int threads, size_t items, size_t buckets, Classify classify) {
    order_.resize(items);
    keys_.resize(items);
    const auto room = std::make_unique_for_overwrite<uint64_t[]>(items); // NOLINT(*-c-arrays)
    const std::span entries(room.get(), items);
    starts_.resize(buckets + 1);
    std::vector<uint32_t>& bucketOf = order_; // Free until the last pass.
    forEachBlock(threads, items,
                 [&](Block block) { classify(block, bucketOf.data(), keys_.data()); });

    const auto parts = static_cast<size_t>(threads);
    const size_t stride = buckets + 16; // Keeps two threads' counters off one cache line.
    cursors_.assign(parts * stride, 0);
    const auto forEachItem = [&](const auto& visit) {
        parallelFor(threads, parts, [&](size_t part) {
            uint32_t* const cursors = &cursors_[part * stride];
            const size_t end = items * (part + 1) / parts;
            for (size_t i = items * part / parts; i < end; ++i) {
                visit(i, cursors[bucketOf[i]]);
            }
        });
    };
    forEachItem([](size_t, uint32_t& count) { ++count; });
    uint32_t total = 0;
    for (size_t bucket = 0; bucket < buckets; ++bucket) {
        starts_[bucket] = total;
        for (size_t part = 0; part < parts; ++part) {
            const uint32_t count = std::exchange(cursors_[part * stride + bucket], total);
            total += count;
        }
    }
    starts_[buckets] = total;
    forEachItem([&](size_t i, uint32_t& next) { entries[next++] = uint64_t{keys_[i]} << 32U | i; });

    parallelFor(threads, buckets, [&](size_t bucket) {
        const size_t begin = starts_[bucket];
        const size_t end = starts_[bucket + 1];
        sortNumbers(entries.subspan(begin, end - begin));
        for (size_t i = begin; i < end; ++i) {
            order_[i] = static_cast<uint32_t>(entries[i]);
            keys_[i] = static_cast<uint32_t>(entries[i] >> 32U);
        }
    });
}

} // namespace atomarium
