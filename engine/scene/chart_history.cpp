#include "engine/scene/chart_history.h"

#include <algorithm>

namespace atomarium {
namespace {

/// The newest samples are never thinned, so that zooming in on the present shows detail.
constexpr size_t untouchedSamples = 1024;
constexpr size_t thinnedStretches = 270;

void keepExtremes(std::span<const Sample> samples, size_t begin, size_t end, double Sample::* field,
                  std::vector<bool>& kept) {
    size_t least = end;
    size_t greatest = end;
    size_t gap = end;
    for (size_t i = begin; i < end; ++i) {
        const double value = samples[i].*field;
        if (!isDefined(value)) {
            gap = std::min(gap, i);
            continue;
        }
        least = least == end || value < samples[least].*field ? i : least;
        greatest = greatest == end || value > samples[greatest].*field ? i : greatest;
    }
    for (const size_t index : {least, greatest, gap}) {
        if (index != end) {
            kept[index] = true;
        }
    }
}

} // namespace

void ChartHistory::append(const Sample& sample) {
    if (!empty() && last().step == sample.step) {
        recent_.back() = sample;
        return;
    }
    if (recent_.size() == chunkLength) {
        sealRecent();
    }
    recent_.push_back(sample);
}

void ChartHistory::mark(ChartMark mark) {
    if (!marks_.empty() && marks_.back().step == mark.step) {
        marks_.pop_back();
    }
    if (marks_.size() == markCapacity) {
        marks_.erase(marks_.begin());
    }
    marks_.push_back(std::move(mark));
}

std::vector<Sample> ChartHistory::samples() const {
    std::vector<Sample> all;
    for (const Column<Sample>& chunk : chunks_) {
        all.insert(all.end(), chunk.begin(), chunk.end());
    }
    all.insert(all.end(), recent_.begin(), recent_.end());
    return all;
}

ChartHistory ChartHistory::before(double step) const {
    ChartHistory earlier;
    for (const Sample& sample : samples()) {
        if (sample.step < step) {
            earlier.append(sample);
        }
    }
    std::ranges::copy_if(marks_, std::back_inserter(earlier.marks_),
                         [&](const ChartMark& mark) { return mark.step < step; });
    return earlier;
}

void ChartHistory::sealRecent() {
    chunks_.emplace_back(std::move(recent_));
    recent_.clear();
    if (chunks_.front().size() + (chunks_.size() - 1) * chunkLength <= sampleCapacity) {
        return;
    }
    const std::vector<Sample> all = samples();
    const auto measured = std::span(sampleFields).subspan(2);
    chunks_.erase(chunks_.begin() + 1, chunks_.end() - untouchedSamples / chunkLength);
    chunks_.front() =
        thinned(std::span(all).first(all.size() - untouchedSamples), thinnedStretches, measured);
}

std::vector<Sample> thinned(std::span<const Sample> samples, size_t stretches,
                            std::span<const SampleField> fields) {
    if (samples.size() <= 2 * stretches) {
        return {samples.begin(), samples.end()};
    }
    const double first = samples.front().step;
    const double width = (samples.back().step - first + 1) / static_cast<double>(stretches);
    const auto stretchOf = [&](size_t i) { return std::floor((samples[i].step - first) / width); };

    std::vector<bool> kept(samples.size());
    kept.front() = kept.back() = true;
    for (size_t begin = 0, end = 0; begin < samples.size(); begin = end) {
        while (end < samples.size() && stretchOf(end) == stretchOf(begin)) {
            ++end;
        }
        for (const SampleField& field : fields) {
            keepExtremes(samples, begin, end, field.value, kept);
        }
    }
    std::vector<Sample> result;
    for (size_t i = 0; i < samples.size(); ++i) {
        if (kept[i]) {
            result.push_back(samples[i]);
        }
    }
    return result;
}

} // namespace atomarium
