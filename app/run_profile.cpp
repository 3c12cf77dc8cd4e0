#include "app/run_profile.h"

#include "app/console.h"
#include "engine/formats/native/sample_log.h"

namespace atomarium {
namespace {

constexpr const char* profileTrace = "profile";

} // namespace

RunProfile::RunProfile(const RunOptions& options, const Scene& start, int64_t steps)
    : file_(options.profile), units_(options.realUnits ? Units(start.setup) : Units()),
      alongY_(options.along == "y"), bins_(static_cast<size_t>(options.bins)),
      firstStep_(start.state.step), steps_(steps) {}

void RunProfile::add(const Setup& setup, const State& state) {
    const CellGrid strips = stripsOf(setup, state, alongY_, bins_);
    sums_.resize(std::max(sums_.size(), setup.species.size()));
    for (size_t species = 0; species < sums_.size(); ++species) {
        addSums(sums_[species], sumOverCells(setup, state, {.species = species}, strips));
    }
}

void RunProfile::keepIn(ChartHistory& chart) const {
    std::vector<ProfileBlock>& blocks = chart.traces[profileTrace].blocks;
    blocks.resize(sums_.size());
    for (size_t species = 0; species < sums_.size(); ++species) {
        blocks[species].strips = sums_[species];
    }
}

void RunProfile::resumeFrom(const ChartHistory& chart) {
    const auto trace = chart.traces.find(profileTrace);
    if (trace == chart.traces.end()) {
        return;
    }
    for (const ProfileBlock& block : trace->second.blocks) {
        sums_.emplace_back(block.strips.toVector()).resize(bins_);
    }
}

void RunProfile::finish() {
    if (sums_.empty()) {
        tell(Console::tr("The run did not reach its second half, so it has no profile."));
        return;
    }
    std::vector<std::pair<std::string, Dimension>> columns{{"position", Dimension::Length},
                                                           {"density", Dimension::Density},
                                                           {"temperature", Dimension::Temperature},
                                                           {"vx", Dimension::Speed},
                                                           {"vy", Dimension::Speed}};
    for (size_t species = 0; species < sums_.size(); ++species) {
        columns.emplace_back(fmt::format("density.{}", species), Dimension::Density);
    }
    for (const auto& column : columns) {
        file_.write(withUnit(column.first, units_.of(column.second)));
        file_.write(&column == &columns.back() ? "\n" : ",");
    }
    for (size_t bin = 0; bin < bins_; ++bin) {
        CellSums all;
        for (const std::vector<CellSums>& strips : sums_) {
            addSums(all, strips[bin]);
        }
        all.area = sums_.front()[bin].area; // The species share it.
        std::vector<double> row{positionOf(sums_.front()[bin], alongY_),
                                meanOf(all, Profiled::Density), meanOf(all, Profiled::Temperature),
                                meanOf(all, Profiled::FlowX), meanOf(all, Profiled::FlowY)};
        row.reserve(row.size() + sums_.size());
        for (const std::vector<CellSums>& strips : sums_) {
            row.push_back(strips[bin].atoms / all.area);
        }
        for (size_t i = 0; i < row.size(); ++i) {
            row[i] *= units_.of(columns[i].second).factor;
        }
        writeNumberRow(file_, row);
    }
    file_.commit();
}

} // namespace atomarium
