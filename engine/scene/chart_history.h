#pragma once

#include "engine/scene/column.h"
#include "engine/scene/sample.h"

#include <string>

namespace atomarium {

/// An edit, at the step where it happened.
struct ChartMark {
    double step = 0;
    std::string label;

    friend bool operator==(const ChartMark&, const ChartMark&) = default;
};

/// What the charts show. Its size is bounded however long the run, and copies share storage.
class ChartHistory {
public:
    static constexpr size_t sampleCapacity = 8192;
    static constexpr size_t markCapacity = 200;
    static constexpr size_t chunkLength = 64;

    /// Steps must not fall. A sample for the last one's step replaces it.
    void append(const Sample& sample);
    void mark(ChartMark mark);

    [[nodiscard]] bool empty() const { return recent_.empty(); }
    [[nodiscard]] const Sample& last() const { return recent_.back(); }
    [[nodiscard]] std::vector<Sample> samples() const;
    /// The samples and marks before `step`.
    [[nodiscard]] ChartHistory before(double step) const;
    [[nodiscard]] const std::vector<ChartMark>& marks() const { return marks_; }
    /// The shared storage, for counting memory.
    [[nodiscard]] const std::vector<Column<Sample>>& chunks() const { return chunks_; }

    friend bool operator==(const ChartHistory& a, const ChartHistory& b) {
        return Column(a.samples()) == Column(b.samples()) && a.marks_ == b.marks_;
    }

private:
    void sealRecent();

    std::vector<Column<Sample>> chunks_;
    std::vector<Sample> recent_;
    std::vector<ChartMark> marks_;
};

/// Cuts the steps into equal `stretches`, and keeps from each the samples where one of `fields`
/// is least or greatest, and one where it is undefined. So peaks and gaps survive. The first and
/// the last sample stay too.
std::vector<Sample> thinned(std::span<const Sample> samples, size_t stretches,
                            std::span<const SampleField> fields);

} // namespace atomarium
