#pragma once

#include "engine/support/parallel.h"

#include <array>
#include <cstdint>
#include <vector>

namespace atomarium {

/// For the atoms of one block, the partners that they all but touch, by atom and then in id order.
struct BlockContacts {
    /// So many may be read from any start, even past the end.
    static constexpr size_t readTogether = 6;

    /// Where each atom's partners begin, and at the end, how many there are.
    std::array<uint32_t, blockSize + 1> starts{};
    /// Four words a partner: its slot, and as floats the way to it and the sum of the two radii.
    std::vector<uint32_t> words;
};

using Contacts = std::vector<BlockContacts>;

} // namespace atomarium
