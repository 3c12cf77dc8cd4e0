#include "engine/scene/chart_history.h"

#include <algorithm>
#include <iterator>

namespace atomarium {

void ChartHistory::mark(ChartMark mark) {
    if (!marks_.empty() && marks_.back().step == mark.step) {
        marks_.pop_back();
    }
    if (marks_.size() == markCapacity) {
        marks_.erase(marks_.begin());
    }
    marks_.push_back(std::move(mark));
}

ChartHistory ChartHistory::before(double step) const {
    ChartHistory earlier;
    earlier.log_ = log_.before(step);
    std::ranges::copy_if(marks_, std::back_inserter(earlier.marks_),
                         [&](const ChartMark& mark) { return mark.step < step; });
    for (const auto& entry : traces) {
        std::vector<Tally> tallies = entry.second.tallies.toVector();
        std::erase_if(tallies, [&](const Tally& tally) { return tally.lastStep >= step; });
        std::vector<ProfileBlock> blocks = entry.second.blocks;
        std::erase_if(blocks, [&](const ProfileBlock& block) { return block.lastStep >= step; });
        earlier.traces[entry.first] = {entry.second.readings.before(step), std::move(tallies),
                                       std::move(blocks)};
    }
    return earlier;
}

} // namespace atomarium
