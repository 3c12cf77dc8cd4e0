#pragma once

#include "engine/support/function_ref.h"
#include "engine/support/parallel.h"

#include <cstdint>
#include <span>
#include <vector>

namespace atomarium {

void sortNumbers(std::span<uint64_t> numbers);

/// Sorts items by bucket and then by key, in parallel.
class BucketSort {
public:
    /// Writes the bucket and the key of each item in a block, at the item's own index.
    using Classify = FunctionRef<void(Block, uint32_t* buckets, uint32_t* keys)>;

    void sort(int threads, size_t items, size_t buckets, Classify classify);

    /// The items' old indices, in sorted order.
    [[nodiscard]] std::span<const uint32_t> order() const { return order_; }
    /// The items' keys, in sorted order.
    [[nodiscard]] std::span<const uint32_t> keys() const { return keys_; }
    /// Where each bucket starts in the sorted order, and at the end, the number of items.
    [[nodiscard]] std::span<const uint32_t> starts() const { return starts_; }

private:
    std::vector<uint32_t> order_;
    std::vector<uint32_t> keys_;
    std::vector<uint32_t> starts_;
    std::vector<uint32_t> cursors_;
};

} // namespace atomarium
